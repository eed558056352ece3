//! The exports that say what is wrong with a puzzle.

use serde::Serialize;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::report::report;
use crate::{Conflict, Grid};

#[derive(Serialize)]
struct ConflictReport {
    cells: Vec<usize>,
    rule: &'static str,
    index: usize,
}

impl From<&Conflict> for ConflictReport {
    fn from(conflict: &Conflict) -> Self {
        Self {
            cells: conflict.cells.iter().map(|cell| cell.index()).collect(),
            rule: conflict.house.kind().name(),
            index: conflict.house.index(),
        }
    }
}

#[wasm_bindgen]
pub fn conflicts(cells: &[u8]) -> Result<JsValue, JsError> {
    let conflicts = crate::conflicts(&Grid::from_bytes(cells.try_into()?)?);
    report(&conflicts.iter().map(ConflictReport::from).collect::<Vec<_>>())
}
