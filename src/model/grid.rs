//! The digits of a grid, full or not.

use std::error::Error;
use std::fmt::{self, Write};

use super::{CELLS, Cell, Digit};

/// 81 cells in reading order, each a digit or a blank. Its digits may clash.
///
/// It displays as 81 characters with `.` for a blank, and grids sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Grid([u8; CELLS]);

impl Grid {
    /// The grid of 81 blanks.
    pub const EMPTY: Self = Self([0; CELLS]);

    /// A grid from one byte a cell, 0 for a blank.
    pub fn from_bytes(bytes: &[u8; CELLS]) -> Result<Self, BadCell> {
        match Cell::all().zip(bytes).find(|&(_, &value)| value > 9) {
            Some((cell, &value)) => Err(BadCell { cell, value }),
            None => Ok(Self(*bytes)),
        }
    }

    /// For bytes that are digits or blanks by construction.
    pub(crate) const fn from_digits(bytes: [u8; CELLS]) -> Self {
        Self(bytes)
    }

    /// For writing in place. The writer answers for leaving digits and blanks.
    pub(crate) const fn bytes_mut(&mut self) -> &mut [u8; CELLS] {
        &mut self.0
    }

    /// One byte a cell, 0 for a blank.
    pub const fn as_bytes(&self) -> &[u8; CELLS] {
        &self.0
    }

    /// The digit in a cell, or `None` for a blank.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit, or erases the cell with `None`.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The filled cells with their digits, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> {
        Cell::all().filter_map(|cell| Some((cell, self.get(cell)?)))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&value| f.write_char(b".123456789"[value as usize] as char))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({self})")
    }
}

/// A byte that is neither a digit nor a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadCell {
    /// The first such cell.
    pub cell: Cell,
    /// What it holds.
    pub value: u8,
}

impl fmt::Display for BadCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "found {} in {}; expected 1 to 9, or 0 for a blank", self.value, self.cell)
    }
}

impl Error for BadCell {}
