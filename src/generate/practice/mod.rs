//! Positions in which to practise one technique.
//!
//! A short search of new puzzles meets most techniques. For the others there is a bank of puzzles
//! that a long search met, which a seed disguises.

mod bank;
mod clues;
mod disguise;
mod puzzles;
mod search;

pub use bank::read_banked;
pub use puzzles::puzzle_for;
pub use search::practise;
