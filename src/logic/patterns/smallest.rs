//! A filter for techniques that can remove one candidate in thousands of ways.

use super::prelude::*;

/// For each candidate, the size of the smallest pattern that has removed it so far.
pub struct Smallest {
    sizes: Vec<u32>,
    digits: usize,
}

impl Smallest {
    pub fn new(board: &Board) -> Self {
        let digits = board.layout.size();
        Self { sizes: vec![u32::MAX; board.grid.size().area() * digits], digits }
    }

    /// Records a pattern, and says whether it is the smallest for any of its removals.
    pub fn admits(&mut self, removals: &Removals, size: u32) -> bool {
        let mut is_smallest = false;
        for Placement { cell, digit } in removals.iter() {
            let best = &mut self.sizes[cell.index() * self.digits + digit.index()];
            is_smallest |= size < *best;
            *best = size.min(*best);
        }
        is_smallest
    }
}
