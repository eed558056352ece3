//! How much memory a puzzle's rules take, for a caller that has many puzzles at once.

use crate::rules::{Constraint, Demand, Rules};

/// What a cell of a house or a demand takes, with its number in the settings.
const BYTES_PER_LISTED_CELL: usize = 48;
/// A cage, a line or a sign has an object in the settings.
const BYTES_PER_FIGURE: usize = 320;
/// A move of an automaton takes most, with its list in the settings.
const BYTES_PER_ENTRY: usize = 32;
/// The learner has a variable for each digit of each cell, and the clauses that it learns on them.
const BYTES_PER_CANDIDATE: usize = 640;
/// Tying two cells together takes a literal or a clause for each pair of their digits.
const BYTES_PER_DIGIT_PAIR: usize = 24;

/// Estimates in bytes. Their constants were fitted to the heaviest rules of each kind.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    /// The rules themselves.
    pub rules: usize,
    /// A long search under them.
    pub search: usize,
}

impl Footprint {
    /// The estimates for any puzzle with these rules.
    pub fn of(rules: &Rules) -> Self {
        let (digits, area) = (rules.size().get(), rules.size().area());
        let plain_search = area * digits * BYTES_PER_CANDIDATE;
        if rules.is_usual() {
            // All puzzles of a size share them.
            return Self { rules: 0, search: plain_search };
        }
        let constraints = rules.constraints();
        let listed: usize = constraints.iter().map(|it| it.cells.len()).sum();
        let ties: usize = constraints.iter().map(ties).sum();
        Self {
            rules: size_of_val(constraints)
                + (listed + rules.houses().len() * digits) * BYTES_PER_LISTED_CELL
                + rules.figures().len() * BYTES_PER_FIGURE
                + rules.entries() * BYTES_PER_ENTRY,
            search: plain_search + ties * digits * digits * BYTES_PER_DIGIT_PAIR,
        }
    }
}

/// How many times a demand ties one cell to the next. That digits differ needs no clauses.
fn ties(constraint: &Constraint) -> usize {
    match constraint.demand {
        Demand::Distinct | Demand::Only(_) => 0,
        _ => constraint.cells.len().saturating_sub(1),
    }
}
