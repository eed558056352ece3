//! Why text is no puzzle.

use std::error::Error;
use std::fmt;

/// Text that cannot be read as a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TextError {
    /// Where, counted from 1.
    pub line: usize,
    /// What was found and what was expected.
    pub cause: String,
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for TextError {}
