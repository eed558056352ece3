//! What the rules add to the houses, as the techniques see it.
//!
//! A *clue* is what a player would point at: one cage, line or dot, or one pair of cells under a rule
//! of the whole grid. A *filling* gives each cell of a clue a digit, so that the clue is kept.

mod clue;
mod group;

pub use clue::Clue;
pub use group::{Group, Search};
