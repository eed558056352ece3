//! The questions that a search answers.

use super::limits::{Limits, Meter, Timeout};
use super::order::Solutions;
use crate::classic::{Board, Progress, Search};
use crate::model::{Grid, Puzzle};
use crate::simd::Backend;

/// The search reports to the meter at least this often.
const GUESSES_PER_TURN: u32 = 1024;

/// How many solutions a puzzle has, as far as "two or more".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// No solution.
    None,
    /// This solution and no other.
    Unique(Grid),
    /// At least two solutions, of which this is any one.
    Multiple(Grid),
}

/// Solves puzzles. Keep one for many puzzles: it owns the memory that a search needs.
pub struct Solver {
    search: Search,
    meter: Meter,
}

impl Default for Solver {
    fn default() -> Self {
        Self::with_backend(Backend::best())
    }
}

impl Solver {
    /// A solver on the machine's fastest instructions, with no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver on the given instructions, with no limits.
    pub fn with_backend(backend: Backend) -> Self {
        Self { search: Search::new(backend), meter: Meter::start(Limits::default()) }
    }

    /// Starts a new allowance, shared by all calls until the next one is set.
    pub fn set_limits(&mut self, limits: Limits) {
        self.meter = Meter::start(limits);
    }

    /// The steps taken since the limits were last set.
    pub const fn work(&self) -> u64 {
        self.meter.work()
    }

    /// The guesses made by this solver so far.
    pub const fn guesses(&self) -> u64 {
        self.search.guesses()
    }

    /// The first solution in reading order: the one that textbook backtracking finds.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Option<Grid>, Timeout> {
        // Proving uniqueness with free choice of guesses is cheaper than guessing in reading order.
        match self.check(puzzle)? {
            Count::None => Ok(None),
            Count::Unique(solution) => Ok(Some(solution)),
            Count::Multiple(witness) => Solutions::with_witness(puzzle, witness).next(self),
        }
    }

    /// Whichever solution turns up first.
    pub fn solve_any(&mut self, puzzle: &Puzzle) -> Result<Option<Grid>, Timeout> {
        self.find(&Board::new(puzzle))
    }

    /// Solves a puzzle and finds out whether its solution is the only one.
    pub fn check(&mut self, puzzle: &Puzzle) -> Result<Count, Timeout> {
        let Some(solution) = self.solve_any(puzzle)? else { return Ok(Count::None) };
        Ok(if self.advance()? { Count::Multiple(solution) } else { Count::Unique(solution) })
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, Timeout> {
        self.start(&Board::new(puzzle))?;
        let mut count = 0;
        while count < limit && self.advance()? {
            count += 1;
        }
        Ok(count)
    }

    /// Every solution, lazily and in reading order.
    pub fn solutions(&mut self, puzzle: &Puzzle) -> impl Iterator<Item = Result<Grid, Timeout>> {
        let mut solutions = Solutions::new(puzzle);
        let mut timed_out = false;
        std::iter::from_fn(move || {
            let next = if timed_out { None } else { solutions.next(self).transpose() };
            timed_out |= matches!(next, Some(Err(_)));
            next
        })
    }

    /// Any solution within a board.
    pub(crate) fn find(&mut self, board: &Board) -> Result<Option<Grid>, Timeout> {
        self.start(board)?;
        Ok(self.advance()?.then(|| self.search.solution().to_grid()))
    }

    /// Applies the deductions that need no guess. `false` means that there is no solution.
    pub(crate) fn simplify(&self, board: &mut Board) -> bool {
        self.search.simplify(board)
    }

    fn start(&mut self, board: &Board) -> Result<(), Timeout> {
        self.search.start(board);
        self.meter.charge(1)
    }

    /// Moves the search to its next solution, if it has one.
    fn advance(&mut self) -> Result<bool, Timeout> {
        loop {
            let before = self.search.guesses();
            let progress = self.search.advance(GUESSES_PER_TURN);
            self.meter.charge(self.search.guesses() - before)?;
            match progress {
                Progress::Found => return Ok(true),
                Progress::Exhausted => return Ok(false),
                Progress::Paused => {}
            }
        }
    }
}
