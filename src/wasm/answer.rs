//! How the whole module answers: with a report as JSON, or by throwing that of an error.

use serde::Serialize;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::Grid;
use crate::message::ENGLISH;
use crate::report::ErrorReport;

pub type Answer<T = String> = Result<T, ErrorReport>;

pub fn json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("the keys of a report are strings")
}

pub fn cells(grid: &Grid) -> Vec<usize> {
    grid.as_bytes().iter().map(|&digit| digit.into()).collect()
}

impl From<ErrorReport> for JsValue {
    fn from(error: ErrorReport) -> Self {
        json(&error).into()
    }
}

/// The catalogue travels in the module, where it is deflated, and costs nothing until it is needed.
#[wasm_bindgen]
pub fn english() -> String {
    ENGLISH.to_owned()
}
