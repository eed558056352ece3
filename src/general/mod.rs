//! Search with clause learning, on houses given as data.
//!
//! It is slower a step than the tuned engine, but it remembers why a branch failed. So it gets out
//! of the dead ends in which a plain search tries every filling of cells that do not matter.
//!
//! A *variable* is the claim that a cell holds a digit. That a digit excludes the cell's other
//! digits and its peers' same digit is built in; everything else is a clause.

mod clauses;
mod houses;
mod learn;
mod learner;
mod order;
mod trail;

pub use houses::Houses;
pub use learner::{Answer, Learner};
