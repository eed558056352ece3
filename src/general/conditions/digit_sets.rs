//! Different digits that make up one of some sets, as those of a cage do.
//!
//! There is a variable for each set, and one for each digit being among the cells. Lessons about
//! those hold however the digits are arranged, so one does the work of many.

use crate::general::Problem;
use crate::general::formula::Formula;
use crate::general::problem::{Condition, ones};

pub struct DigitSets {
    pub cells: Vec<u16>,
    pub sets: Vec<u32>,
    /// The cells that see all of these.
    pub onlookers: Vec<u16>,
}

impl DigitSets {
    pub fn new(problem: &Problem, cells: Vec<u16>, sets: Vec<u32>) -> Self {
        let mut onlookers = problem.peers(cells[0].into()).to_vec();
        onlookers.retain(|&onlooker| cells.iter().all(|&cell| problem.are_peers(onlooker, cell)));
        Self { cells, sets, onlookers }
    }

    /// One cell with one of these digits.
    pub fn only(cell: u16, digits: u32) -> Self {
        let sets = ones(digits).map(|digit| 1 << digit).collect();
        Self { cells: vec![cell], sets, onlookers: Vec::new() }
    }
}

impl Condition for DigitSets {
    fn state(&self, _id: u32, formula: &mut Formula) {
        let offered = self.cells.iter().fold(0, |all, &cell| all | formula.digits(cell));
        let fits = |&set: &u32| {
            set & !offered == 0 && self.cells.iter().all(|&cell| formula.digits(cell) & set != 0)
        };
        let sets: Vec<_> = self.sets.iter().copied().filter(fits).collect();
        let possible = sets.iter().fold(0, |any, set| any | set);
        for &cell in &self.cells {
            for digit in ones(formula.digits(cell) & !possible) {
                formula.require_if(formula.claim(cell, digit));
            }
        }
        if self.cells.len() == 1 || sets.is_empty() {
            return;
        }

        let choices: Vec<_> = sets.iter().map(|&set| (set, formula.add_variable())).collect();
        formula.clause.extend(choices.iter().map(|choice| choice.1));
        formula.require_choice();
        for digit in ones(possible) {
            let is_used = formula.add_variable();
            formula.offer_places(&self.cells, digit);
            formula.require_if(is_used);
            for &cell in &self.cells {
                formula.imply(formula.claim(cell, digit), is_used);
            }
            for &onlooker in &self.onlookers {
                formula.imply(is_used, !formula.claim(onlooker, digit));
            }
            for (outcome, bit) in [(is_used, 1), (!is_used, 0)] {
                let agreeing = choices.iter().filter(|choice| choice.0 >> digit & 1 == bit);
                agreeing.clone().for_each(|choice| formula.imply(choice.1, outcome));
                formula.clause.extend(agreeing.map(|choice| choice.1));
                formula.require_if(outcome);
            }
        }
    }
}
