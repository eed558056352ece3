//! Short ways for a rule's file to make the demands that take some building.

mod automata;
mod counts;
mod digits;
mod fillings;
mod pairs;
mod sums;
mod tables;

pub use digits::{bit, sets_making, spaced, span, third};

use crate::model::Cell;

/// A line that ends on its first cell is a loop. Gives its cells once round, and whether it is one.
pub fn opened(cells: &[Cell]) -> (&[Cell], bool) {
    match cells {
        [first, .., last] if first == last => (&cells[..cells.len() - 1], true),
        _ => (cells, false),
    }
}
