//! Solving, counting and listing solutions, within limits.

mod handover;
mod order;
mod solver;

pub use order::Solutions;
pub use solver::{Count, Solver};
