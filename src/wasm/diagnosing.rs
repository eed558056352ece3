//! The exports that say what is wrong with a puzzle.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::answer::{Answer, cells, object};
use super::engine::Engine;
use crate::{analyze, conflicts, report};

#[wasm_bindgen]
impl Engine {
    pub fn houses(&self) -> JsValue {
        object(&report::houses(self.puzzle.rules()))
    }

    pub fn conflicts(&self) -> JsValue {
        object(&report::conflicts(&conflicts(self.puzzle.givens(), self.puzzle.rules())))
    }

    pub fn analyze(&mut self) -> Answer {
        Ok(object(&report::analysis(&analyze(&mut self.solver, &self.puzzle)?, &cells)))
    }
}
