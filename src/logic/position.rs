//! A puzzle part-way through.

use super::board::Board;
use super::error::LogicError;
use super::layout::Layout;
use super::step::Placement;
use crate::model::Size;
use crate::model::{CELLS, DigitSet, Grid};

/// Givens, a player's entries, and the candidates that the player has not struck out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// The puzzle.
    pub givens: Grid,
    /// The player's digits. Those on givens are ignored.
    pub entries: Grid,
    /// What each blank is restricted to, on top of what the filled cells allow.
    pub marks: [DigitSet; CELLS],
}

impl From<Grid> for Position {
    fn from(givens: Grid) -> Self {
        Self { givens, entries: Grid::empty(Size::CLASSIC), marks: [Size::CLASSIC.digits(); CELLS] }
    }
}

impl Position {
    /// The givens and entries together.
    pub fn filled(&self) -> Grid {
        let mut grid = self.entries;
        self.givens.filled().for_each(|(cell, digit)| grid.set(cell, Some(digit)));
        grid
    }

    /// What the filled cells and the marks leave open. A filled cell has no candidates.
    pub fn candidates(&self) -> [DigitSet; CELLS] {
        self.board().all_candidates()
    }

    /// The position after a step's placements and eliminations, which are not checked for truth.
    pub fn after(&self, place: &[Placement], eliminate: &[Placement]) -> Result<Self, LogicError> {
        let (mut board, mut entries) = (self.board(), self.entries);
        for &Placement { cell, digit } in place {
            match board.grid.get(cell) {
                Some(held) if held != digit => return Err(LogicError::Occupied { cell, held }),
                Some(_) => {}
                None => {
                    board.place(cell, digit);
                    entries.set(cell, Some(digit));
                }
            }
        }
        eliminate.iter().for_each(|gone| board.remove(gone.cell, gone.digit));
        Ok(Self { givens: self.givens, entries, marks: board.all_candidates() })
    }

    pub(super) fn board(&self) -> Board<'static> {
        let mut board = Board::new(Layout::classic(), &self.filled());
        for cell in Size::CLASSIC.cells() {
            let struck = board.candidates(cell) - self.marks[cell.index()];
            struck.iter().for_each(|digit| board.remove(cell, digit));
        }
        board
    }
}
