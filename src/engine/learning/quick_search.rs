//! A search on plain sets of digits, which learns nothing but where it tends to fail.
//!
//! It finishes an easy puzzle in less time than writing its clauses would take. And since its
//! conditions need not explain themselves, it is often the faster on sums, tables and counts.

use super::Problem;
use super::deduction::{DeadEnd, Deduction, PLACED};
use super::problem::TICKS_PER_STEP;
use crate::limits::{Meter, Timeout};

/// What a guess of the budget is worth for each digit of the grid: usually, and under rules that
/// are hard to learn from.
const TICKS_PER_GUESS_AND_DIGIT: [u64; 2] = [6, 32];

/// Counts solutions by guessing, a turn at a time.
pub struct QuickSearch<'a> {
    deduction: Deduction<'a>,
    candidates: Vec<u32>,
    /// The cell of each guess whose other digits are still to be tried.
    guessed: Vec<usize>,
    /// The candidates before each of those guesses, end to end.
    saved: Vec<u32>,
    /// By cell, its share of the conditions and of the dead ends so far.
    trouble: Vec<f32>,
    count: u64,
    first_two: [Vec<u32>; 2],
}

impl<'a> QuickSearch<'a> {
    pub fn new(problem: &'a Problem, candidates: &[u32]) -> Self {
        let share = |&id: &u32| 2.0 / problem.conditions[id as usize].cells().len() as f32;
        let weigh = |ids: &Vec<u32>| 1.0 + ids.iter().map(share).sum::<f32>();
        let mut trouble = Vec::from_iter(problem.watchers.iter().map(weigh));
        trouble.resize(candidates.len(), 1.0);
        Self {
            deduction: Deduction::new(problem),
            candidates: candidates.to_vec(),
            guessed: Vec::new(),
            saved: Vec::new(),
            trouble,
            count: 0,
            first_two: Default::default(),
        }
    }

    /// The steps of one turn, from a budget of guesses of the tuned engine.
    pub fn turn(problem: &Problem, budget: u32) -> u64 {
        let ticks = TICKS_PER_GUESS_AND_DIGIT[usize::from(problem.is_hard_to_learn)];
        u64::from(budget) * ticks * problem.size() as u64 / TICKS_PER_STEP
    }

    /// A cell's digit, from 1, in one of the first two solutions that it met.
    pub fn digit(&self, solution: usize, cell: usize) -> u8 {
        self.first_two[solution][cell].trailing_zeros() as u8 + 1
    }

    /// Counts up to a limit. `None` means that it has taken so many more steps, and can go on.
    pub fn count(
        &mut self,
        limit: u64,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<u64>, Timeout> {
        let stop = meter.work() + steps;
        while self.count < limit {
            if meter.work() > stop {
                return Ok(None);
            }
            let outcome = self.deduction.run(&mut self.candidates);
            meter.charge(self.deduction.ticks / TICKS_PER_STEP)?;
            self.deduction.ticks %= TICKS_PER_STEP;
            match outcome {
                Err(dead_end) => self.blame(dead_end),
                Ok(()) if self.guess() => continue,
                Ok(()) => self.note_solution(),
            }
            if !self.take_back() {
                break;
            }
        }
        Ok(Some(self.count))
    }

    /// Tries the least digit of the cell that has most trouble for each of its digits.
    fn guess(&mut self) -> bool {
        let (mut best, mut highest) = (None, 0.0);
        for (cell, (&digits, trouble)) in self.candidates.iter().zip(&self.trouble).enumerate() {
            if digits & PLACED == 0 {
                let score = trouble / digits.count_ones() as f32;
                if score > highest {
                    (best, highest) = (Some(cell), score);
                }
            }
        }
        let Some(cell) = best else { return false };
        self.deduction.ticks += self.candidates.len() as u64 / 4;
        self.guessed.push(cell);
        self.saved.extend_from_slice(&self.candidates);
        self.candidates[cell] &= self.candidates[cell].wrapping_neg();
        true
    }

    /// Strikes out the digit that was guessed last, if any was.
    fn take_back(&mut self) -> bool {
        let Some(cell) = self.guessed.pop() else { return false };
        let start = self.saved.len() - self.candidates.len();
        self.candidates.copy_from_slice(&self.saved[start..]);
        self.saved.truncate(start);
        self.deduction.restore(&self.candidates);
        self.candidates[cell] &= self.candidates[cell] - 1;
        true
    }

    fn blame(&mut self, dead_end: DeadEnd) {
        match dead_end {
            DeadEnd::Cell(cell) => self.trouble[cell] += 1.0,
            DeadEnd::Among(cells) => {
                let share = 1.0 / cells.len() as f32;
                cells.iter().for_each(|&cell| self.trouble[usize::from(cell)] += share);
            }
        }
    }

    fn note_solution(&mut self) {
        if self.count < 2 {
            self.first_two[self.count as usize].clone_from(&self.candidates);
        }
        self.count += 1;
    }
}
