//! Sums as they are written out, which is the same in every language.

use std::fmt::{Display, Write};

use super::prelude::*;

/// `r1c1 − 2 × r1c2 + 4`, from the weight of each term. What is added comes first.
pub fn formula<T: Display>(terms: impl IntoIterator<Item = (i32, T)>) -> String {
    let mut terms = Vec::from_iter(terms);
    terms.sort_by_key(|term| term.0 < 0);
    let mut text = String::new();
    for (weight, term) in terms {
        text += match (text.is_empty(), weight < 0) {
            (true, false) => "",
            (true, true) => "−",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        // Writing to a string cannot fail.
        let _ = match weight.abs() {
            1 => write!(text, "{term}"),
            times => write!(text, "{times} × {term}"),
        };
    }
    if text.is_empty() { "0".to_owned() } else { text }
}

/// `45 − 38 = 7`, or a lone number as it is.
pub fn working(numbers: impl IntoIterator<Item = i32>) -> String {
    let numbers = Vec::from_iter(numbers.into_iter().filter(|&number| number != 0));
    let written = |numbers: &[i32]| formula(numbers.iter().map(|it| (it.signum(), it.abs())));
    let total = numbers.iter().sum::<i32>();
    let total = if total == 0 { "0".to_owned() } else { written(&[total]) };
    if numbers.len() > 1 { format!("{} = {total}", written(&numbers)) } else { total }
}

pub fn value(digit: Digit) -> i32 {
    digit.get().into()
}

/// `1+9`. Digits are arguments of their own, so that a large grid can show its letters.
pub fn ways(sets: &[DigitSet]) -> Vec<crate::message::Arg> {
    sets.iter().map(|set| joined("list-plus", set.iter())).collect()
}

#[test]
fn sums_are_written_as_on_paper() {
    assert_eq!(working([-38, 45, 0]), "45 − 38 = 7");
    assert_eq!(working([3, -3]), "3 − 3 = 0");
    assert_eq!([working([17]), working([-2]), working([])], ["17", "−2", "0"]);
    assert_eq!(formula([(-10, "r1c1"), (1, "r1c2")]), "r1c2 − 10 × r1c1");
}
