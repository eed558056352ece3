//! Other programs' links and notations.

pub mod collector;
pub mod descriptions;
pub mod fpuzzles;
pub mod iss;
pub mod link;
pub mod notation;
pub mod opensudoku;
