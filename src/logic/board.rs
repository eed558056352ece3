//! The digits and candidates that techniques read, held by cell, by digit and by house.

use super::clues::Clue;
use super::position::Position;
use super::tables::cell_set::CellSet;
use super::tables::house::House;
use super::tables::layout::Layout;
use super::tables::masks::Masks;
use crate::model::bits::ones;
use crate::model::{Cell, Digit, DigitSet, Grid};

#[derive(Clone)]
pub struct Board<'a> {
    pub layout: &'a Layout,
    pub grid: Grid,
    pub blanks: CellSet,
    /// The cells that the puzzle came with, as against those that were filled since.
    pub givens: CellSet,
    candidates: Vec<DigitSet>,
    places: Vec<CellSet>,
    /// For each house, a mask of its blank members and then of those where each digit fits.
    members: Vec<u32>,
    /// The masks to a house.
    stride: usize,
}

impl<'a> Board<'a> {
    pub fn new(layout: &'a Layout, position: &Position) -> Self {
        let (grid, candidates, stride) =
            (position.filled(), position.candidates(), layout.size() + 1);
        let mut blanks = CellSet::EMPTY;
        let mut places = vec![CellSet::EMPTY; layout.size()];
        let mut members = vec![0; layout.houses.len() * stride];
        for cell in grid.size().cells().filter(|&it| grid.get(it).is_none() && layout.rules.has(it))
        {
            let digits = candidates[cell.index()];
            blanks.insert(cell);
            ones(digits.bits()).for_each(|index| places[index].insert(cell));
            for member in layout.memberships(cell) {
                let masks = &mut members[usize::from(member.house) * stride..];
                masks[0] |= member.bit;
                ones(digits.bits()).for_each(|index| masks[1 + index] |= member.bit);
            }
        }
        let givens = position.givens.filled().map(|(cell, _)| cell).collect();
        Self { layout, grid, blanks, givens, candidates, places, members, stride }
    }

    /// Takes the candidates of a board with the same digits.
    pub fn restore(&mut self, other: &Self) {
        self.candidates.copy_from_slice(&other.candidates);
        self.places.copy_from_slice(&other.places);
        self.members.copy_from_slice(&other.members);
    }

    /// Empty for a filled cell.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    pub fn all_candidates(&self) -> &[DigitSet] {
        &self.candidates
    }

    /// The digits that any of the cells may hold.
    pub fn digits_in(&self, cells: &CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::default(), |digits, cell| digits | self.candidates(cell))
    }

    /// The digits that any of these members of a house may hold.
    pub fn digits_at(&self, house: &House, members: u32) -> DigitSet {
        house.each(members).fold(DigitSet::default(), |digits, cell| digits | self.candidates(cell))
    }

    /// The blanks where the digit is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> &CellSet {
        &self.places[digit.index()]
    }

    /// The members of a house where the digit is a candidate.
    #[inline]
    pub fn places_in(&self, house: u8, digit: Digit) -> u32 {
        self.members[usize::from(house) * self.stride + 1 + digit.index()]
    }

    /// The members of a house that are blank.
    #[inline]
    pub fn blanks_in(&self, house: &House) -> u32 {
        self.members[usize::from(house.id) * self.stride]
    }

    /// Each house with the mask of its blanks, followed by its [`Self::place_masks`].
    #[inline]
    pub fn with_masks(&self) -> impl Iterator<Item = (&'a House, &[u32])> {
        self.layout.houses.iter().zip(self.members.chunks_exact(self.stride))
    }

    /// The blanks with this many candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.grid.size().cells().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// For each member of a house, its candidates; those in `skipped` get none.
    pub fn digit_masks(&self, house: &House, skipped: u32) -> Masks {
        let mut masks = Masks::default();
        for index in ones(self.blanks_in(house) & !skipped) {
            masks[index] = self.candidates(house.members[index]).bits();
        }
        masks
    }

    /// For each digit, the members of a house where it fits.
    #[inline]
    pub fn place_masks(&self, house: &House) -> &[u32] {
        &self.members[usize::from(house.id) * self.stride..][1..self.stride]
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell, digit: Digit) {
        self.candidates[cell.index()] = self.candidates(cell).without(digit);
        self.places[digit.index()].remove(cell);
        for member in self.layout.memberships(cell) {
            self.members[usize::from(member.house) * self.stride + 1 + digit.index()] &=
                !member.bit;
        }
    }

    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.grid.set(cell, Some(digit));
        self.blanks.remove(cell);
        self.candidates(cell).iter().for_each(|other| self.remove(cell, other));
        for member in self.layout.memberships(cell) {
            self.members[usize::from(member.house) * self.stride] &= !member.bit;
            let peers = self.layout.house(member.house).each(self.places_in(member.house, digit));
            peers.for_each(|peer| self.remove(peer, digit));
        }
        for clue in self.layout.clues_on(cell) {
            for (&cell, left) in clue.cells().iter().zip(self.left_by(clue)) {
                (self.candidates(cell) - left).iter().for_each(|digit| self.remove(cell, digit));
            }
        }
    }

    /// For each blank of a clue, the digits that would not break it outright, given the filled cells.
    pub fn left_by(&self, clue: &Clue) -> Vec<DigitSet> {
        let mut open = vec![DigitSet::default(); self.candidates.len()];
        self.blanks_among(clue.cells()).for_each(|it| open[it.index()] = self.layout.digits());
        for constraint in self.layout.constraints_of(clue) {
            constraint.demand.narrow(&constraint.cells, &self.grid, &mut open);
        }
        clue.cells().iter().map(|cell| open[cell.index()]).collect()
    }

    /// The digit of a filled cell, or the candidates of a blank.
    #[inline]
    pub fn open(&self, cell: Cell) -> DigitSet {
        self.grid.get(cell).map_or(self.candidates(cell), DigitSet::only)
    }

    /// The same for each of some cells, as a [`Group`](super::clues::Group) takes them.
    pub fn open_in(&self, cells: &[Cell]) -> Vec<u32> {
        cells.iter().map(|&cell| self.open(cell).bits()).collect()
    }

    pub fn blanks_among<'c>(
        &'c self,
        cells: &'c [Cell],
    ) -> impl Iterator<Item = Cell> + Clone + 'c {
        cells.iter().copied().filter(|&cell| self.blanks.contains(cell))
    }

    /// The digits that are in some cells already.
    pub fn placed_in<'c>(&'c self, cells: &'c [Cell]) -> impl Iterator<Item = Digit> + 'c {
        cells.iter().filter_map(|&cell| self.grid.get(cell))
    }
}
