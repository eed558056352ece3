//! The questions that a search answers.

use super::handover::Handover;
use super::order::Solutions;
use crate::classic::{Board, Progress, Search};
use crate::limits::{Limits, Meter, Timeout};
use crate::model::{Cell, Digit, Grid, Puzzle};
use crate::simd::Backend;

/// The search reports to the meter at least this often.
const GUESSES_PER_REPORT: u32 = 1024;
/// More than nearly all of the hardest known puzzles need, so that they keep the tuned engine.
const GUESS_BUDGET: u32 = 1024;
/// Past that budget the learner is nearly always the faster, so its turns are this much longer.
const LEARNERS_SHARE: u64 = 8;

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
    handover: Handover,
    guess_budget: u32,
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
        Self {
            search: Search::new(backend),
            handover: Handover::default(),
            guess_budget: GUESS_BUDGET,
            meter: Meter::start(Limits::default()),
        }
    }

    /// Starts a new allowance, shared by all calls until the next one is set.
    pub fn set_limits(&mut self, limits: Limits) {
        self.meter = Meter::start(limits);
    }

    /// Sets how many guesses may pass without a solution before clause learning gets a turn.
    /// It changes how long an answer takes, never a count or a first solution.
    pub fn set_guess_budget(&mut self, guesses: u32) {
        self.guess_budget = guesses.max(1);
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
        let mut solution = Grid::EMPTY;
        Ok(self.solve_into(puzzle, &mut solution)?.then_some(solution))
    }

    /// Whichever solution turns up first.
    pub fn solve_any(&mut self, puzzle: &Puzzle) -> Result<Option<Grid>, Timeout> {
        self.find(&Board::new(puzzle))
    }

    /// Solves a puzzle and finds out whether its solution is the only one.
    pub fn check(&mut self, puzzle: &Puzzle) -> Result<Count, Timeout> {
        let mut solution = Grid::EMPTY;
        self.start()?.set_puzzle(puzzle);
        Ok(match self.count_to_two(&mut solution)? {
            0 => Count::None,
            1 => Count::Unique(solution),
            _ => Count::Multiple(solution),
        })
    }

    /// [`check`](Self::check) for a batch, in place. Each count is 0, 1, or 2 for "two or more",
    /// and a puzzle with no solution gets the empty grid. It stops at the shortest slice's end.
    pub fn solve_many(
        &mut self,
        puzzles: &[Grid],
        solutions: &mut [Grid],
        counts: &mut [u8],
    ) -> Result<(), Timeout> {
        for ((givens, solution), count) in puzzles.iter().zip(solutions).zip(counts) {
            self.start()?.set_givens(givens);
            *count = self.count_to_two(solution)?;
        }
        Ok(())
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, Timeout> {
        self.start()?.set_puzzle(puzzle);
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

    /// Counts the steps of other work against the same limits.
    pub fn charge(&mut self, steps: u64) -> Result<(), Timeout> {
        self.meter.charge(steps)
    }

    /// [`solve`](Self::solve), in place.
    pub(crate) fn solve_into(&mut self, puzzle: &Puzzle, out: &mut Grid) -> Result<bool, Timeout> {
        // Proving uniqueness with a free choice of guesses is cheaper than guessing in order.
        self.start()?.set_puzzle(puzzle);
        let count = self.count_to_two(out)?;
        if count > 1 {
            *out = self.first_from(puzzle, *out)?;
        }
        Ok(count > 0)
    }

    /// The first solution in reading order, given any solution.
    pub(crate) fn first_from(&mut self, puzzle: &Puzzle, witness: Grid) -> Result<Grid, Timeout> {
        Ok(Solutions::with_witness(puzzle, witness).next(self)?.unwrap_or(witness))
    }

    /// Any solution that does not have this digit in this cell.
    pub(crate) fn find_without(
        &mut self,
        puzzle: &Puzzle,
        cell: Cell,
        digit: Digit,
    ) -> Result<Option<Grid>, Timeout> {
        self.find(&Board::new(puzzle).split(cell, digit).1)
    }

    /// Whether a puzzle with one solution would gain another if these givens were erased.
    pub(crate) fn is_needed(&mut self, puzzle: &Puzzle, givens: &[Cell]) -> Result<bool, Timeout> {
        let mut rest = puzzle.clone();
        for &cell in givens {
            let Some(digit) = puzzle.givens().get(cell) else { continue };
            rest.givens_mut().set(cell, None);
            if self.find_without(&rest, cell, digit)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Any solution within a board.
    pub(crate) fn find(&mut self, board: &Board) -> Result<Option<Grid>, Timeout> {
        let mut solution = Grid::EMPTY;
        *self.start()? = *board;
        Ok(self.advance_into(&mut solution)?.then_some(solution))
    }

    /// Applies the deductions that need no guess. `false` means that there is no solution.
    pub(crate) fn simplify(&self, board: &mut Board) -> bool {
        self.search.simplify(board)
    }

    /// Begins a search, on the board that the caller writes to the returned place.
    fn start(&mut self) -> Result<&mut Board, Timeout> {
        self.meter.charge(1)?;
        self.handover.forget_puzzle();
        Ok(self.search.restart())
    }

    fn count_to_two(&mut self, solution: &mut Grid) -> Result<u8, Timeout> {
        if self.advance_into(solution)? {
            return Ok(1 + u8::from(self.advance()?));
        }
        *solution = Grid::EMPTY;
        Ok(0)
    }

    fn advance_into(&mut self, solution: &mut Grid) -> Result<bool, Timeout> {
        let found = self.advance()?;
        if found {
            self.search.solution().write_solution(solution);
        }
        Ok(found)
    }

    /// Moves the search to its next solution, if it has one. The two engines take turns that double
    /// in length, so the answer costs a small multiple of what the better one needs.
    fn advance(&mut self) -> Result<bool, Timeout> {
        let mut turn = self.guess_budget;
        let mut left = turn;
        while !self.search.pending().is_empty() {
            let (before, allowance) = (self.search.guesses(), left.min(GUESSES_PER_REPORT));
            let progress = self.search.advance(allowance);
            self.meter.charge(self.search.guesses() - before)?;
            left -= allowance;
            match progress {
                Progress::Found => return Ok(true),
                Progress::Paused if left == 0 => {
                    let steps = u64::from(turn) * LEARNERS_SHARE;
                    self.handover.take_turn(&mut self.search, &mut self.meter, steps)?;
                    turn = turn.saturating_mul(2);
                    left = turn;
                }
                Progress::Paused | Progress::Exhausted => {}
            }
        }
        Ok(false)
    }
}
