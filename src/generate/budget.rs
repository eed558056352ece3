//! Steps for a whole request, and smaller allowances for searches that may take ages.

use super::GenerateError;
use crate::limits::Timeout;
use crate::solve::Solver;

/// The allowance of a search that only the caller's limits may stop.
pub const UNBOUNDED: u64 = u64::MAX;

pub struct Budget<'a> {
    solver: &'a mut Solver,
    start: u64,
    steps: u64,
}

impl<'a> Budget<'a> {
    pub const fn new(solver: &'a mut Solver, steps: u64) -> Self {
        Self { start: solver.work(), steps, solver }
    }

    /// Whether so little has been spent that a refinement is affordable.
    pub const fn is_ample(&self) -> bool {
        self.solver.work() - self.start < self.steps / 8
    }

    pub const fn is_spent(&self) -> bool {
        self.solver.work() - self.start >= self.steps
    }

    /// Counts work that no solver does.
    pub fn charge(&mut self, steps: usize) -> Result<(), GenerateError> {
        Ok(self.solver.charge(steps as u64)?)
    }

    /// The answer of a search, or `None` if it takes more than `steps`.
    pub fn attempt<T>(
        &mut self,
        steps: u64,
        mut search: impl FnMut(&mut Solver) -> Result<T, Timeout>,
    ) -> Result<Option<T>, GenerateError> {
        let mut answer = None;
        self.solver
            .within(steps, &mut |solver| search(solver).map(|found| answer = Some(found)))?;
        Ok(answer)
    }
}
