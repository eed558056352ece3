//! Other programs' notations that take one line.

mod hodoku;
mod killer;
pub mod solo;

use crate::format::Record;
use crate::format::error::Result;

/// The puzzle, if the line is in one of the notations. It has no spaces around it.
pub fn read(line: &[u8]) -> Option<Result<Record>> {
    killer::read(line).or_else(|| hodoku::read(line)).or_else(|| solo::read_line(line))
}
