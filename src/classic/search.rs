//! Depth-first search that can stop at any guess and go on later.

use super::propagate::{Verdict, propagate};
use super::{Board, branch};
use crate::model::CELLS;
use crate::simd::{Backend, Masks, Simd, dispatch};

/// Why a search stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// [`Search::solution`] holds a solution not seen before.
    Found,
    /// There is no further solution.
    Exhausted,
    /// The guesses ran out.
    Paused,
}

/// The boards still to explore. No two share a solution.
pub struct Search {
    backend: Backend,
    /// Each guess fills a cell and leaves one board behind, which bounds the depth.
    pending: Box<[Board; CELLS + 1]>,
    depth: usize,
    guesses: u64,
}

impl Search {
    pub fn new(backend: Backend) -> Self {
        Self { backend, pending: Box::new([Board::VOID; CELLS + 1]), depth: 0, guesses: 0 }
    }

    pub fn start(&mut self, board: &Board) {
        self.pending[0] = *board;
        self.depth = 1;
    }

    /// All guesses made since this value was created.
    pub const fn guesses(&self) -> u64 {
        self.guesses
    }

    /// The solved board, after [`Progress::Found`].
    pub fn solution(&self) -> &Board {
        &self.pending[self.depth]
    }

    /// Searches on for the next solution, with at most `allowance` guesses.
    pub fn advance(&mut self, allowance: u32) -> Progress {
        dispatch!(self.backend.0, simd => self.advance_with(simd, allowance))
    }

    /// Applies the deductions that need no guess. `false` means that there is no solution.
    pub fn simplify(&self, board: &mut Board) -> bool {
        dispatch!(self.backend.0, simd => {
            let mut spots = board.load(simd);
            let verdict = propagate(Masks::new(simd), &mut spots);
            board.store(&spots);
            verdict != Verdict::Contradiction
        })
    }

    #[inline(always)]
    fn advance_with<S: Simd>(&mut self, simd: S, allowance: u32) -> Progress {
        let masks = Masks::new(simd);
        let stop = self.guesses + u64::from(allowance);
        while self.depth > 0 {
            if self.guesses == stop {
                return Progress::Paused;
            }
            self.depth -= 1;
            let board = &mut self.pending[self.depth];
            let mut spots = board.load(simd);
            let verdict = propagate(masks, &mut spots);
            board.store(&spots);
            match verdict {
                Verdict::Solved => return Progress::Found,
                Verdict::Contradiction => {}
                Verdict::Open => {
                    let Some((cell, digit)) = branch::choose(board) else {
                        self.depth += 1;
                        continue;
                    };
                    let (with, without) = board.split(cell, digit);
                    self.pending[self.depth] = without;
                    self.pending[self.depth + 1] = with;
                    self.depth += 2;
                    self.guesses += 1;
                }
            }
        }
        Progress::Exhausted
    }
}
