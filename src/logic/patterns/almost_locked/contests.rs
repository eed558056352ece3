//! Two sets contest a digit if all its places in one see all its places in the other. They cannot both
//! hold it, then.

use super::set::Set;
use crate::logic::patterns::prelude::*;

/// An index, because comparing every pair of sets would take longer than the rest of a hard hint.
pub struct Contests<'a> {
    sets: &'a [Set<'a>],
    /// For each digit and each cell, the sets whose first place for the digit that is.
    starting_at: Vec<Vec<Vec<usize>>>,
}

impl<'a> Contests<'a> {
    pub fn new(board: &Board, sets: &'a [Set<'a>]) -> Self {
        let mut starting_at = vec![vec![Vec::new(); board.grid.size().area()]; board.layout.size()];
        for (index, set) in sets.iter().enumerate() {
            for digit in set.digits.iter() {
                starting_at[digit.index()][set.places(digit).first.index()].push(index);
            }
        }
        Self { sets, starting_at }
    }

    /// Each digit that a set contests, with the place in the list of the other set. Those come in order.
    pub fn of(&self, set: &Set) -> Vec<(usize, Digit)> {
        let mut contests = Vec::new();
        for digit in set.digits.iter() {
            let seen = &set.places(digit).seen;
            let near = seen.iter().flat_map(|cell| &self.starting_at[digit.index()][cell.index()]);
            let rivals = near.filter(|&&other| self.sets[other].places(digit).cells.within(seen));
            contests.extend(rivals.map(|&other| (other, digit)));
        }
        contests.sort_unstable();
        contests
    }
}
