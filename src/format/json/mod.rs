//! JSON as values, for the files, links and rules that are written in it.

pub mod cell;
pub mod rules;
pub mod syntax;

pub use rules::parse_rules;
