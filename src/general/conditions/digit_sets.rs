//! Different digits that make up one of some sets, as those of a cage do.

use crate::general::formula::Formula;
use crate::general::problem::{Condition, Place, ones};

pub struct DigitSets {
    pub cells: Vec<u16>,
    /// The same cells, taken as one.
    pub place: Place,
    pub sets: Vec<u32>,
}

impl Condition for DigitSets {
    /// Each set that the candidates allow gets a variable.
    fn state(&self, _id: u32, formula: &mut Formula) {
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
            let is_present = self.place.claim(digit);
            for (outcome, bit) in [(is_present, 1), (!is_present, 0)] {
                let agreeing = choices.iter().filter(|choice| choice.0 >> digit & 1 == bit);
                formula.clause.extend(agreeing.clone().map(|choice| choice.1));
                formula.require_if(outcome);
                agreeing.for_each(|choice| formula.imply(choice.1, outcome));
            }
        }
    }
}
