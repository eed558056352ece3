//! The engine, which takes in a puzzle of any size and rules, for the calls that follow it.

use wasm_bindgen::prelude::wasm_bindgen;

use super::answer::Answer;
use super::status::limits;
use crate::format::parse_rules;
use crate::{DigitSet, Grid, Puzzle, Size, Solver};

#[wasm_bindgen]
pub struct Engine {
    pub(super) solver: Solver,
    pub(super) puzzle: Puzzle,
    /// Its rules as they came. The same again, as at each keystroke, need no second reading.
    rules: String,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let puzzle = Grid::empty(Size::CLASSIC).into();
        Self { solver: Solver::new(), puzzle, rules: String::new() }
    }

    pub fn set_limits(&mut self, timeout_ms: f64, max_work: f64) {
        self.solver.set_limits(limits(timeout_ms, max_work));
    }

    /// Candidates may be empty, and rules are JSON.
    pub fn load(&mut self, cells: &[u8], candidates: &[u32], rules: String) -> Answer<()> {
        let givens = Grid::from_bytes(cells)?;
        let last = self.puzzle.rules();
        let checked = match rules == self.rules && givens.size() == last.size().square() {
            true => last.clone(),
            false => parse_rules(givens.size(), &rules)?,
        };
        let mut puzzle = Puzzle::new(checked.fit(&givens)?, checked);
        if candidates.len() == cells.len() {
            puzzle.set_candidates(Some(
                candidates.iter().copied().map(DigitSet::from_bits).collect(),
            ));
        }
        (self.puzzle, self.rules) = (puzzle, rules);
        Ok(())
    }
}

impl Engine {
    /// Keeps the rules of a puzzle that was just read, for that is likely to be loaded next.
    pub(super) fn expect(&mut self, puzzle: &Puzzle, rules: String) {
        (self.puzzle, self.rules) = (puzzle.clone(), rules);
    }
}
