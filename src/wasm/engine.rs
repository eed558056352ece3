//! The searching calls and their buffers.

use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{CELLS, Count, DigitSet, Grid, Limits, Puzzle, Solutions, Solver, Timeout};

/// How many puzzles the buffers hold. A longer batch goes through in turns, in constant memory.
const BATCH: usize = 128;

/// Calls return a count or a flag from 0 up, or one of these. `js/search.ts` has their twins.
#[derive(Clone, Copy)]
pub enum Failure {
    BadCell = -1,
    OutOfTime = -2,
    OutOfWork = -3,
}

impl From<Timeout> for Failure {
    fn from(timeout: Timeout) -> Self {
        match timeout {
            Timeout::Time => Self::OutOfTime,
            Timeout::Work => Self::OutOfWork,
        }
    }
}

fn status(result: Result<impl Into<i32>, Failure>) -> i32 {
    result.map_or_else(|failure| failure as i32, Into::into)
}

/// Calls on one puzzle use the first slot of `givens` and of `solutions`.
struct Buffers {
    givens: [[u8; CELLS]; BATCH],
    solutions: [[u8; CELLS]; BATCH],
    counts: [u8; BATCH],
    candidates: [u32; CELLS],
}

/// Where the latest `next_solution` stopped. JavaScript's iterators own no memory here: one that
/// finds another's place rebuilds its own from its last solution.
struct Bookmark {
    puzzle: Puzzle,
    last: Option<Grid>,
    solutions: Solutions,
}

#[wasm_bindgen]
pub struct Engine {
    solver: Solver,
    buffers: Box<Buffers>,
    bookmark: Option<Bookmark>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let buffers = Buffers {
            givens: [[0; CELLS]; BATCH],
            solutions: [[0; CELLS]; BATCH],
            counts: [0; BATCH],
            candidates: [0; CELLS],
        };
        Self { solver: Solver::new(), buffers: Box::new(buffers), bookmark: None }
    }

    pub fn batch_size(&self) -> usize {
        BATCH
    }

    pub fn givens_address(&mut self) -> *mut u8 {
        self.buffers.givens.as_mut_ptr().cast()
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

    /// Infinity is no limit.
    pub fn set_limits(&mut self, timeout_ms: f64, max_work: f64) {
        self.solver.set_limits(Limits {
            timeout: Duration::try_from_secs_f64(timeout_ms / 1e3).ok(),
            max_work: Some(max_work as u64),
        });
    }

    pub fn solve(&mut self, with_candidates: bool, any: bool) -> i32 {
        status(self.puzzle(with_candidates).and_then(|puzzle| {
            let solver = &mut self.solver;
            let solution = if any { solver.solve_any(&puzzle) } else { solver.solve(&puzzle) }?;
            Ok(self.deliver(solution))
        }))
    }

    pub fn count(&mut self, with_candidates: bool, limit: f64) -> f64 {
        let puzzle = self.puzzle(with_candidates);
        let count = puzzle.and_then(|puzzle| Ok(self.solver.count(&puzzle, limit as u64)?));
        count.map_or_else(|failure| f64::from(failure as i32), |count| count as f64)
    }

    /// The first solution, or with `resume` the one after that in `solutions`.
    pub fn next_solution(&mut self, with_candidates: bool, resume: bool) -> i32 {
        status(self.puzzle(with_candidates).and_then(|puzzle| {
            let last = resume.then(|| grid(&self.buffers.solutions[0])).transpose()?;
            let mut solutions = match (self.bookmark.take(), last) {
                (Some(mark), _) if mark.last == last && mark.puzzle == puzzle => mark.solutions,
                (_, Some(last)) => Solutions::after(&puzzle, &last, &self.solver),
                (_, None) => Solutions::new(&puzzle),
            };
            let next = solutions.next(&mut self.solver);
            let last = next.ok().flatten().or(last);
            self.bookmark = Some(Bookmark { puzzle, last, solutions });
            Ok(self.deliver(next?))
        }))
    }

    pub fn solve_many(&mut self, puzzles: usize) -> i32 {
        let Buffers { givens, solutions, counts, .. } = &mut *self.buffers;
        let mut slots = givens.iter().zip(solutions).zip(counts).take(puzzles);
        let done = slots.try_for_each(|((givens, solution), count)| {
            (*count, *solution) = match self.solver.check(&grid(givens)?.into())? {
                Count::None => (0, [0; CELLS]),
                Count::Unique(grid) => (1, *grid.as_bytes()),
                Count::Multiple(grid) => (2, *grid.as_bytes()),
            };
            Ok(())
        });
        status(done.map(|()| 0))
    }
}

impl Engine {
    fn puzzle(&self, with_candidates: bool) -> Result<Puzzle, Failure> {
        let puzzle = Puzzle::from(grid(&self.buffers.givens[0])?);
        Ok(match with_candidates {
            true => puzzle.with_candidates(self.buffers.candidates.map(DigitSet::from_bits)),
            false => puzzle,
        })
    }

    fn deliver(&mut self, solution: Option<Grid>) -> bool {
        solution.inspect(|grid| self.buffers.solutions[0] = *grid.as_bytes()).is_some()
    }
}

fn grid(bytes: &[u8; CELLS]) -> Result<Grid, Failure> {
    Grid::from_bytes(bytes).map_err(|_| Failure::BadCell)
}
