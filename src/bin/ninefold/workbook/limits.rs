//! How large a workbook may be, as it is held whole, and the words that refuse one.

use std::fmt::Display;
use std::io::Read;

use crate::status::Failure;

/// For the file, for its parts once unpacked, and for the text of its cells.
pub const MOST_BYTES: usize = 16 << 20;
pub const MOST_CELLS: usize = 250_000;
/// Each tag among an xlsx file's styles may take hundreds of bytes.
pub const MOST_STYLE_TAGS: usize = 100_000;

pub fn too_many_bytes() -> Failure {
    too_large(format_args!("{} MiB", MOST_BYTES >> 20))
}

pub fn too_many_cells() -> Failure {
    too_large(format_args!("{MOST_CELLS} cells"))
}

pub fn too_large(limit: impl Display) -> Failure {
    let cause = format!("found a workbook of more than {limit}; save its puzzles as CSV");
    Failure::bad_input("too-large", cause)
}

pub fn unreadable(error: impl Display) -> Failure {
    let cause = format!("found no workbook that can be read ({error}); expected xlsx, ods or xls");
    Failure::bad_input("bad-text", cause)
}

pub fn read_at_most(limit: usize, source: impl Read) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() > limit { Err(too_many_bytes()) } else { Ok(bytes) }
}
