//! Techniques that suppose something and follow the consequences.
//!
//! All of them run on one [`trail::Trail`], and differ in which consequences count.

pub mod alternating;
mod claim;
mod clue_state;
pub mod dynamic;
mod fact;
pub mod forcing;
pub mod nested;
mod proof;
mod refute;
mod story;
pub mod suspects;
mod trail;

/// What a chain of this many nodes adds to its technique's rating, in tenths: one for each of
/// 4, 6, 8, 12, 16, 24, … that the nodes less two exceed.
pub fn length_extra(nodes: usize) -> u8 {
    let marks = (0..40).map(|index| (2 + index % 2) << (index / 2 + 1));
    marks.take_while(|&mark: &usize| nodes > mark + 2).count() as u8
}

#[test]
fn length_follows_the_scale() {
    let extras = [2, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27, 98, 99].map(length_extra);
    assert_eq!(extras, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 9, 10]);
}
