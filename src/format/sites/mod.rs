//! Other programs' links and notations.

pub mod collector;
pub mod descriptions;
pub mod fpuzzles;
pub mod iss;
pub mod killer;
pub mod link;
