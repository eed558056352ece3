//! What is wrong with a puzzle.

mod conflicts;

pub use conflicts::{Conflict, conflicts};
