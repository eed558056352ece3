//! What the tests share. `naive`, `clues` and `oracle` have no code in common with the engine.

pub mod clues;
pub mod manual;
pub mod naive;
pub mod oracle;
pub mod overlapping;
pub mod random;
mod random_clues;
pub mod steps;
pub mod texts;
pub mod workbooks;
