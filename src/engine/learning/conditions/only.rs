//! A cell that holds one of some digits.

use crate::engine::learning::deduction::PLACED;
use crate::engine::learning::formula::Formula;
use crate::engine::learning::problem::Condition;

pub struct Only {
    pub cell: u16,
    pub digits: u32,
}

impl Only {
    /// For rules that plainly have no solution.
    pub const IMPOSSIBLE: Self = Self { cell: 0, digits: 0 };
}

impl Condition for Only {
    fn cells(&self) -> &[u16] {
        std::slice::from_ref(&self.cell)
    }

    fn narrow(&self, candidates: &mut [u32]) -> u64 {
        candidates[usize::from(self.cell)] &= self.digits | PLACED;
        2
    }

    /// Narrowing comes first, and leaves nothing to say.
    fn state(&self, _id: u32, _formula: &mut Formula) {}
}
