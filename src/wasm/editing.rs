//! The exports behind the element, which draws, lists and edits rules from what these say.

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::answer::object;
use super::engine::Engine;
use crate::{Size, draw, report};

/// The build asks this once, and writes `js/generated/rules.ts` from the answer.
#[wasm_bindgen]
pub fn rule_table() -> JsValue {
    object(&report::rule_table())
}

#[wasm_bindgen]
pub fn number_limits(kind: &str, size: usize, cells: usize) -> JsValue {
    object(&Size::new(size).and_then(|size| report::number_limits(kind, size, cells)))
}

#[wasm_bindgen]
impl Engine {
    pub fn shapes(&self, painted: &[u8]) -> JsValue {
        object(&draw::shapes(self.puzzle.rules(), painted))
    }

    pub fn margins(&self) -> JsValue {
        object(&draw::margins(self.puzzle.rules()))
    }

    pub fn written_items(&self) -> JsValue {
        object(&draw::written_items(self.puzzle.rules()))
    }

    /// One for each house, in their order.
    pub fn house_outlines(&self) -> JsValue {
        let houses = self.puzzle.rules().houses().iter();
        object(&Vec::from_iter(houses.map(|(_, cells)| draw::house_outline(cells))))
    }

    pub fn peers(&self, cell: usize) -> JsValue {
        let cell = self.puzzle.size().cell(cell);
        object(&cell.map_or(Vec::new(), |cell| report::peers(self.puzzle.rules(), cell)))
    }
}
