//! The exports that say what is wrong with a puzzle.

use wasm_bindgen::prelude::wasm_bindgen;

use super::answer::{Answer, cells, json};
use super::engine::Engine;
use crate::{analyze, conflicts, report};

#[wasm_bindgen]
impl Engine {
    pub fn houses(&self) -> String {
        json(&report::houses(self.puzzle.rules()))
    }

    pub fn conflicts(&self) -> String {
        json(&report::conflicts(&conflicts(self.puzzle.givens(), self.puzzle.rules())))
    }

    pub fn analyze(&mut self) -> Answer {
        Ok(json(&report::analysis(&analyze(&mut self.solver, &self.puzzle)?, &cells)))
    }
}
