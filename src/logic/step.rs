//! A step as data: what it does, why, and what to draw.

use super::technique::Technique;
use crate::model::{Cell, Digit, House};

/// A digit in a cell: one that is placed, or a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

/// A line to draw between two groups of candidates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// Where the reasoning comes from.
    pub from: Vec<Placement>,
    /// Where it leads.
    pub to: Vec<Placement>,
    /// Strong: if all of `from` are false, one of `to` is true. Weak: `from` makes `to` false.
    pub strong: bool,
}

/// One deduction, explained.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// How it was found.
    pub technique: Technique,
    /// Its rating in tenths: 32 for 3.2.
    pub tenths: u8,
    /// The reasoning, for a person. Its wording may change between releases.
    pub text: String,
    /// The digits that it places.
    pub place: Vec<Placement>,
    /// The candidates that it removes, other than those that `place` rules out.
    pub eliminate: Vec<Placement>,
    /// The pattern.
    pub cells: Vec<Cell>,
    /// The houses that the reasoning rests on.
    pub houses: Vec<House>,
    /// The links of a wing or chain, in the order of the reasoning.
    pub links: Vec<Link>,
}
