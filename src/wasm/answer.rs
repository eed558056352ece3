//! How the whole module answers: with a report as a plain object, or by throwing that of an error.

use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::JsValue;

use crate::Grid;
use crate::report::ErrorReport;

pub type Answer<T = JsValue> = Result<T, ErrorReport>;

pub fn object(report: &impl Serialize) -> JsValue {
    let serializer =
        serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false);
    report.serialize(&serializer).unwrap_or_else(Into::into)
}

/// A grid as a `Uint8Array`.
pub fn cells(grid: &Grid) -> impl Serialize + use<> {
    Cells(grid.as_bytes().to_vec())
}

struct Cells(Vec<u8>);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.0)
    }
}

/// Its sentence, and then the report.
impl From<ErrorReport> for JsValue {
    fn from(error: ErrorReport) -> Self {
        object(&(error.sentence(), &error))
    }
}
