//! Solving, counting and listing solutions, within limits.

mod limits;
mod order;
mod solver;

pub use limits::{Limits, Timeout};
pub use order::Solutions;
pub use solver::{Count, Solver};
