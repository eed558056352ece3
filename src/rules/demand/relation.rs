//! A table over two cells.

use crate::model::bits::ones;
use crate::model::{Digit, DigitSet, Size};

/// Which digits may follow which.
#[derive(Clone, Copy)]
pub struct Relation([DigitSet; Size::MAX.get()]);

impl Relation {
    pub fn new(size: Size, holds: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut table = [DigitSet::default(); _];
        for (first, followers) in (1..=size.get()).zip(&mut table) {
            let follows = |second: &Digit| holds(first, second.get().into());
            *followers = size.digits().iter().filter(follows).collect();
        }
        Self(table)
    }

    pub const fn after(&self, first: Digit) -> DigitSet {
        self.0[first.index()]
    }

    /// Whether no digit may follow itself.
    pub fn forbids_repeats(&self) -> bool {
        self.0.iter().enumerate().all(|(digit, followers)| followers.bits() >> digit & 1 == 0)
    }

    /// Leaves each cell the digits that have partners in the cells before and after it.
    pub(super) fn filter(&self, open: &mut [u32]) -> bool {
        let after = |first: usize| self.0[first].bits();
        for place in 1..open.len() {
            open[place] &= ones(open[place - 1]).fold(0, |all, first| all | after(first));
        }
        for place in (1..open.len()).rev() {
            let partnered = ones(open[place - 1]).filter(|&first| after(first) & open[place] != 0);
            open[place - 1] = partnered.fold(0, |all, first| all | 1 << first);
        }
        open[0] != 0
    }
}
