//! A position in a grid.

use std::fmt;

use super::Size;
use crate::message::{Arg, ToArg};

/// A cell of a grid of some [`Size`], numbered in reading order from 0. It displays as `r4c2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

/// The number takes the low bits, and the size the rest.
const NUMBER_BITS: u32 = 10;

impl Cell {
    /// For a number that is inside the grid by construction.
    pub(crate) const fn within(size: Size, index: usize) -> Self {
        Self((size.code() as u16) << NUMBER_BITS | index as u16)
    }

    /// `row * side + column`.
    pub const fn index(self) -> usize {
        self.0 as usize % (1 << NUMBER_BITS)
    }

    /// The size of its grid.
    pub const fn size(self) -> Size {
        Size::from_code((self.0 >> NUMBER_BITS) as u8)
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / self.size().side()
    }

    /// The column, from 0 on the left.
    pub const fn column(self) -> usize {
        self.index() % self.size().side()
    }

    /// The cell so many rows down and columns to the right, or `None` outside the grid.
    pub const fn step(self, down: isize, right: isize) -> Option<Self> {
        let row = self.row().wrapping_add_signed(down);
        self.size().cell_at(row, self.column().wrapping_add_signed(right))
    }
}

impl Size {
    /// The cell with this number, or `None` past the last one.
    pub const fn cell(self, index: usize) -> Option<Cell> {
        if index < self.area() { Some(Cell::within(self, index)) } else { None }
    }

    /// The cell in this row and column, both from 0, or `None` outside the grid.
    pub const fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        let is_inside = row < self.side() && column < self.side();
        if is_inside { Some(self.at(row, column)) } else { None }
    }

    /// For a row and a column that are inside the grid by construction.
    pub(crate) const fn at(self, row: usize, column: usize) -> Cell {
        debug_assert!(row < self.side() && column < self.side());
        Cell::within(self, row * self.side() + column)
    }

    /// Every cell of the square, in reading order. [`Rules::has`](crate::Rules::has) says which exist.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| Cell::within(self, index))
    }
}

impl ToArg for Cell {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_string())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
