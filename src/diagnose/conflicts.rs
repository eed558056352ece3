//! Digits that break a rule outright.

use crate::model::{Cell, Digit, Grid, House};

/// One digit that stands more than once in one house.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict {
    /// Where it repeats.
    pub house: House,
    /// What repeats.
    pub digit: Digit,
    /// The cells that hold it, in reading order.
    pub cells: Vec<Cell>,
}

/// Every clash in a grid: rows first, then columns, then boxes. It does not search.
pub fn conflicts(grid: &Grid) -> Vec<Conflict> {
    let mut conflicts = Vec::new();
    for house in House::all() {
        let mut counts = [0_u8; 9];
        for digit in house.cells().filter_map(|cell| grid.get(cell)) {
            counts[digit.index()] += 1;
        }
        for digit in Digit::all().filter(|digit| counts[digit.index()] > 1) {
            let cells = house.cells().filter(|&cell| grid.get(cell) == Some(digit)).collect();
            conflicts.push(Conflict { house, digit, cells });
        }
    }
    conflicts
}
