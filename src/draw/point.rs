//! Places on the grid.

use serde::Serialize;

use crate::model::Cell;

/// Right and down from the grid's top left corner, in cells.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub const fn centre(cell: Cell) -> Self {
        Self(cell.column() as f64 + 0.5, cell.row() as f64 + 0.5)
    }

    pub const fn moved(self, right: f64, down: f64) -> Self {
        Self(self.0 + right, self.1 + down)
    }

    pub fn distance(self, other: Self) -> f64 {
        let (right, down) = (other.0 - self.0, other.1 - self.1);
        (right * right + down * down).sqrt()
    }

    /// Further than from a cell to one that touches it.
    pub fn is_far_from(self, other: Self) -> bool {
        self.distance(other) > 1.5
    }

    pub fn towards(self, other: Self, length: f64) -> Self {
        let share = if self == other { 0.0 } else { length / self.distance(other) };
        self.moved((other.0 - self.0) * share, (other.1 - self.1) * share)
    }

    /// So far to one side, on the way to the other point.
    pub fn aside(self, other: Self, length: f64) -> Self {
        self.towards(self.moved(self.1 - other.1, other.0 - self.0), length)
    }
}

/// Two strokes that meet at `tip` and open towards `back`.
pub fn chevron(tip: Point, back: Point, length: f64, spread: f64) -> Vec<Point> {
    let base = tip.towards(back, length);
    vec![base.aside(tip, spread), tip, base.aside(tip, -spread)]
}
