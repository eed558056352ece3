//! A puzzle's rules as shapes, for any painter. A cell is one unit wide.
//!
//! It is no part of the crate's promised interface.

#![allow(missing_docs, reason = "it is hidden from the crate's manual")]

mod cages;
mod houses;
mod lines;
mod outline;
mod point;
mod shape;
mod signs;

pub use houses::house_outline;
pub use shape::Shape;

use crate::rules::Rules;

/// From the bottom up. `painted` has each cell's region from 1, or 0, while a jigsaw is being
/// painted or is unfinished, and is otherwise empty.
pub fn shapes(rules: &Rules, painted: &[u8]) -> Vec<Shape> {
    let mut shapes = Vec::new();
    houses::draw(rules, painted, &mut shapes);
    lines::draw(rules.figures(), &mut shapes);
    cages::draw(rules.figures(), &mut shapes);
    signs::draw(rules.figures(), &mut shapes);
    shapes
}
