//! The packed puzzles of Sudoku Coach: JSON, deflated, in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::lz_string::MAX_UNPACKED;
use super::payload::{damaged, read_json};
use crate::format::error::{Result, unsupported};
use crate::format::sites::coach;
use crate::format::{Record, TextError};

/// Base 32 packs five bytes into so many characters.
const BLOCK: usize = 8;

/// Whether a text starts with the form's name, which is `SCv`, a version and `_`.
pub fn starts(text: &[u8]) -> bool {
    matches!(text, [b'S', b'C', b'v', b'1'..=b'9', b'_', ..])
}

/// The puzzle, if a link has one in this form.
pub fn read(link: &[u8]) -> Option<Result<Record>> {
    let text = &link[(0..link.len()).find(|&at| starts(&link[at..]))?..];
    Some(match text.strip_prefix(b"SCv7_32_") {
        Some(data) => unpack(data).and_then(|json| read_json(&json, &coach::read)),
        None if b"SCv7_32_".starts_with(text) => Err(damaged()),
        None => Err(unsupported!("coach-version", version = usize::from(text[3] - b'0'))),
    })
}

fn unpack(text: &[u8]) -> Result<Vec<u8>> {
    let mut symbols = Vec::from_iter(text.iter().copied().take_while(u8::is_ascii_alphanumeric));
    // The stream marks its own end, so whatever fills the last block is never read.
    symbols.resize(symbols.len().next_multiple_of(BLOCK), b'0');
    let packed = BASE32_DNSSEC.decode(&symbols).map_err(|_| damaged())?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => TextError::too_large("too-long-link", MAX_UNPACKED),
        _ => damaged(),
    })
}
