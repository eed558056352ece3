//! Plain values: cells, digits, grids, rules and puzzles. Nothing here searches.

pub mod bits;
mod cell;
mod constraint;
mod digit;
mod grid;
mod house;
mod puzzle;
mod rules;
mod setting;
mod size;
mod symmetry;

pub use cell::Cell;
pub use constraint::{Constraint, Demand, Relation, Source};
pub use digit::{Digit, DigitSet};
pub use grid::{BadGrid, ClassicGrid, Grid};
pub use house::{House, HouseKind};
pub use puzzle::Puzzle;
pub use rules::{BadRules, Part, Rules};
pub use setting::Setting;
pub use size::Size;
pub use symmetry::Symmetry;

/// The number of cells in a classic grid.
pub const CELLS: usize = 81;
