//! Other programs' links and notations.

pub mod clues;
pub mod coach;
pub mod collector;
pub mod descriptions;
pub mod fpuzzles;
pub mod inference;
pub mod iss;
pub mod link;
pub mod notation;
pub mod opensudoku;
pub mod pad;
