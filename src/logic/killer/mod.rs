//! Techniques for cages and other sums.
//!
//! A *combination* is a set of different digits that makes a cage's sum and that its cells can take.
//! A position has only digits and candidates, so a step that drops combinations goes on until it has
//! an [effect](effects) on those.

mod arithmetic;
pub mod blocked;
pub mod bounds;
mod cage;
pub mod combinations;
mod effects;
mod leftovers;
pub mod rule_of_45;
pub mod sets;

pub use cage::Cage;

use super::prelude;
