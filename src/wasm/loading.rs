//! The export that takes in a puzzle of any size and rules, for the calls that follow it.

use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::Engine;
use crate::format::parse_rules;
use crate::{DigitSet, Grid, Puzzle, Size};

pub struct Loaded {
    pub puzzle: Puzzle,
    /// Its rules as they came. The same again, as at each keystroke, need no second reading.
    rules: String,
}

impl Default for Loaded {
    fn default() -> Self {
        Self { puzzle: Grid::empty(Size::CLASSIC).into(), rules: String::new() }
    }
}

#[wasm_bindgen]
impl Engine {
    /// Candidates may be empty, and rules are JSON. A refusal is a code, a space and the cause.
    pub fn load(&mut self, cells: &[u8], candidates: &[u32], rules: String) -> Option<String> {
        let Ok(givens) = Grid::from_bytes(cells) else { return Some("bad-cell no grid".into()) };
        let last = self.loaded.puzzle.rules();
        let checked = match rules == self.loaded.rules && givens.size() == last.size() {
            true => last.clone(),
            false => match parse_rules(givens.size(), &rules) {
                Ok(checked) => checked,
                Err(error) => return Some(format!("{} {error}", error.code())),
            },
        };
        let mut puzzle = Puzzle::new(givens, checked);
        if candidates.len() == cells.len() {
            puzzle.set_candidates(Some(
                candidates.iter().copied().map(DigitSet::from_bits).collect(),
            ));
        }
        self.loaded = Loaded { puzzle, rules };
        None
    }
}
