//! What a technique finds, and the collector that keeps the best of it.

use super::board::Board;
use super::lesson::Lesson;
use super::sets::CellSet;
use super::step::Placement;
use super::technique::Technique;
use crate::limits::Timeout;
use crate::model::Size;
use crate::model::{Cell, Digit, DigitSet};
use crate::solve::Solver;

/// Candidates to remove: the cells, for each digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Removals([CellSet; 9]);

impl Removals {
    /// Those of the digits that are candidates in the cells.
    #[inline(never)]
    pub fn of(board: &Board, digits: DigitSet, cells: CellSet) -> Self {
        let mut removals = Self::default();
        digits.iter().for_each(|digit| removals.add(board, digit, cells));
        removals
    }

    #[inline(never)]
    pub fn add(&mut self, board: &Board, digit: Digit, cells: CellSet) {
        self.0[digit.index()] |= cells & board.places(digit);
    }

    pub fn cells(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    #[inline(never)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        Size::CLASSIC
            .digits()
            .iter()
            .flat_map(|digit| self.cells(digit).iter().map(move |cell| Placement { cell, digit }))
    }
}

/// A step without its words: a digit to place or candidates to remove.
#[derive(Clone, Copy)]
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
    pub absent: (DigitSet, CellSet),
}

impl Deduction {
    #[inline(never)]
    pub fn removing(technique: Technique, cells: CellSet, removals: Removals) -> Self {
        let (rating, absent) = (technique.tenths(), Default::default());
        Self { technique, rating, rank: 0, placement: None, removals, cells, absent }
    }

    pub fn placing(technique: Technique, cells: CellSet, cell: Cell, digit: Digit) -> Self {
        let placement = Some(Placement { cell, digit });
        Self { placement, ..Self::removing(technique, cells, Removals::default()) }
    }

    pub const fn rated(self, rating: u8) -> Self {
        Self { rating, ..self }
    }

    pub const fn ranked(self, rank: u32) -> Self {
        Self { rank, ..self }
    }

    /// Prefers the deduction that removes the most.
    #[inline(never)]
    pub fn ranked_by_yield(self) -> Self {
        let removed: usize = self.removals.0.iter().map(|cells| cells.len()).sum();
        self.ranked(u32::MAX - removed as u32)
    }

    pub const fn given_absent(self, digits: DigitSet, cells: CellSet) -> Self {
        Self { absent: (digits, cells), ..self }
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
