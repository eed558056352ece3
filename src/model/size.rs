//! How large a grid is.

use std::fmt;

use super::digit::{DigitSet, MOST_DIGITS};
use crate::message::{Arg, ToArg};

/// The number of digits, rows and columns: from 4 to 25. It displays as `9×9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// 9 × 9.
    pub const CLASSIC: Self = Self(9);
    /// 25 × 25.
    pub const MAX: Self = Self(MOST_DIGITS as u8);
    /// 4 × 4.
    pub const MIN: Self = Self(4);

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
    pub fn usual_box(self) -> Option<(usize, usize)> {
        let side = self.get();
        let rows = (2..=5).rev().find(|&rows| rows * rows <= side && side.is_multiple_of(rows))?;
        Some((rows, side / rows))
    }

    /// Every digit.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.0) - 1)
    }
}

impl ToArg for Size {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_string())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.get())
    }
}
