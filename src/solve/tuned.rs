//! Classic puzzles, on the tuned engine. `ninefold/core` holds this and no more.

use super::handover::Handover;
use crate::engine::classic::{Board, Progress, Search};
use crate::engine::simd::Backend;
use crate::limits::{Limits, Meter, Timeout};
use crate::model::ClassicGrid;
use crate::puzzle::Puzzle;

/// The search reports to the meter at least this often.
const GUESSES_PER_REPORT: u32 = 1024;
/// More than nearly all of the hardest known puzzles need, so that they keep the tuned engine.
const GUESS_BUDGET: u32 = 1024;
/// Where the learner is the faster, it nearly always shows at once. So each of its turns is this
/// many budgets long, and only half of the tuned engine's turn on top.
const LEARNERS_HEAD_START: u64 = 8;

pub struct Tuned {
    pub(super) search: Search,
    handover: Handover,
    pub(super) guess_budget: u32,
    pub(super) meter: Meter,
}

impl Tuned {
    pub fn new(backend: Backend) -> Self {
        Self {
            search: Search::new(backend),
            handover: Handover::default(),
            guess_budget: GUESS_BUDGET,
            meter: Meter::start(Limits::default()),
        }
    }

    pub fn set_limits(&mut self, limits: Limits) {
        self.meter = Meter::start(limits);
    }

    /// Counts to two, and writes any solution.
    pub fn check(&mut self, puzzle: &Puzzle, out: &mut ClassicGrid) -> Result<u8, Timeout> {
        self.start()?.set_puzzle(puzzle);
        self.count_to_two(out)
    }

    pub fn check_many(
        &mut self,
        puzzles: &[ClassicGrid],
        solutions: &mut [ClassicGrid],
        counts: &mut [u8],
    ) -> Result<(), Timeout> {
        for ((givens, solution), count) in puzzles.iter().zip(solutions).zip(counts) {
            self.start()?.set_givens(givens.as_bytes());
            *count = self.count_to_two(solution)?;
        }
        Ok(())
    }

    pub fn count(&mut self, puzzle: &Puzzle, limit: u64) -> Result<u64, Timeout> {
        self.start()?.set_puzzle(puzzle);
        let mut count = 0;
        while count < limit && self.advance()? {
            count += 1;
        }
        Ok(count)
    }

    /// Any solution within a board.
    pub fn find(&mut self, board: &Board) -> Result<Option<ClassicGrid>, Timeout> {
        let mut solution = ClassicGrid::EMPTY;
        *self.start()? = *board;
        Ok(self.advance_into(&mut solution)?.then_some(solution))
    }

    /// Begins a search, on the board that the caller writes to the returned place.
    fn start(&mut self) -> Result<&mut Board, Timeout> {
        self.meter.charge(1)?;
        self.handover.forget_puzzle();
        Ok(self.search.restart())
    }

    fn count_to_two(&mut self, solution: &mut ClassicGrid) -> Result<u8, Timeout> {
        if self.advance_into(solution)? {
            return Ok(1 + u8::from(self.advance()?));
        }
        *solution = ClassicGrid::EMPTY;
        Ok(0)
    }

    fn advance_into(&mut self, solution: &mut ClassicGrid) -> Result<bool, Timeout> {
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
                    let steps =
                        u64::from(self.guess_budget) * LEARNERS_HEAD_START + u64::from(turn / 2);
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
