//! The candidates of all 81 cells, laid out for vectors.

use crate::model::{CELLS, Cell, Digit, DigitSet, Grid, Puzzle};
use crate::simd::{FIELD_BITS, Fields, Lanes, Simd};

/// Nine vectors, one for each *spot* in a box. A vector holds that spot of all nine boxes: a lane
/// for each band, a field for each stack, a bit for each digit.
///
/// ```text
///            field 0   field 1   field 2
///          ┌─────────┬─────────┬─────────┐
///          │ 0  1  2 │ 0  1  2 │ 0  1  2 │
///  lane 0  │ 3  4  5 │ 3  4  5 │ 3  4  5 │   each cell shows its spot,
///          │ 6  7  8 │ 6  7  8 │ 6  7  8 │   which is the vector that holds it
///          ├─────────┼─────────┼─────────┤
///  lane 1  │   ...   │   ...   │   ...   │
///  lane 2  │   ...   │   ...   │   ...   │
/// ```
///
/// So a plain `|` of vectors sums up a box, or a third of one, for every box and digit at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub struct Board(pub(super) [Lanes; 9]);

/// A [`Board`] in registers.
pub type Spots<S> = [Fields<S>; 9];

/// A *triad* is the three cells that a box shares with a line. These are the digits that the first,
/// second and third triad of each box can hold.
pub type Triads<S> = [Fields<S>; 3];

#[inline(always)]
pub fn row_triads<S: Simd>(s: &Spots<S>) -> Triads<S> {
    [s[0] | s[1] | s[2], s[3] | s[4] | s[5], s[6] | s[7] | s[8]]
}

#[inline(always)]
pub fn column_triads<S: Simd>(s: &Spots<S>) -> Triads<S> {
    [s[0] | s[3] | s[6], s[1] | s[4] | s[7], s[2] | s[5] | s[8]]
}

/// Where a cell lives in a board.
#[derive(Clone, Copy)]
struct Address {
    spot: usize,
    lane: usize,
    shift: u32,
}

impl Address {
    const fn of(cell: Cell) -> Self {
        let (row, column) = (cell.row(), cell.column());
        Self {
            spot: row % 3 * 3 + column % 3,
            lane: row / 3,
            shift: column as u32 / 3 * FIELD_BITS,
        }
    }
}

impl Board {
    pub const VOID: Self = Self([[0; 4]; 9]);

    #[inline]
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut board = Self::VOID;
        const FIELDS: [[u32; 256]; 3] = {
            let mut t = [[0; 256]; 3];
            let mut i = 0;
            while i < 30 {
                let d = i % 10;
                t[i / 10][d] = (if d == 0 { 0x1ff } else { 1 << (d - 1) }) << (i / 10 * 10);
                i += 1;
            }
            t
        };
        let g = puzzle.givens().as_bytes();
        for band in 0..3 {
            for spot in 0..9 {
                let at = band * 27 + spot / 3 * 9 + spot % 3;
                board.0[spot][band] = FIELDS[0][g[at] as usize] | FIELDS[1][g[at + 3] as usize] | FIELDS[2][g[at + 6] as usize];
            }
        }
        if puzzle.has_candidates() {
            Cell::all().for_each(|cell| board.set(cell, puzzle.allowed(cell)));
        }
        board
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let Address { spot, lane, shift } = Address::of(cell);
        DigitSet::from_bits(self.0[spot][lane] >> shift)
    }

    pub fn set(&mut self, cell: Cell, candidates: DigitSet) {
        let Address { spot, lane, shift } = Address::of(cell);
        let word = &mut self.0[spot][lane];
        *word = *word & !(DigitSet::ALL.bits() << shift) | candidates.bits() << shift;
    }

    /// The board with `digit` in `cell`, and the board without it.
    pub fn split(&self, cell: Cell, digit: Digit) -> (Self, Self) {
        let (mut with, mut without) = (*self, *self);
        with.set(cell, DigitSet::only(digit));
        without.set(cell, self.candidates(cell).without(digit));
        (with, without)
    }

    /// The digits of a solved board.
    pub fn to_grid(&self) -> Grid {
        let mut digits = [0; CELLS];
        for band in 0..3 {
            for spot in 0..9 {
                for stack in 0..3 {
                    digits[band * 27 + spot / 3 * 9 + spot % 3 + stack * 3] = (self.0[spot][band] >> (stack * 10)).trailing_zeros() as u8 + 1;
                }
            }
        }
        Grid::from_digits(digits)
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> Spots<S> {
        let mut spots = [Fields::load(simd, &self.0[0]); 9];
        for (spot, lanes) in spots.iter_mut().zip(&self.0) {
            *spot = Fields::load(simd, lanes);
        }
        spots
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, spots: &Spots<S>) {
        for (lanes, spot) in self.0.iter_mut().zip(spots) {
            *lanes = spot.lanes();
        }
    }
}
