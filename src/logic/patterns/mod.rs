//! Techniques that look for a fixed shape, a file for each family.

pub mod almost_locked;
pub mod bug;
pub mod colouring;
mod escape;
pub mod exclusion;
pub mod fish;
pub mod grouped_chains;
pub mod intersections;
pub mod rectangles;
pub mod remote_pairs;
pub mod singles;
mod smallest;
pub mod strong_links;
pub mod subsets;
pub mod unique_loops;
pub mod wings;
mod words;

use super::prelude;
