//! Solving, counting and listing solutions, within limits.

mod order;
mod solver;

pub use order::Solutions;
pub use solver::{Count, Solver};
