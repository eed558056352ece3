//! The packed data that the links of several sites share.

use super::lz_string;
use crate::format::error::{Result, unsupported};
use crate::format::sites::fpuzzles;
use crate::format::{Record, TextError};

pub fn read_fpuzzles(base64: &[u8]) -> Result<Record> {
    let json = lz_string::decompress(base64)?;
    fpuzzles::read_json(&json).map_err(TextError::unplaced)
}

pub fn unread_form(site: &str, form: &str) -> TextError {
    unsupported!("link-unread-form", site, form)
}
