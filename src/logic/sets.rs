//! Sets of cells and of digits, and the search for subsets that many techniques share.

use crate::model::Size;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::findings::Flow;
use crate::model::{Cell, Digit, DigitSet};

/// Two words and not a `u128`, whose shifts are calls in wasm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet(u64, u64);

impl CellSet {
    pub const EMPTY: Self = Self(0, 0);
    pub const ALL: Self = Self(u64::MAX, (1 << 17) - 1);

    #[inline]
    pub const fn only(cell: Cell) -> Self {
        let bit = 1 << (cell.index() % 64);
        if cell.index() < 64 { Self(bit, 0) } else { Self(0, bit) }
    }

    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.meets(Self::only(cell))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn with(self, cell: Cell) -> Self {
        self | Self::only(cell)
    }

    #[inline]
    pub fn without(self, cell: Cell) -> Self {
        self - Self::only(cell)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 | self.1 == 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        (self.0.count_ones() + self.1.count_ones()) as usize
    }

    #[inline]
    pub const fn first(self) -> Option<Cell> {
        let index =
            if self.0 != 0 { self.0.trailing_zeros() } else { 64 + self.1.trailing_zeros() };
        Size::CLASSIC.cell(index as usize)
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        if self.rest().is_empty() { self.first() } else { None }
    }

    /// The cells in reading order.
    #[inline]
    pub const fn iter(self) -> Cells {
        Cells(self)
    }

    #[inline]
    const fn rest(self) -> Self {
        match self.0 {
            0 => Self(0, self.1 & self.1.wrapping_sub(1)),
            low => Self(low & (low - 1), self.1),
        }
    }
}

/// The cells of a set that are still to come.
#[derive(Clone)]
pub struct Cells(CellSet);

impl Cells {
    pub const fn remaining(&self) -> CellSet {
        self.0
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.0.first()?;
        self.0 = self.0.rest();
        Some(cell)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, Self::with)
    }
}

macro_rules! set_operators {
    ($set:ty, $combine:expr) => {
        set_operators!($set, $combine, BitAnd, bitand, |a, b| a & b);
        set_operators!($set, $combine, BitOr, bitor, |a, b| a | b);
        set_operators!($set, $combine, Sub, sub, |a, b| a & !b);

        impl BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }
    };
    ($set:ty, $combine:expr, $trait:ident, $method:ident, $operator:expr) => {
        impl $trait for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                $combine(self, other, $operator)
            }
        }
    };
}

#[inline]
fn combine_cells(a: CellSet, b: CellSet, operator: impl Fn(u64, u64) -> u64) -> CellSet {
    CellSet(operator(a.0, b.0), operator(a.1, b.1))
}

set_operators!(CellSet, combine_cells);

/// The digit, if there is exactly one.
#[inline]
pub fn single_digit(digits: DigitSet) -> Option<Digit> {
    if digits.bits() & digits.bits().wrapping_sub(1) == 0 { digits.first() } else { None }
}

/// The numbers of the set bits, lowest first.
#[inline]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        index
    })
}

/// Visits each choice of `size` masks that have at most `span` bits between them, with the choice
/// and their union. Masks of fewer than two bits belong to singles and are left out.
#[inline(never)]
pub fn choose(
    masks: &[u32; 9],
    size: usize,
    span: usize,
    visit: &mut dyn FnMut(u32, u32) -> Flow,
) -> Flow {
    let fits = |index: &usize| (2..=span).contains(&(masks[*index].count_ones() as usize));
    let usable = (0..9).filter(fits).fold(0, |usable, index| usable | 1 << index);
    Choosing { masks, span, visit }.extend(usable, size, 0, 0)
}

struct Choosing<'a> {
    masks: &'a [u32; 9],
    span: usize,
    visit: &'a mut dyn FnMut(u32, u32) -> Flow,
}

impl Choosing<'_> {
    fn extend(&mut self, mut usable: u32, missing: usize, chosen: u32, union: u32) -> Flow {
        if missing == 0 {
            return (self.visit)(chosen, union);
        }
        while usable.count_ones() as usize >= missing {
            let index = usable.trailing_zeros() as usize;
            usable &= usable - 1;
            let union = union | self.masks[index];
            if union.count_ones() as usize <= self.span {
                self.extend(usable, missing - 1, chosen | 1 << index, union)?;
            }
        }
        Ok(())
    }
}
