//! Techniques for every other rule. Each knows only demands, and names a rule in the rule's own words.

pub mod combined;
pub mod common_rivals;
pub mod fillings;
pub mod leftovers;
pub mod partners;
pub mod sets;
pub mod singles;
pub mod unfit;

use super::prelude;
