//! The calls that search classic puzzles, and their buffers.

use std::mem::ManuallyDrop;

use wasm_bindgen::prelude::wasm_bindgen;

use super::status::{Failure, count_status, limits, status};
use crate::engine::classic::Board;
use crate::solve::{Tuned, Walk};
use crate::{Backend, CELLS, ClassicGrid, DigitSet, Grid, Puzzle, Size};

/// How many puzzles the buffers hold. A longer batch goes through in turns, in constant memory.
const BATCH: usize = 128;

/// JavaScript writes any bytes it likes to `puzzle` and `batch`, so each call checks them first.
struct Buffers {
    puzzle: Puzzle,
    candidates: [u32; CELLS],
    batch: [ClassicGrid; BATCH],
    /// Calls on one puzzle use the first.
    solutions: [ClassicGrid; BATCH],
    counts: [u8; BATCH],
}

impl Buffers {
    #[inline]
    fn prepare_puzzle(&mut self, with_candidates: bool) -> Result<(), Failure> {
        let candidates = with_candidates.then(|| self.candidates.map(DigitSet::from_bits).into());
        self.puzzle.set_candidates(candidates);
        check_cells(self.puzzle.givens().classic_bytes())
    }
}

fn check_cells(bytes: &[u8; CELLS]) -> Result<(), Failure> {
    // A fold with no early exit compiles to a few vector instructions.
    let largest = bytes.iter().fold(0, |largest, &value| value.max(largest));
    if largest > 9 { Err(Failure::BadCell) } else { Ok(()) }
}

/// Where the latest `next_solution` stopped. JavaScript's iterators own no memory here: one that
/// finds another's place rebuilds its own from its last solution.
struct Bookmark {
    /// The givens, and the candidates if there are any.
    puzzle: ([u8; CELLS], Option<[u32; CELLS]>),
    last: Option<ClassicGrid>,
    solutions: Walk,
}

/// It lives as long as its instance. The code to drop its parts would be a tenth of the core.
#[wasm_bindgen]
pub struct Classic {
    solver: ManuallyDrop<Tuned>,
    buffers: &'static mut Buffers,
    bookmark: Option<Bookmark>,
}

#[wasm_bindgen]
impl Classic {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let buffers = Buffers {
            puzzle: Grid::empty(Size::CLASSIC).into(),
            candidates: [0; CELLS],
            batch: [ClassicGrid::EMPTY; BATCH],
            solutions: [ClassicGrid::EMPTY; BATCH],
            counts: [0; BATCH],
        };
        let solver = ManuallyDrop::new(Tuned::new(Backend::best()));
        Self { solver, buffers: Box::leak(Box::new(buffers)), bookmark: None }
    }

    pub fn batch_size(&self) -> usize {
        BATCH
    }

    pub fn givens_address(&mut self) -> *mut u8 {
        self.buffers.puzzle.givens_mut().bytes_mut().as_mut_ptr()
    }

    pub fn batch_address(&mut self) -> *mut u8 {
        self.buffers.batch.as_mut_ptr().cast()
    }

    pub fn solutions_address(&mut self) -> *mut u8 {
        self.buffers.solutions.as_mut_ptr().cast()
    }

    pub fn counts_address(&mut self) -> *mut u8 {
        self.buffers.counts.as_mut_ptr()
    }

    pub fn candidates_address(&mut self) -> *mut u32 {
        self.buffers.candidates.as_mut_ptr()
    }

    pub fn set_limits(&mut self, timeout_ms: f64, max_work: f64) {
        self.solver.set_limits(limits(timeout_ms, max_work));
    }

    pub fn solve(&mut self, with_candidates: bool, any: bool) -> i32 {
        status(self.buffers.prepare_puzzle(with_candidates).and_then(|()| {
            let Buffers { puzzle, solutions: [out, ..], .. } = &mut *self.buffers;
            Ok(match any {
                true => deliver(self.solver.find(&Board::new(puzzle))?, out),
                false => self.solver.solve(puzzle, out)?,
            })
        }))
    }

    pub fn count(&mut self, with_candidates: bool, limit: f64) -> f64 {
        let prepared = self.buffers.prepare_puzzle(with_candidates);
        let count =
            prepared.and_then(|()| Ok(self.solver.count(&self.buffers.puzzle, limit as u64)?));
        count_status(count)
    }

    /// The first solution, or with `resume` the one after that in `solutions`.
    pub fn next_solution(&mut self, with_candidates: bool, resume: bool) -> i32 {
        status(self.buffers.prepare_puzzle(with_candidates).and_then(|()| {
            let Buffers { puzzle, candidates, solutions: [out, ..], .. } = &mut *self.buffers;
            let asked = (*puzzle.givens().classic_bytes(), with_candidates.then_some(*candidates));
            let last = resume.then_some(*out);
            let mut solutions = match (self.bookmark.take(), last) {
                (Some(mark), _) if mark.last == last && mark.puzzle == asked => mark.solutions,
                (_, Some(last)) => Walk::after(puzzle, &last, &self.solver),
                (_, None) => Walk::new(puzzle),
            };
            let next = solutions.next(&mut self.solver);
            let last = next.ok().flatten().or(last);
            self.bookmark = Some(Bookmark { puzzle: asked, last, solutions });
            Ok(deliver(next?, out))
        }))
    }

    pub fn solve_many(&mut self, puzzles: usize) -> i32 {
        let Buffers { batch, solutions, counts, .. } = &mut *self.buffers;
        let batch = &batch[..puzzles.min(BATCH)];
        status(batch.iter().try_for_each(|grid| check_cells(grid.as_bytes())).and_then(|()| {
            self.solver.check_many(batch, solutions, counts)?;
            Ok(0)
        }))
    }
}

fn deliver(solution: Option<ClassicGrid>, out: &mut ClassicGrid) -> bool {
    solution.inspect(|solution| *out = *solution).is_some()
}
