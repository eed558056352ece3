//! What a technique finds.

use crate::logic::board::Board;
use crate::logic::step::Placement;
use crate::logic::tables::cell_set::CellSet;
use crate::logic::technique::Technique;
use crate::model::{Cell, Digit, DigitSet};

/// Candidates to remove, by digit and then in reading order.
#[derive(Default)]
pub struct Removals(Vec<Placement>);

impl Removals {
    /// Those of the digits that are candidates in the cells.
    pub fn of(board: &Board, digits: DigitSet, cells: &CellSet) -> Self {
        let mut removals = Self::default();
        digits.iter().for_each(|digit| removals.add(board, digit, cells));
        removals
    }

    /// Those of the digits that are candidates in the cells that see all of these.
    pub fn seeing(board: &Board, digits: DigitSet, cells: &CellSet) -> Self {
        Self::of(board, digits, &board.layout.common_peers(cells))
    }

    pub fn add(&mut self, board: &Board, digit: Digit, cells: &CellSet) {
        if cells.meets(board.places(digit)) {
            for cell in (cells & board.places(digit)).iter() {
                self.add_at(board, DigitSet::only(digit), cell);
            }
        }
    }

    pub fn add_at(&mut self, board: &Board, digits: DigitSet, cell: Cell) {
        for digit in (digits & board.candidates(cell)).iter() {
            let before = self.iter().take_while(|it| (it.digit, it.cell) < (digit, cell)).count();
            if self.0.get(before) != Some(&Placement { cell, digit }) {
                self.0.insert(before, Placement { cell, digit });
            }
        }
    }

    pub fn all_cells(&self) -> CellSet {
        self.iter().map(|it| it.cell).collect()
    }

    pub fn digits_at(&self, cell: Cell) -> DigitSet {
        self.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        self.0.iter().copied()
    }
}

/// A step without its words: a digit to place or candidates to remove.
pub struct Deduction {
    pub technique: Technique,
    /// In tenths.
    pub rating: u8,
    /// Of two deductions with one rating, the lower is preferred.
    pub rank: u32,
    pub placement: Option<Placement>,
    pub removals: Removals,
    /// The pattern.
    pub cells: CellSet,
    /// For patterns that chains use: it holds because none of these digits is in these cells.
    pub absent: Option<(DigitSet, CellSet)>,
}

impl Deduction {
    pub fn removing(technique: Technique, cells: &CellSet, removals: Removals) -> Self {
        let (rating, absent) = (technique.tenths(), None);
        Self { technique, rating, rank: 0, placement: None, removals, cells: *cells, absent }
    }

    pub fn placing(technique: Technique, cells: &CellSet, cell: Cell, digit: Digit) -> Self {
        let mut deduction = Self::removing(technique, cells, Removals::default());
        deduction.placement = Some(Placement { cell, digit });
        deduction
    }

    pub fn apply_to(&self, board: &mut Board) {
        match self.placement {
            Some(placement) => board.place(placement.cell, placement.digit),
            None => self.removals.iter().for_each(|gone| board.remove(gone.cell, gone.digit)),
        }
    }

    pub fn has_effect_of(&self, other: &Self) -> bool {
        self.placement == other.placement && self.removals.0 == other.removals.0
    }

    pub const fn rated(mut self, rating: u8) -> Self {
        self.rating = rating;
        self
    }

    pub const fn ranked(mut self, rank: u32) -> Self {
        self.rank = rank;
        self
    }

    /// Prefers the deduction that removes the most.
    pub const fn ranked_by_yield(self) -> Self {
        let removed = self.removals.0.len();
        self.ranked(u32::MAX - removed as u32)
    }

    pub const fn given_absent(mut self, digits: DigitSet, cells: CellSet) -> Self {
        self.absent = Some((digits, cells));
        self
    }
}
