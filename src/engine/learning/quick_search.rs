//! Deductions and a short search on plain sets of digits. They finish an easy puzzle in less time
//! than writing its clauses would take, and leave a hard one with fewer to write.

use super::Problem;
use super::problem::TICKS_PER_STEP;
use crate::model::bits::{is_single, ones};

/// What a guess of the budget is worth, for each digit of the grid.
const TICKS_PER_GUESS_AND_DIGIT: u64 = 6;
/// Marks the candidates of a cell whose digit its peers have lost.
pub const PLACED: u32 = 1 << 31;

/// Narrows the candidates until nothing more follows. `false` means that there is no solution.
pub fn narrow(problem: &Problem, candidates: &mut [u32], ticks: &mut u64) -> bool {
    let is_open = deduce(problem, candidates, ticks);
    candidates.iter_mut().for_each(|digits| *digits &= !PLACED);
    is_open
}

/// Counts solutions by guessing, for as long as that stays cheap.
pub struct QuickSearch<'a> {
    problem: &'a Problem,
    limit: u64,
    /// It gives up once `ticks` passes this.
    most_ticks: u64,
    ticks: u64,
    count: u64,
    first_two: [Vec<u32>; 2],
}

impl<'a> QuickSearch<'a> {
    /// Counts up to a limit, for as long as `budget` guesses of the tuned engine would take on a
    /// classic grid, and in proportion on others. The count is `None` if it gave up.
    pub fn take(
        problem: &'a Problem,
        candidates: &[u32],
        limit: u64,
        budget: u32,
    ) -> (Self, Option<u64>) {
        let most_ticks = u64::from(budget) * TICKS_PER_GUESS_AND_DIGIT * problem.size() as u64;
        let first_two = Default::default();
        let mut search = Self { problem, limit, most_ticks, ticks: 0, count: 0, first_two };
        let count = search.explore(candidates.to_vec()).then_some(search.count);
        (search, count)
    }

    pub const fn steps(&self) -> u64 {
        self.ticks / TICKS_PER_STEP
    }

    /// A cell's digit, from 1, in one of the first two solutions that it met.
    pub fn digit(&self, solution: usize, cell: usize) -> u8 {
        self.first_two[solution][cell].trailing_zeros() as u8 + 1
    }

    /// Returns `false` if it gave up.
    fn explore(&mut self, mut candidates: Vec<u32>) -> bool {
        while self.count < self.limit && deduce(self.problem, &mut candidates, &mut self.ticks) {
            let open = (0..candidates.len()).filter(|&cell| candidates[cell] & PLACED == 0);
            let Some(cell) = open.min_by_key(|&cell| candidates[cell].count_ones()) else {
                if self.count < 2 {
                    self.first_two[self.count as usize] = candidates;
                }
                self.count += 1;
                break;
            };
            let digit = 1 << candidates[cell].trailing_zeros();
            let mut guessed = candidates.clone();
            guessed[cell] = digit;
            if self.ticks > self.most_ticks || !self.explore(guessed) {
                return false;
            }
            candidates[cell] ^= digit;
        }
        true
    }
}

/// The cheapest kind of deduction that finds anything goes again.
fn deduce(problem: &Problem, candidates: &mut [u32], ticks: &mut u64) -> bool {
    loop {
        let Some(is_changed) = place_singles(problem, candidates, ticks) else { return false };
        if is_changed {
            continue;
        }
        let Some(is_changed) = find_hidden_singles(problem, candidates, ticks) else {
            return false;
        };
        if is_changed {
            continue;
        }
        if problem.conditions.is_empty() {
            return true;
        }
        let weigh = |candidates: &[u32]| candidates.iter().map(|&it| u64::from(it)).sum::<u64>();
        let before = weigh(candidates);
        *ticks += problem.effort;
        problem.conditions.iter().for_each(|condition| condition.narrow(candidates));
        if weigh(candidates) == before {
            return true;
        }
    }
}

/// Whether it placed any, or `None` for a cell with no digit left.
fn place_singles(problem: &Problem, candidates: &mut [u32], ticks: &mut u64) -> Option<bool> {
    let mut is_changed = false;
    *ticks += candidates.len() as u64 / 8;
    for cell in 0..candidates.len() {
        let digit = candidates[cell];
        if is_single(digit) {
            ones(digit & !PLACED).next()?;
            (candidates[cell], is_changed) = (digit | PLACED, true);
            let peers = problem.peers(cell);
            *ticks += peers.len() as u64 / 4;
            peers.iter().for_each(|&peer| candidates[usize::from(peer)] &= !digit);
        }
    }
    Some(is_changed)
}

/// Whether it found any, or `None` for a house that cannot hold every digit.
fn find_hidden_singles(problem: &Problem, candidates: &mut [u32], ticks: &mut u64) -> Option<bool> {
    let mut is_changed = false;
    for house in problem.houses() {
        *ticks += house.len() as u64 / 2;
        let (mut once, mut twice, mut open) = (0, 0, 0);
        for &cell in house {
            let digits = candidates[usize::from(cell)];
            twice |= once & digits;
            once |= digits;
            open |= if digits & PLACED == 0 { digits } else { 0 };
        }
        if (once & !PLACED) + 1 != 1 << house.len() {
            return None;
        }
        let hidden = open & !twice;
        if hidden == 0 {
            continue;
        }
        for &cell in house {
            let digits = &mut candidates[usize::from(cell)];
            if *digits & hidden != 0 {
                *digits = Some(*digits & hidden).filter(|&it| is_single(it))?;
                is_changed = true;
            }
        }
    }
    Some(is_changed)
}
