//! What a solver is asked about.

use super::{CELLS, Cell, DigitSet, Grid};

/// Givens, and optionally the digits that each blank is restricted to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    givens: Grid,
    candidates: Option<Box<[DigitSet; CELLS]>>,
}

impl Puzzle {
    /// Restricts each blank to its set. The sets of filled cells are ignored.
    #[must_use]
    pub fn with_candidates(mut self, candidates: [DigitSet; CELLS]) -> Self {
        self.set_candidates(Some(candidates));
        self
    }

    #[inline]
    pub(crate) fn set_candidates(&mut self, candidates: Option<[DigitSet; CELLS]>) {
        self.candidates = candidates.map(Box::new);
    }

    /// A copy whose givens can be erased: the ignored sets of filled cells are made harmless.
    pub(crate) fn for_editing(&self) -> Self {
        let mut copy = self.clone();
        if let Some(candidates) = &mut copy.candidates {
            self.givens.filled().for_each(|(cell, _)| candidates[cell.index()] = DigitSet::ALL);
        }
        copy
    }

    /// The digits that every solution keeps.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens, to change.
    pub const fn givens_mut(&mut self) -> &mut Grid {
        &mut self.givens
    }

    pub(crate) const fn has_candidates(&self) -> bool {
        self.candidates.is_some()
    }

    /// What a cell may hold, before any other cell is looked at.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        match (self.givens.get(cell), &self.candidates) {
            (Some(digit), _) => DigitSet::only(digit),
            (None, Some(candidates)) => candidates[cell.index()],
            (None, None) => DigitSet::ALL,
        }
    }
}

impl From<Grid> for Puzzle {
    fn from(givens: Grid) -> Self {
        Self { givens, candidates: None }
    }
}
