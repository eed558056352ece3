//! The exports that read text.

use js_sys::{Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::report::report;
use crate::Grid;
use crate::format::{self, TextError};

#[derive(Serialize)]
struct TextReport {
    line: usize,
    cause: String,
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
