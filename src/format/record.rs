//! What reading gives.

use super::{Style, TextError};
use crate::model::Size;
use crate::model::{Cell, Grid, Puzzle};

/// A puzzle, and what a text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The givens, and the candidates if the text restricts any.
    pub puzzle: Puzzle,
    /// A player's digits.
    pub entries: Option<Box<Grid>>,
    /// Its name.
    pub title: Option<String>,
}

impl Record {
    /// Whether some blank is closed to some digit, whatever the givens say.
    pub fn has_candidates(&self) -> bool {
        let puzzle = &self.puzzle;
        let restricts = |cell| {
            puzzle.givens().get(cell).is_none() && puzzle.allowed(cell) != Size::CLASSIC.digits()
        };
        puzzle.has_candidates() && Size::CLASSIC.cells().any(restricts)
    }

    /// Bit d − 1 for each digit d that a blank is open to, and 0 for a given.
    pub fn candidate_bits(&self, cell: Cell) -> u32 {
        if self.puzzle.givens().get(cell).is_some() { 0 } else { self.puzzle.allowed(cell).bits() }
    }

    pub(super) fn is_full(&self) -> bool {
        !self.puzzle.givens().as_bytes().contains(&0)
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, entries: None, title: None }
    }
}

impl From<Grid> for Record {
    fn from(givens: Grid) -> Self {
        Puzzle::from(givens).into()
    }
}

/// One puzzle of a text, or the reason why it could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub record: Result<Record, TextError>,
    /// The layout it came in, or [`Style::Line`] where that cannot be written.
    pub style: Style,
    /// The line it starts on, from 1.
    pub line: usize,
    /// Whether something sets it apart from the puzzle before: an empty line, a title, a frame.
    pub after_gap: bool,
}
