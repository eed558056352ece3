//! Other programs' notations that take one line.

mod killer;

use crate::format::Record;
use crate::format::error::Result;

/// The puzzle, if the line is in one of the notations. It has no spaces around it.
pub fn read(line: &[u8]) -> Option<Result<Record>> {
    killer::read(line)
}
