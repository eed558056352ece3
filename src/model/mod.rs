//! Plain values: cells, digits, houses, grids and puzzles. Nothing here searches.

mod cell;
mod digit;
mod grid;
mod house;
mod puzzle;
mod symmetry;

pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use grid::{BadCell, Grid};
pub use house::{House, HouseKind};
pub use puzzle::Puzzle;
pub use symmetry::Symmetry;

/// The number of cells in a classic grid.
pub const CELLS: usize = 81;
