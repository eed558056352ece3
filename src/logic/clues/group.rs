//! Some cells with the demands on them, and the search for their fillings.
//!
//! *Open digits* are a number for each cell of a group, with bit d − 1 for the digit d.

use crate::model::Cell;
use crate::model::bits::{is_single, ones};
use crate::rules::Demand;

/// About how many sets of digits a filter looks at in one step of work.
const EFFORT_PER_STEP: usize = 200;
/// A search gives up after this much effort, so that it never claims more than a person could check.
const MOST_EFFORT: usize = 1_000_000;
/// However dear its filters are, it may try this many partial fillings.
const FEWEST_TRIES: usize = 200;

pub struct Group {
    /// Each just once.
    pub cells: Vec<Cell>,
    /// Each with the places of its cells.
    demands: Vec<(Demand, Vec<usize>)>,
    /// For each cell, the places of those that it sees.
    seen: Vec<Vec<usize>>,
    effort: usize,
}

impl Group {
    pub fn new<'a>(
        demands: impl IntoIterator<Item = (&'a Demand, &'a [Cell])>,
        sees: &dyn Fn(Cell, Cell) -> bool,
    ) -> Self {
        let mut cells = Vec::new();
        let mut place_of = |cell: &Cell| {
            cells.iter().position(|it| it == cell).unwrap_or_else(|| {
                cells.push(*cell);
                cells.len() - 1
            })
        };
        let placed = |(demand, on): (&Demand, &[Cell])| {
            (demand.clone(), Vec::from_iter(on.iter().map(&mut place_of)))
        };
        let demands = Vec::from_iter(demands.into_iter().map(placed));
        let seen_by = |&cell| (0..cells.len()).filter(|&at| sees(cell, cells[at])).collect();
        let seen = cells.iter().map(seen_by).collect();
        let effort = demands.iter().map(|(demand, on)| demand.effort(on.len())).sum();
        Self { cells, demands, seen, effort }
    }

    /// Strikes out what the demands' filters can, and each last digit from the cells that see it.
    /// `false` means that there is no filling.
    pub fn settle(&self, open: &mut [u32]) -> bool {
        let mut own = Vec::with_capacity(open.len());
        loop {
            let mut is_changed = false;
            let mut keep = |open: &mut [u32], at: usize, digits: u32| {
                is_changed |= open[at] & !digits != 0;
                open[at] &= digits;
                open[at] != 0
            };
            for (at, seen) in self.seen.iter().enumerate() {
                let last = open[at];
                if is_single(last) && !seen.iter().all(|&other| keep(open, other, !last)) {
                    return false;
                }
            }
            for (demand, places) in &self.demands {
                own.clear();
                own.extend(places.iter().map(|&at| open[at]));
                if own.contains(&0)
                    || !demand.filter(&mut own)
                    || !places.iter().zip(&own).all(|(&at, &digits)| keep(open, at, digits))
                {
                    return false;
                }
            }
            if !is_changed {
                return true;
            }
        }
    }

    /// What each demand by itself strikes out, with no regard to the others.
    pub fn first_effects(&self, open: &[u32]) -> Vec<u32> {
        let mut left = open.to_vec();
        for (demand, places) in &self.demands {
            let mut own = Vec::from_iter(places.iter().map(|&at| open[at]));
            if demand.filter(&mut own) {
                places.iter().zip(own).for_each(|(&at, digits)| left[at] &= digits);
            }
        }
        left
    }

    /// The work of settling it so many times, in steps.
    pub const fn work(&self, times: usize) -> usize {
        (times * self.effort).div_ceil(EFFORT_PER_STEP)
    }
}

/// Questions about a group's fillings. Once its tries are used up, it takes everything for possible.
pub struct Search<'a> {
    group: &'a Group,
    tries: usize,
    most_tries: usize,
}

impl<'a> Search<'a> {
    pub fn new(group: &'a Group) -> Self {
        Self { group, tries: 0, most_tries: (MOST_EFFORT / group.effort.max(1)).max(FEWEST_TRIES) }
    }

    pub const fn work(&self) -> usize {
        self.group.work(self.tries)
    }

    pub const fn has_given_up(&self) -> bool {
        self.tries >= self.most_tries
    }

    pub fn can_fill(&mut self, open: &[u32]) -> bool {
        self.fill(open.to_vec(), open).is_some()
    }

    /// The digits that some filling has in each cell.
    pub fn supported(&mut self, open: &[u32]) -> Vec<u32> {
        let mut left = open.to_vec();
        if self.has_given_up() {
            return left;
        }
        self.tries += 1;
        if !self.group.settle(&mut left) {
            return vec![0; open.len()];
        }
        let mut unproven = left.clone();
        for at in 0..open.len() {
            while let Some(digit) = ones(unproven[at]).next() {
                let mut trial = left.clone();
                trial[at] = 1 << digit;
                match self.fill(trial, &unproven) {
                    Some(filling) => {
                        unproven.iter_mut().zip(filling).for_each(|(it, by)| *it &= !by)
                    }
                    None => left[at] &= !(1 << digit),
                }
                unproven[at] &= !(1 << digit);
            }
        }
        left
    }

    /// Every filling, unless there are more than so many.
    pub fn list(&mut self, open: &[u32], most: usize) -> Option<Vec<Vec<u32>>> {
        let (mut fillings, mut pending) = (Vec::new(), vec![open.to_vec()]);
        while let Some(mut open) = pending.pop() {
            if fillings.len() > most || self.has_given_up() {
                return None;
            }
            self.tries += 1;
            if !self.group.settle(&mut open) {
                continue;
            }
            let Some(at) = open.iter().position(|&digits| !is_single(digits)) else {
                fillings.push(open);
                continue;
            };
            let lowest = open[at] & open[at].wrapping_neg();
            for digits in [open[at] - lowest, lowest] {
                open[at] = digits;
                pending.push(open.clone());
            }
        }
        (fillings.len() <= most).then_some(fillings)
    }

    /// A filling, with as many of the `wanted` digits as come easily.
    fn fill(&mut self, mut open: Vec<u32>, wanted: &[u32]) -> Option<Vec<u32>> {
        loop {
            if self.has_given_up() {
                return Some(open);
            }
            self.tries += 1;
            if !self.group.settle(&mut open) {
                return None;
            }
            let undecided = (0..open.len()).filter(|&at| !is_single(open[at]));
            let Some(at) = undecided.min_by_key(|&at| open[at].count_ones()) else {
                return Some(open);
            };
            let options = if open[at] & wanted[at] == 0 { open[at] } else { open[at] & wanted[at] };
            let mut trial = open.clone();
            trial[at] = options & options.wrapping_neg();
            open[at] -= trial[at];
            if let Some(filling) = self.fill(trial, wanted) {
                return Some(filling);
            }
        }
    }
}
