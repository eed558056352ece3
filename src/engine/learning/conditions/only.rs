//! A cell that holds one of some digits.

use crate::engine::learning::formula::Formula;
use crate::engine::learning::problem::Condition;
use crate::engine::learning::quick_search::PLACED;

pub struct Only {
    pub cell: u16,
    pub digits: u32,
}

impl Only {
    /// For rules that plainly have no solution.
    pub const IMPOSSIBLE: Self = Self { cell: 0, digits: 0 };
}

impl Condition for Only {
    fn narrow(&self, candidates: &mut [u32]) {
        candidates[usize::from(self.cell)] &= self.digits | PLACED;
    }

    /// Narrowing comes first, and leaves nothing to say.
    fn state(&self, _id: u32, _formula: &mut Formula) {}
}
