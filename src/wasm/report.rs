//! Results as plain JavaScript objects.

use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::{JsError, JsValue};

use crate::{Cell, Digit, Grid};

#[derive(Serialize)]
pub struct PlacementReport {
    cell: usize,
    digit: u8,
}

impl PlacementReport {
    pub fn new(cell: Cell, digit: Option<Digit>) -> Self {
        Self { cell: cell.index(), digit: digit.map_or(0, Digit::get) }
    }
}

/// Serialises as a `Uint8Array`.
pub struct GridReport<'a>(pub &'a Grid);

impl Serialize for GridReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0.as_bytes())
    }
}

pub fn report(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}
