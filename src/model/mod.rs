//! Plain values: cells, digits, sizes and grids. Nothing here searches.

pub mod bits;
mod cell;
mod digit;
mod grid;
mod house;
mod size;
mod symmetry;

pub use cell::Cell;
pub use digit::{Digit, DigitSet};
pub use grid::{BadGrid, ClassicGrid, Grid};
pub use house::{House, HouseKind};
pub use size::Size;
pub use symmetry::Symmetry;

/// The number of cells in a classic grid.
pub const CELLS: usize = 81;
