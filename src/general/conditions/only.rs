//! A cell that holds one of some digits.

use crate::general::formula::Formula;
use crate::general::problem::{Condition, ones};

pub struct Only {
    pub cell: u16,
    pub digits: u32,
}

impl Only {
    /// For rules that plainly have no solution.
    pub const IMPOSSIBLE: Self = Self { cell: 0, digits: 0 };
}

impl Condition for Only {
    fn state(&self, _id: u32, formula: &mut Formula) {
        for digit in ones(formula.digits(self.cell) & !self.digits) {
            formula.require_if(formula.claim(self.cell, digit));
        }
    }
}
