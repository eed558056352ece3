//! Demands that digits add up.

use crate::model::{Cell, DigitSet};
use crate::rules::builder::Builder;
use crate::rules::demand::Demand;

/// Among more groups than this, each is compared with one other, and not with all.
const MOST_GROUPS_TO_PAIR: usize = 8;

impl Builder {
    /// Demands that the digits, each times its weight, add up to the total. A cell may come again.
    pub fn sum(&mut self, terms: &[(Cell, i32)], total: i32) {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for &(cell, weight) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights): (Vec<_>, _) = merged.into_iter().filter(|term| term.1 != 0).unzip();
        if !cells.is_empty() {
            self.demand(&cells, Demand::Sum { weights, total });
        } else if total != 0 {
            self.demand(&[terms[0].0], Demand::Only(DigitSet::default()));
        }
    }

    /// Demands that the groups all have one total.
    pub fn equal_sums(&mut self, groups: &[Vec<Cell>]) {
        let mut groups = Vec::from_iter(groups);
        let Some(shortest) = (0..groups.len()).min_by_key(|&at| groups[at].len()) else { return };
        groups.swap(0, shortest);
        // Comparing each two says nothing new, but lets the search see it sooner.
        let is_worth_pairing = groups[0].len() > 1 && groups.len() <= MOST_GROUPS_TO_PAIR;
        for first in 0..if is_worth_pairing { groups.len() } else { 1 } {
            for other in &groups[first + 1..] {
                let plus = other.iter().map(|&cell| (cell, 1));
                self.sum(&Vec::from_iter(plus.chain(groups[first].iter().map(|&it| (it, -1)))), 0);
            }
        }
    }
}
