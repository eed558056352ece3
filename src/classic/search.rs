//! Depth-first search that can stop at any guess and go on later.

use super::propagate::{Verdict, propagate};
use super::{Board, branch};
use crate::model::CELLS;
use crate::simd::{Backend, Fields, Masks, Simd, dispatch};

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
    pending: Box<[Board; CELLS + 2]>,
    depth: usize,
    guesses: u64,
}

impl Search {
    pub fn new(backend: Backend) -> Self {
        Self { backend, pending: Box::new([Board::VOID; CELLS + 2]), depth: 0, guesses: 0 }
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
            let [board, next] = self.pending[self.depth..].first_chunk_mut().unwrap();
            let mut spots = board.load(simd);
            let verdict = propagate(masks, &mut spots);
            if verdict == Verdict::Contradiction {
                continue;
            }
            board.store(&spots);
            if verdict == Verdict::Solved {
                return Progress::Found;
            }
            next.store(&spots);
            let Some(site) = branch::choose(simd, masks, board, &spots, false) else {
                self.depth += 1;
                continue;
            };
            let lanes = &mut board.0[site.spot as usize];
            let field = lanes[site.lane as usize & 3] & 0x1ff << site.shift;
            const LANE: [[u32; 4]; 4] = [[!0, 0, 0, 0], [0, !0, 0, 0], [0, 0, !0, 0], [0; 4]];
            let lane = Fields::load(simd, &LANE[site.lane as usize & 3]);
            let old = Fields::load(simd, lanes);
            *lanes = (old ^ lane & Fields::splat(simd, field & field.wrapping_neg())).lanes();
            next.0[site.spot as usize] = (old ^ lane & Fields::splat(simd, field & field.wrapping_sub(1))).lanes();
            self.depth += 2;
            self.guesses += 1;
        }
        Progress::Exhausted
    }
}
