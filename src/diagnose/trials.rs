//! The searches that explain a verdict. They can be far harder than the verdict, so each may be cut
//! off. They are bounded by steps and not by time, so that every machine gives the same result.

use crate::limits::Timeout;
use crate::model::{Cell, Size};
use crate::puzzle::Puzzle;
use crate::solve::Solver;

/// The allowance of a trial that may take all that its stage has left.
pub const PATIENT: u64 = u64::MAX;
/// A trial that was cut off gets this many times the steps in the next round.
const GROWTH: u64 = 4;

/// The stages of the work after a verdict, in their order.
#[derive(Clone, Copy)]
pub enum Stage {
    /// The first solution in reading order.
    Solution,
    /// The core, or the undecided cells and the clues, with no trial cut off.
    Patient,
    /// The core or the clues again, with the easy trials first.
    Hasty,
    Repairs,
    Rules,
}

impl Stage {
    /// Counted from the verdict, so that a stage inherits what the earlier ones did not need. In
    /// wasm, a million steps take about half a second.
    const fn last_step(self) -> u64 {
        match self {
            Self::Solution => 1_600_000,
            Self::Patient => 2_000_000,
            Self::Hasty => 3_000_000,
            Self::Repairs => 4_500_000,
            Self::Rules => 5_000_000,
        }
    }
}

pub struct Trials<'a> {
    solver: &'a mut Solver,
    /// What the verdict cost. An easy trial is one that costs little more.
    verdict_steps: u64,
    start: u64,
    last_step: u64,
    /// Under cages, lines or the like, a step on a large grid takes about half as long again.
    has_slow_steps: bool,
    /// The caller's own limit, once it has run out. No stage can then do more.
    timeout: Option<Timeout>,
}

impl<'a> Trials<'a> {
    pub fn after_verdict(solver: &'a mut Solver, puzzle: &Puzzle, verdict_steps: u64) -> Self {
        let start = solver.work();
        let is_large = puzzle.size().side() > Size::CLASSIC.side();
        let has_slow_steps = is_large && !puzzle.rules().has_only_houses();
        Self { solver, verdict_steps, start, last_step: start, has_slow_steps, timeout: None }
    }

    pub const fn begin(&mut self, stage: Stage) {
        let steps = stage.last_step();
        self.last_step = self.start + if self.has_slow_steps { steps * 2 / 3 } else { steps };
    }

    /// Ends the stage within so many steps from now, if it would not end sooner.
    pub fn shorten(&mut self, steps: u64) {
        self.last_step = self.last_step.min(self.solver.work() + steps);
    }

    pub const fn easy_steps(&self) -> u64 {
        2 * self.verdict_steps + 1
    }

    pub const fn timeout(&self) -> Option<Timeout> {
        self.timeout
    }

    pub const fn is_spent(&self) -> bool {
        self.timeout.is_some() || self.solver.work() >= self.last_step
    }

    /// The answer of a search, or `None` if it was cut off.
    pub fn attempt<T>(
        &mut self,
        steps: u64,
        mut search: impl FnMut(&mut Solver) -> Result<T, Timeout>,
    ) -> Option<T> {
        if self.is_spent() {
            return None;
        }
        let steps = steps.min(self.last_step - self.solver.work());
        let mut answer = None;
        let mut keep = |solver: &mut Solver| search(solver).map(|found| answer = Some(found));
        self.timeout = self.solver.within(steps, &mut keep).err();
        answer
    }

    /// Runs a trial for each number below `count`. Those that are cut off go round again with more
    /// steps, so that a hard one cannot starve the rest. Returns whether all of them finished.
    pub fn in_rounds(
        &mut self,
        count: usize,
        mut steps: u64,
        trial: &mut dyn FnMut(&mut Solver, usize) -> Result<(), Timeout>,
    ) -> bool {
        let mut open = Vec::from_iter(0..count);
        while !open.is_empty() && !self.is_spent() {
            open.retain(|&index| self.attempt(steps, |solver| trial(solver, index)).is_none());
            steps = steps.saturating_mul(GROWTH);
        }
        open.is_empty()
    }

    /// Erases each of these givens that is shown to keep no solution out. So the puzzle's solutions
    /// stay the same, however soon it stops. Returns whether the rest are all shown to be needed.
    pub fn erase_needless(&mut self, puzzle: &mut Puzzle, givens: &[Cell], steps: u64) -> bool {
        self.in_rounds(givens.len(), steps, &mut |solver, index| {
            if !solver.is_needed(puzzle, &[givens[index]])? {
                puzzle.set_given(givens[index], None);
            }
            Ok(())
        })
    }
}
