//! A file for each rule.

pub mod anti_king;
pub mod anti_knight;
pub mod arrows;
pub mod boxes;
pub mod cages;
pub mod diagonals;
pub mod disjoint_groups;
pub mod non_consecutive;
pub mod pairs;
pub mod palindromes;
pub mod parity;
pub mod regions;
pub mod renbans;
pub mod thermos;
pub mod whispers;
pub mod windoku;
