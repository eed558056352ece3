//! How large a grid is.

use std::fmt;

use super::{Cell, DigitSet};

/// The number of digits, rows and columns: from 4 to 25. It displays as `9×9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// 9 × 9.
    pub const CLASSIC: Self = Self(9);
    /// 25 × 25.
    pub const MAX: Self = Self(25);

    /// The size with this many cells a side, or `None` outside 4 to 25.
    pub const fn new(side: usize) -> Option<Self> {
        if side >= 4 && side <= Self::MAX.get() { Some(Self(side as u8)) } else { None }
    }

    /// The size with this many cells in all.
    pub fn with_area(cells: usize) -> Option<Self> {
        (4..=Self::MAX.0).map(Self).find(|size| size.area() == cells)
    }

    /// The number of cells a side.
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    /// The number of cells in all.
    pub const fn area(self) -> usize {
        self.get() * self.get()
    }

    /// The rows and columns of the squarest box, wider than tall. A prime size has none.
    #[inline(never)]
    pub fn usual_box(self) -> Option<(usize, usize)> {
        let side = self.get();
        let rows = (2..=5).rev().find(|&rows| rows * rows <= side && side.is_multiple_of(rows))?;
        Some((rows, side / rows))
    }

    /// Every digit.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.0) - 1)
    }

    /// The cell with this number, or `None` past the last one.
    pub const fn cell(self, index: usize) -> Option<Cell> {
        if index < self.area() { Some(Cell::within(self, index)) } else { None }
    }

    /// The cell in this row and column, both from 0, or `None` outside the grid.
    pub const fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        let is_inside = row < self.get() && column < self.get();
        if is_inside { Some(self.at(row, column)) } else { None }
    }

    /// For a row and a column that are inside the grid by construction.
    pub(crate) const fn at(self, row: usize, column: usize) -> Cell {
        debug_assert!(row < self.get() && column < self.get());
        Cell::within(self, row * self.get() + column)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| Cell::within(self, index))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.get())
    }
}
