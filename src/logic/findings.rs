//! What a technique finds, and the collector that keeps the best of it.

use super::board::Board;
use super::cell_set::CellSet;
use super::lesson::Lesson;
use super::step::Placement;
use super::technique::Technique;
use crate::limits::Timeout;
use crate::model::{Cell, Digit, DigitSet};
use crate::solve::Solver;

/// Candidates to remove, by digit and then in reading order.
#[derive(Default)]
pub struct Removals(Vec<Placement>);

impl Removals {
    /// Those of the digits that are candidates in the cells.
    #[inline(never)]
    pub fn of(board: &Board, digits: DigitSet, cells: &CellSet) -> Self {
        let mut removals = Self::default();
        digits.iter().for_each(|digit| removals.add(board, digit, cells));
        removals
    }

    /// Those of the digits that are candidates in the cells that see all of these.
    #[inline(never)]
    pub fn seeing(board: &Board, digits: DigitSet, cells: &CellSet) -> Self {
        Self::of(board, digits, &board.layout.common_peers(cells))
    }

    #[inline(never)]
    pub fn add(&mut self, board: &Board, digit: Digit, cells: &CellSet) {
        if cells.meets(board.places(digit)) {
            for cell in (cells & board.places(digit)).iter() {
                self.add_at(board, DigitSet::only(digit), cell);
            }
        }
    }

    #[inline(never)]
    pub fn add_at(&mut self, board: &Board, digits: DigitSet, cell: Cell) {
        for digit in (digits & board.candidates(cell)).iter() {
            let before = self.iter().take_while(|it| (it.digit, it.cell) < (digit, cell)).count();
            if self.0.get(before) != Some(&Placement { cell, digit }) {
                self.0.insert(before, Placement { cell, digit });
            }
        }
    }

    #[inline(never)]
    pub fn cells(&self, digit: Digit) -> CellSet {
        self.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect()
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        self.0.iter().copied()
    }
}

/// A step without its words: a digit to place or candidates to remove.
pub struct Deduction {
    pub technique: Technique,
    /// In tenths.
    pub rating: u8,
    /// Of two deductions with one rating, the lower is preferred.
    pub rank: u32,
    pub placement: Option<Placement>,
    pub removals: Removals,
    /// The pattern.
    pub cells: CellSet,
    /// For patterns that chains use: it holds because none of these digits is in these cells.
    pub absent: Option<(DigitSet, CellSet)>,
}

impl Deduction {
    #[inline(never)]
    pub fn removing(technique: Technique, cells: &CellSet, removals: Removals) -> Self {
        let (rating, absent) = (technique.tenths(), None);
        Self { technique, rating, rank: 0, placement: None, removals, cells: *cells, absent }
    }

    #[inline(never)]
    pub fn placing(technique: Technique, cells: &CellSet, cell: Cell, digit: Digit) -> Self {
        let mut deduction = Self::removing(technique, cells, Removals::default());
        deduction.placement = Some(Placement { cell, digit });
        deduction
    }

    pub const fn rated(mut self, rating: u8) -> Self {
        self.rating = rating;
        self
    }

    pub const fn ranked(mut self, rank: u32) -> Self {
        self.rank = rank;
        self
    }

    /// Prefers the deduction that removes the most.
    pub const fn ranked_by_yield(self) -> Self {
        let removed = self.removals.0.len();
        self.ranked(u32::MAX - removed as u32)
    }

    pub const fn given_absent(mut self, digits: DigitSet, cells: CellSet) -> Self {
        self.absent = Some((digits, cells));
        self
    }
}

/// Why a technique stops looking early.
pub enum Stop {
    Satisfied,
    Timeout(Timeout),
}

pub type Flow = Result<(), Stop>;

/// A technique: it offers each of its deductions on a board.
pub type Finder = fn(&Board, &mut Findings) -> Flow;

/// Which of the offered deductions to keep.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    First,
    /// The lowest rating, then the lowest rank, then the first.
    Best,
    All,
}

pub struct Findings<'a> {
    pub solver: &'a mut Solver,
    pub keep: Keep,
    pub deductions: Vec<Deduction>,
    /// One for each deduction, if they were asked for.
    pub lessons: Option<Vec<Lesson>>,
}

impl<'a> Findings<'a> {
    pub const fn silent(solver: &'a mut Solver) -> Self {
        Self { solver, keep: Keep::All, deductions: Vec::new(), lessons: None }
    }

    pub const fn with_lessons(solver: &'a mut Solver) -> Self {
        Self { solver, keep: Keep::All, deductions: Vec::new(), lessons: Some(Vec::new()) }
    }

    pub fn run(&mut self, finder: Finder, board: &Board) -> Result<(), Timeout> {
        match finder(board, self) {
            Err(Stop::Timeout(timeout)) => Err(timeout),
            Ok(()) | Err(Stop::Satisfied) => Ok(()),
        }
    }

    pub fn charge(&mut self, steps: usize) -> Flow {
        self.solver.charge(steps as u64).map_err(Stop::Timeout)
    }

    /// Whether a deduction of this rating and rank would be kept.
    #[inline(never)]
    pub fn wants(&self, rating: u8, rank: u32) -> bool {
        let beats = |best: &Deduction| (rating, rank) < (best.rating, best.rank);
        self.keep == Keep::All || self.deductions.last().is_none_or(beats)
    }

    /// Takes a deduction unless it changes nothing. `teach` runs only if its lesson is wanted.
    #[inline(never)]
    pub fn offer(&mut self, deduction: Deduction, teach: &dyn Fn() -> Lesson) -> Flow {
        let idle = deduction.placement.is_none() && deduction.removals.is_empty();
        if idle || !self.wants(deduction.rating, deduction.rank) {
            return Ok(());
        }
        if self.keep == Keep::Best {
            self.deductions.clear();
            self.lessons.iter_mut().for_each(Vec::clear);
        }
        self.deductions.push(deduction);
        if let Some(lessons) = &mut self.lessons {
            lessons.push(teach());
        }
        if self.keep == Keep::First { Err(Stop::Satisfied) } else { Ok(()) }
    }
}
