//! Different digits that make up one of some sets, as those of a cage do.

use crate::engine::learning::deduction::PLACED;
use crate::engine::learning::formula::Formula;
use crate::engine::learning::groups::Place;
use crate::engine::learning::problem::Condition;
use crate::model::Size;
use crate::model::bits::{is_single, ones};

pub struct DigitSets {
    pub cells: Vec<u16>,
    /// The same cells, taken as one. A rough has no such places, and no clauses.
    pub place: Option<Place>,
    pub sets: Vec<u32>,
    /// The cells that see all of these.
    pub onlookers: Vec<u16>,
}

impl Condition for DigitSets {
    fn cells(&self) -> &[u16] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [u32]) -> u64 {
        let digits = |cell: &u16| candidates[usize::from(*cell)];
        let offered = self.cells.iter().map(digits).fold(0, |all, digits| all | digits);
        let (mut supported, mut needed) = ([PLACED; Size::MAX.get()], !PLACED);
        for &set in self.sets.iter().filter(|&&set| set & !offered == 0) {
            // A cell with one digit of the set takes it from the others.
            let (mut taken, mut fits) = (0, true);
            for within in
                self.cells.iter().map(|cell| digits(cell) & set).filter(|&it| is_single(it))
            {
                fits &= within & !taken != 0;
                taken |= within;
            }
            if fits {
                needed &= set;
                for (cell, supported) in self.cells.iter().zip(&mut supported) {
                    let within = digits(cell) & set;
                    *supported |= if is_single(within) { within } else { within & !taken };
                }
            }
        }
        for (&cell, supported) in self.cells.iter().zip(supported) {
            candidates[usize::from(cell)] &= supported;
        }
        self.onlookers.iter().for_each(|&cell| candidates[usize::from(cell)] &= !needed);
        8 + (self.sets.len() * self.cells.len()) as u64 / 2
    }

    /// Each set that the candidates allow gets a variable.
    fn state(&self, _id: u32, formula: &mut Formula) {
        let place = self.place.expect("the learner gets a full problem");
        let offered = self.cells.iter().fold(0, |all, &cell| all | formula.digits(cell));
        let mut choices = Vec::with_capacity(self.sets.len());
        for &set in &self.sets {
            if set & !offered == 0 && self.cells.iter().all(|&cell| formula.digits(cell) & set != 0)
            {
                choices.push((set, formula.add_variable()));
            }
        }
        formula.clause.extend(choices.iter().map(|choice| choice.1));
        formula.require_choice();
        for digit in ones(offered) {
            let is_present = place.claim(digit);
            for (outcome, bit) in [(is_present, 1), (!is_present, 0)] {
                let agreeing = choices.iter().filter(|choice| choice.0 >> digit & 1 == bit);
                formula.clause.extend(agreeing.clone().map(|choice| choice.1));
                formula.require_if(outcome);
                agreeing.for_each(|choice| formula.imply(choice.1, outcome));
            }
        }
    }
}
