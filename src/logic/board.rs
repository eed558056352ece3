//! The digits and candidates that techniques read, held both by cell and by digit.

use super::findings::Deduction;
use super::layout::{House, Layout};
use super::sets::CellSet;
use crate::model::Size;
use crate::model::{CELLS, Cell, Digit, DigitSet, Grid};

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub layout: &'a Layout,
    pub grid: Grid,
    pub blanks: CellSet,
    candidates: [DigitSet; CELLS],
    places: [CellSet; 9],
}

impl<'a> Board<'a> {
    pub fn new(layout: &'a Layout, position: &super::Position) -> Self {
        let grid = &position.filled();
        let mut board = Self {
            layout,
            grid: *grid,
            blanks: CellSet::ALL,
            candidates: [DigitSet::default(); CELLS],
            places: [CellSet::ALL; 9],
        };
        for (cell, digit) in grid.filled() {
            board.blanks = board.blanks.without(cell);
            board.places[digit.index()] = board.places(digit) - layout.peers(cell);
        }
        for digit in Size::CLASSIC.digits().iter() {
            board.places[digit.index()] = board.places(digit) & board.blanks;
            for cell in board.places(digit).iter() {
                board.candidates[cell.index()] |= DigitSet::only(digit);
            }
        }
        for cell in Size::CLASSIC.cells() {
            let struck = board.candidates(cell) - position.marks[cell.index()];
            struck.iter().for_each(|digit| board.remove(cell, digit));
        }
        board
    }

    /// Empty for a filled cell.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    pub const fn all_candidates(&self) -> [DigitSet; CELLS] {
        self.candidates
    }

    /// The digits that any of the cells may hold.
    #[inline(never)]
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::default(), |digits, cell| digits | self.candidates(cell))
    }

    /// The blanks where the digit is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The blanks with this many candidates.
    #[inline(never)]
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.blanks.iter().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// For each member of a house, its candidates; those outside `cells` get none.
    #[inline(never)]
    pub fn digit_masks(&self, house: &House, cells: CellSet) -> [u32; 9] {
        house
            .members
            .map(|cell| if cells.contains(cell) { self.candidates(cell).bits() } else { 0 })
    }

    /// For each digit, the members of a house where it fits.
    #[inline(never)]
    pub fn place_masks(&self, house: &House) -> [u32; 9] {
        let mut masks = [0; 9];
        for (member, &cell) in house.members.iter().enumerate() {
            for digit in self.candidates(cell).iter() {
                masks[digit.index()] |= 1 << member;
            }
        }
        masks
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index()] = self.candidates(cell).without(digit);
        self.places[digit.index()] = self.places(digit).without(cell);
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        self.blanks = self.blanks.without(cell);
        self.candidates(cell).iter().for_each(|other| self.remove(cell, other));
        let peers = self.places(digit) & self.layout.peers(cell);
        peers.iter().for_each(|peer| self.remove(peer, digit));
    }

    pub fn apply(&mut self, deduction: &Deduction) {
        match deduction.placement {
            Some(placement) => self.place(placement.cell, placement.digit),
            None => deduction.removals.iter().for_each(|gone| self.remove(gone.cell, gone.digit)),
        }
    }
}
