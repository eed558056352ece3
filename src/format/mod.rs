//! Puzzles as text.

mod error;
mod line;
mod reader;
mod style;

pub use error::TextError;
pub use reader::{Entry, MAX_LINE_BYTES, Reader, parse};
pub use style::Style;
