//! What follows from the candidates, on plain sets of digits.

use super::Problem;
use crate::model::bits::{is_single, ones};

/// Marks the candidates of a cell whose digit its peers have lost.
pub const PLACED: u32 = 1 << 31;

/// Narrows the candidates until nothing more follows. `false` means that there is no solution.
pub fn narrow(problem: &Problem, candidates: &mut [u32], ticks: &mut u64) -> bool {
    let mut deduction = Deduction::new(problem);
    let is_open = deduction.run(candidates).is_ok();
    *ticks += deduction.ticks;
    candidates.iter_mut().for_each(|digits| *digits &= !PLACED);
    is_open
}

pub enum DeadEnd<'a> {
    /// It has no digit left.
    Cell(usize),
    /// The cells of a house or a condition, which cannot be met.
    Among(&'a [u16]),
}

/// Whether there may be more to deduce.
type Progress<'a> = Result<bool, DeadEnd<'a>>;

/// Runs a condition only when one of its cells has changed.
pub struct Deduction<'a> {
    problem: &'a Problem,
    /// The candidates as the conditions that are not due have seen them.
    seen: Vec<u32>,
    /// A bit for each condition that is to run.
    due: Vec<u32>,
    pub ticks: u64,
}

impl<'a> Deduction<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        let due = vec![0; problem.conditions.len().div_ceil(32)];
        Self { problem, seen: vec![!0; problem.area()], due, ticks: 0 }
    }

    /// Goes back to candidates from which nothing more followed.
    pub fn restore(&mut self, candidates: &[u32]) {
        self.seen.copy_from_slice(candidates);
        self.due.fill(0);
    }

    /// Each kind of deduction waits until those before it find nothing.
    pub fn run(&mut self, candidates: &mut [u32]) -> Result<(), DeadEnd<'a>> {
        while self.place_singles(candidates)?
            || self.run_conditions(candidates)?
            || self.find_hidden_singles(candidates)?
        {}
        Ok(())
    }

    fn place_singles(&mut self, candidates: &mut [u32]) -> Progress<'a> {
        let mut is_changed = false;
        self.ticks += candidates.len() as u64 / 8;
        for cell in 0..candidates.len() {
            let digit = candidates[cell];
            if is_single(digit) {
                if digit & !PLACED == 0 {
                    return Err(DeadEnd::Cell(cell));
                }
                (candidates[cell], is_changed) = (digit | PLACED, true);
                let peers = self.problem.peers(cell);
                self.ticks += peers.len() as u64 / 4;
                peers.iter().for_each(|&peer| candidates[usize::from(peer)] &= !digit);
            }
        }
        Ok(is_changed)
    }

    fn find_hidden_singles(&mut self, candidates: &mut [u32]) -> Progress<'a> {
        let mut is_changed = false;
        for house in self.problem.houses() {
            self.ticks += house.len() as u64 / 2;
            let (mut once, mut twice, mut open) = (0, 0, 0);
            for &cell in house {
                let digits = candidates[usize::from(cell)];
                twice |= once & digits;
                once |= digits;
                open |= if digits & PLACED == 0 { digits } else { 0 };
            }
            if (once & !PLACED) + 1 != 1 << house.len() {
                return Err(DeadEnd::Among(house));
            }
            let hidden = open & !twice;
            if hidden == 0 {
                continue;
            }
            for &cell in house {
                let digits = &mut candidates[usize::from(cell)];
                if *digits & hidden != 0 {
                    *digits &= hidden;
                    if !is_single(*digits) {
                        return Err(DeadEnd::Among(house));
                    }
                    is_changed = true;
                }
            }
        }
        Ok(is_changed)
    }

    /// The first condition that is due goes next, for the cheap ones come first. One that changes
    /// its own cells is not due for that, but it is once they are placed.
    fn run_conditions(&mut self, candidates: &mut [u32]) -> Progress<'a> {
        let problem = self.problem;
        self.notice(&problem.watched, candidates)?;
        let has_run = self.next_due().is_some();
        while let Some(id) = self.next_due() {
            let condition = &problem.conditions[id];
            self.ticks += condition.narrow(candidates);
            let has_single = self.notice(condition.cells(), candidates)?;
            self.due[id / 32] &= !(1 << (id % 32));
            if has_single {
                break;
            }
        }
        // A condition may also have changed cells that are not its own.
        Ok(has_run)
    }

    fn next_due(&self) -> Option<usize> {
        let word = self.due.iter().position(|&bits| bits != 0)?;
        ones(self.due[word]).next().map(|bit| word * 32 + bit)
    }

    /// Makes the conditions due whose cells, among these, have changed. Tells whether any of
    /// those has one digit left.
    #[inline]
    fn notice(&mut self, cells: &'a [u16], candidates: &[u32]) -> Result<bool, DeadEnd<'a>> {
        let mut has_single = false;
        self.ticks += cells.len() as u64 / 8;
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            let digits = candidates[cell];
            if std::mem::replace(&mut self.seen[cell], digits) != digits {
                if digits & !PLACED == 0 {
                    return Err(DeadEnd::Among(cells));
                }
                has_single |= is_single(digits);
                for &id in &self.problem.watchers[cell] {
                    self.due[id as usize / 32] |= 1 << (id % 32);
                }
            }
        }
        Ok(has_single)
    }
}
