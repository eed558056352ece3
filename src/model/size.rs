//! How large a grid is.

use std::fmt;

use super::digit::{DigitSet, MOST_DIGITS};
use crate::message::{Arg, ToArg};

/// How many digits there are, and how many rows and columns: each from 4 to 25. The two differ only
/// where 9 × 9 grids overlap on a larger square. It displays as that square: `9×9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// Set beside the side where the digits are 1 to 9, however wide the square is.
const OVERLAPPING: u8 = 1 << 5;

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

    /// The size of 9 × 9 grids on a square of this side, or `None` outside 9 to 25.
    pub(crate) const fn overlapping(side: usize) -> Option<Self> {
        let has_room = side >= Self::CLASSIC.side() && side <= Self::MAX.side();
        if has_room { Some(Self(side as u8 | OVERLAPPING)) } else { None }
    }

    /// Whether it is that of [overlapping grids](crate::Rules::grids).
    pub const fn is_overlapping(self) -> bool {
        self.0 & OVERLAPPING != 0
    }

    /// The size of one grid that fills the same square.
    pub(crate) const fn square(self) -> Self {
        Self(self.0 & !OVERLAPPING)
    }

    /// Six bits, which a cell carries.
    pub(super) const fn code(self) -> u8 {
        self.0
    }

    pub(super) const fn from_code(code: u8) -> Self {
        Self(code)
    }

    /// The number of digits, which is that of the cells in a house.
    pub const fn get(self) -> usize {
        if self.is_overlapping() { Self::CLASSIC.side() } else { self.side() }
    }

    /// The number of cells a side.
    pub const fn side(self) -> usize {
        self.square().0 as usize
    }

    /// The number of cells in all, with any that lie in no grid.
    pub const fn area(self) -> usize {
        self.side() * self.side()
    }

    /// The rows and columns of the squarest box, wider than tall. A prime size has none.
    pub fn usual_box(self) -> Option<(usize, usize)> {
        let side = self.get();
        let rows = (2..=5).rev().find(|&rows| rows * rows <= side && side.is_multiple_of(rows))?;
        Some((rows, side / rows))
    }

    /// Every digit.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.get()) - 1)
    }
}

impl ToArg for Size {
    fn to_arg(&self) -> Arg {
        Arg::Text(self.to_string())
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.side())
    }
}
