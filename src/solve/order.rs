//! Classic solutions in reading order.
//!
//! Guessing in reading order is slow to leave a dead branch. So this walk enters a branch only with
//! a *witness* in hand: some solution inside it, found by a search that guesses where it likes.

use super::tuned::Tuned;
use crate::engine::classic::Board;
use crate::limits::Timeout;
use crate::model::{Cell, ClassicGrid, Digit, Size};
use crate::puzzle::Puzzle;

/// A place in the list of a puzzle's solutions, which any solver can move on.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The branches not yet listed, the earliest in reading order on top.
    pending: Vec<Branch>,
}

#[derive(Clone, Debug)]
struct Branch {
    board: Board,
    witness: Option<ClassicGrid>,
}

impl Walk {
    /// The start of the list.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { pending: vec![Branch { board: Board::new(puzzle), witness: None }] }
    }

    pub(super) fn with_witness(puzzle: &Puzzle, witness: ClassicGrid) -> Self {
        Self { pending: vec![Branch { board: Board::new(puzzle), witness: Some(witness) }] }
    }

    /// The place just after `solution`, which must be a solution of the puzzle.
    pub fn after(puzzle: &Puzzle, solution: &ClassicGrid, solver: &Tuned) -> Self {
        let mut pending = Vec::new();
        let mut board = Board::new(puzzle);
        while let Some((cell, digit)) = first_choice(&mut board, solver) {
            let (with, without) = board.split(cell, digit);
            if solution.0[cell.index()] == digit.get() {
                pending.push(Branch { board: without, witness: None });
                board = with;
            } else {
                board = without;
            }
        }
        Self { pending }
    }

    /// The next solution. After a timeout the list is where it was, and can be asked again.
    pub fn next(&mut self, solver: &mut Tuned) -> Result<Option<ClassicGrid>, Timeout> {
        while let Some(&Branch { mut board, witness }) = self.pending.last() {
            let witness = if witness.is_some() { witness } else { solver.find(&board)? };
            self.pending.pop();
            let Some(witness) = witness else { continue };
            let Some((cell, digit)) = first_choice(&mut board, solver) else {
                return Ok(Some(witness));
            };
            let (with, without) = board.split(cell, digit);
            let agrees = witness.0[cell.index()] == digit.get();
            self.pending.push(Branch { board: without, witness: (!agrees).then_some(witness) });
            self.pending.push(Branch { board: with, witness: agrees.then_some(witness) });
        }
        Ok(None)
    }
}

impl Tuned {
    /// The first solution in reading order.
    pub fn solve(&mut self, puzzle: &Puzzle, out: &mut ClassicGrid) -> Result<bool, Timeout> {
        // Proving uniqueness with a free choice of guesses is cheaper than guessing in order.
        let count = self.check(puzzle, out)?;
        if count > 1 {
            *out = self.first_from(puzzle, *out)?;
        }
        Ok(count > 0)
    }

    /// The first solution in reading order, given any solution.
    pub fn first_from(
        &mut self,
        puzzle: &Puzzle,
        witness: ClassicGrid,
    ) -> Result<ClassicGrid, Timeout> {
        Ok(Walk::with_witness(puzzle, witness).next(self)?.unwrap_or(witness))
    }
}

/// Simplifies the board, and returns the smallest digit of the first cell that still has a choice.
fn first_choice(board: &mut Board, solver: &Tuned) -> Option<(Cell, Digit)> {
    if !solver.search.simplify(board) {
        return None;
    }
    let cell = Size::CLASSIC.cells().find(|&cell| board.candidates(cell).len() > 1)?;
    Some((cell, board.candidates(cell).first()?))
}
