//! What can be the case with a puzzle.

use crate::message::Message;
use crate::model::{Cell, Digit, Grid};

/// Whether a puzzle has one solution, and if not, why not. [`Partial`](super::Partial) says what
/// holds of a field whose search was cut off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one is made for each call, and read once")]
pub enum Diagnosis {
    /// Exactly one solution.
    Unique {
        /// That solution.
        solution: Grid,
    },
    /// Several solutions.
    Multiple {
        /// The first in reading order.
        solution: Grid,
        /// A different one.
        other: Grid,
        /// The cells whose digit is not the same in all solutions.
        undecided: Vec<Cell>,
        /// Givens that make `solution` the only one. None can be left out; fewer may exist.
        add_clues: Vec<(Cell, Digit)>,
    },
    /// Givens that clash outright.
    Conflict {
        /// Every clash.
        conflicts: Vec<Conflict>,
    },
    /// No clash, and yet no solution.
    Unsolvable {
        /// Givens that have no solution by themselves, and have one when any is removed. It is
        /// empty when the rules and candidates alone have none.
        core: Vec<Cell>,
    },
}

/// Filled cells that break one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// The kind of house, or the rule: `row`, `cage`, `antiKnight`.
    pub rule: &'static str,
    /// Which of them, from 0, where there are several.
    pub index: Option<usize>,
    /// In reading order, or for a cage or a line in its own.
    pub cells: Vec<Cell>,
    /// The same in words, to be put in a sentence.
    pub text: String,
    pub(crate) words: Message,
}
