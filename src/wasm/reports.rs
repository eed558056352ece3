//! The calls that return plain objects, shaped as in `js/types.ts`.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use crate::format::{self, TextError};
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

#[derive(Serialize)]
struct TextReport {
    line: usize,
    cause: String,
}

#[wasm_bindgen]
pub fn conflicts(cells: &[u8]) -> Result<JsValue, JsError> {
    let conflicts = crate::conflicts(&Grid::from_bytes(cells.try_into()?)?);
    report(&conflicts.iter().map(ConflictReport::from).collect::<Vec<_>>())
}

/// The cells of the one puzzle in a text, or why there is no such thing.
#[wasm_bindgen]
pub fn read_puzzle(text: &str) -> Result<JsValue, JsError> {
    grid_or_error(text.parse())
}

/// For each puzzle in a text, its cells or why it cannot be read.
#[wasm_bindgen]
pub fn read_puzzles(text: &str) -> Result<Array, JsError> {
    format::parse(text).into_iter().map(|entry| grid_or_error(entry.grid)).collect()
}

fn grid_or_error(grid: Result<Grid, TextError>) -> Result<JsValue, JsError> {
    match grid {
        Ok(grid) => Ok(Uint8Array::from(&grid.as_bytes()[..]).into()),
        Err(error) => report(&TextReport { line: error.line, cause: error.cause }),
    }
}

fn report(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}
