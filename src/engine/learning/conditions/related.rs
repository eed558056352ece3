//! Two cells whose digits are related.

use crate::engine::learning::Problem;
use crate::engine::learning::deduction::PLACED;
use crate::engine::learning::formula::Formula;
use crate::engine::learning::problem::Condition;
use crate::model::bits::ones;
use crate::model::{Digit, Size};
use crate::rules::Relation;

pub struct Related {
    cells: [u16; 2],
    /// For each of the cells and each of its digits, what the other cell may hold.
    partners: [[u32; Size::MAX.get()]; 2],
}

impl Related {
    pub fn new(problem: &Problem, cells: [u16; 2], relation: &Relation) -> Self {
        let after = |digit| Digit::new(digit as u8 + 1).map_or(0, |it| relation.after(it).bits());
        Self::with(problem, cells, &after)
    }

    /// `after` gives the second cell's digits for each of the first's, counted from 0.
    pub fn with(problem: &Problem, cells: [u16; 2], after: &dyn Fn(usize) -> u32) -> Self {
        let differ = u32::from(problem.are_peers(cells[0], cells[1]));
        let mut partners = [[0; _]; 2];
        for first in 0..problem.size() {
            partners[0][first] = after(first) & !(differ << first);
            ones(partners[0][first]).for_each(|second| partners[1][second] |= 1 << first);
        }
        Self { cells, partners }
    }
}

impl Condition for Related {
    fn cells(&self) -> &[u16] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [u32]) -> u64 {
        for side in 0..2 {
            let digits = ones(candidates[usize::from(self.cells[side])] & !PLACED);
            let partners = digits.fold(PLACED, |all, digit| all | self.partners[side][digit]);
            candidates[usize::from(self.cells[1 - side])] &= partners;
        }
        6
    }

    /// A digit needs a partner in the other cell.
    fn state(&self, _id: u32, formula: &mut Formula) {
        for side in 0..2 {
            let (cell, other) = (self.cells[side], self.cells[1 - side]);
            for digit in ones(formula.digits(cell)) {
                let partners = self.partners[side][digit];
                if formula.digits(other) & !partners != 0 {
                    formula.offer_digits(other, partners);
                    formula.require_if(formula.claim(cell, digit));
                }
            }
        }
    }
}
