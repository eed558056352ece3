//! The packed data that the links of several sites share.

use super::lz_string;
pub use super::lz_string::damaged;
use crate::format::error::{Result, unsupported};
use crate::format::json::{Value, parse_text};
use crate::format::sites::fpuzzles;
use crate::format::{Options, Record, TextError};

pub fn read_fpuzzles(base64: &[u8], options: &Options) -> Result<Record> {
    read_json(&lz_string::decompress(base64)?, &|object| fpuzzles::read(object, options))
}

/// The lines of the JSON are not those of the text that has the link.
pub fn read_json(json: &[u8], read: &dyn Fn(&Value) -> Result<Record>) -> Result<Record> {
    parse_text(json).and_then(|object| read(&object)).map_err(TextError::unplaced)
}

pub fn unread_form(site: &str, form: &str) -> TextError {
    unsupported!("link-unread-form", site, form)
}

/// A number of a few figures in base 36, in either letter case.
pub fn base36(figures: &[u8]) -> Option<u64> {
    let add = |sum: u64, &figure| Some(sum * 36 + u64::from(char::from(figure).to_digit(36)?));
    figures.iter().try_fold(0, add)
}
