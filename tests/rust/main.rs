//! The tests of the crate and the command. They are one program, which links once.

mod cli;
mod corpus;
mod diagnosing;
mod faulty_rules;
mod format;
mod format_corpus;
mod format_descriptions;
mod format_iss;
mod format_leftovers;
mod format_links;
mod format_notations;
mod format_own_links;
mod format_properties;
mod format_sizes;
mod format_sudokuwiki;
mod format_wrapping;
mod generating;
mod logic;
mod logic_corpus;
mod logic_variants;
mod partial_analysis;
mod released;
mod solving;
mod support;
mod variants;
