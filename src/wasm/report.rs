//! Results as plain JavaScript objects.

use serde::Serialize;
use wasm_bindgen::prelude::{JsError, JsValue};

pub fn report(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}
