//! What the tests share. `naive` and `oracle` have no code in common with the engine.

pub mod naive;
pub mod oracle;
pub mod overlapping;
pub mod random;
pub mod steps;
pub mod texts;
pub mod workbooks;
