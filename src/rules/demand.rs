//! The few kinds of demand that every rule comes down to, and how filled cells break them.

use crate::message::{Message, message};
use crate::model::{Cell, Digit, DigitSet, Grid, Size};

/// The rule that a demand comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// For programs: `cage`, `antiKnight`.
    pub name: &'static str,
    /// Its place in the rule's list, if the rule has one.
    pub index: Option<usize>,
}

impl Source {
    /// `cage` for one of a list, and `the anti-knight rule` for a rule as a whole.
    pub fn noun(self) -> Message {
        let form = if self.index.is_some() { "noun" } else { "whole" };
        message!(format!("rule-{}.{form}", self.name))
    }
}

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
}

#[derive(Clone)]
pub enum Demand {
    /// No digit repeats.
    Distinct,
    /// Each cell holds one of these digits.
    Only(DigitSet),
    /// Each cell and the next are so related.
    Neighbours(Relation),
    /// Each cell and every later one are so related, which follows if each and the next are.
    Ordered(Relation),
    /// The digits, each times its cell's weight, add up to the total.
    Sum { weights: Vec<i32>, total: i32 },
    /// The cells, which must also be `Distinct`, hold the digits of one of these sets.
    OneOf(Vec<DigitSet>),
}

pub struct Constraint {
    pub source: Source,
    pub cells: Vec<Cell>,
    pub demand: Demand,
}

impl Demand {
    /// Reports each group of filled cells that breaks it outright.
    pub fn breaches(&self, cells: &[Cell], grid: &Grid, report: &mut dyn FnMut(&[Cell])) {
        let holding = |digits: DigitSet| -> Vec<Cell> {
            let holds = |cell: &Cell| grid.get(*cell).is_some_and(|digit| digits.contains(digit));
            cells.iter().copied().filter(holds).collect()
        };
        let (mut seen, mut repeated) = (DigitSet::default(), DigitSet::default());
        for digit in cells.iter().filter_map(|&cell| grid.get(cell)) {
            repeated |= seen & DigitSet::only(digit);
            seen |= DigitSet::only(digit);
        }
        let is_broken = match self {
            Self::Distinct => {
                return repeated.iter().for_each(|digit| report(&holding(DigitSet::only(digit))));
            }
            Self::Only(digits) => return holding(seen - *digits).chunks(1).for_each(report),
            Self::Neighbours(relation) => return unrelated(relation, 1, cells, grid, report),
            Self::Ordered(relation) => {
                return unrelated(relation, cells.len(), cells, grid, report);
            }
            Self::Sum { weights, total } => {
                !seen.is_empty() && misses(*total, weights, cells, grid)
            }
            Self::OneOf(sets) => !sets.is_empty() && sets.iter().all(|&set| seen & set != seen),
        };
        if is_broken {
            report(&holding(seen));
        }
    }

    /// Takes from each blank the digits that would break it outright.
    pub fn narrow(&self, cells: &[Cell], grid: &Grid, open: &mut [DigitSet]) {
        if matches!(self, Self::Distinct) {
            let taken = cells.iter().filter_map(|&cell| grid.get(cell)).collect();
            return cells.iter().for_each(|cell| open[cell.index()] = open[cell.index()] - taken);
        }
        let mut trial = *grid;
        for &cell in cells {
            let open = &mut open[cell.index()];
            for digit in open.iter() {
                trial.set(cell, Some(digit));
                self.breaches(cells, &trial, &mut |culprits| {
                    if culprits.contains(&cell) {
                        *open = open.without(digit);
                    }
                });
            }
            trial.set(cell, grid.get(cell));
        }
    }
}

/// Checks each filled cell against the `reach` cells after it.
fn unrelated(
    relation: &Relation,
    reach: usize,
    cells: &[Cell],
    grid: &Grid,
    report: &mut dyn FnMut(&[Cell]),
) {
    for (place, &cell) in cells.iter().enumerate() {
        let Some(first) = grid.get(cell) else { continue };
        for &later in cells[place + 1..].iter().take(reach) {
            if grid.get(later).is_some_and(|second| !relation.after(first).contains(second)) {
                report(&[cell, later]);
            }
        }
    }
}

/// Whether a sum is already too large, whatever its blanks get, or is complete and too small.
fn misses(total: i32, weights: &[i32], cells: &[Cell], grid: &Grid) -> bool {
    let least = |(&cell, &weight): (&Cell, &i32)| match grid.get(cell) {
        Some(digit) => weight * i32::from(digit.get()),
        None => weight.min(weight * grid.size().get() as i32),
    };
    let least: i32 = cells.iter().zip(weights).map(least).sum();
    least > total || least < total && cells.iter().all(|&cell| grid.get(cell).is_some())
}
