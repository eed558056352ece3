//! From cells as they are written to digits, for lines of text and for JSON alike.

pub mod characters;
pub mod overlap;
pub mod short_lines;
pub mod symbols;
pub mod token;
