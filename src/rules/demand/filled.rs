//! How filled cells break a demand, and what they leave for the blanks.

use super::{Demand, Relation};
use crate::model::{Cell, Digit, DigitSet, Grid};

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
            Self::Table(_) | Self::Automaton(_) | Self::Count(_) | Self::Choice(_) => {
                return self.blame(cells, grid, report);
            }
            Self::Distinct => {
                return repeated.iter().for_each(|digit| report(&holding(DigitSet::only(digit))));
            }
            Self::Only(digits) => return holding(seen - *digits).chunks(1).for_each(report),
            Self::Neighbours(relation) => return unrelated(relation, 1, cells, grid, report),
            Self::Ordered(relation) => {
                return unrelated(relation, cells.len(), cells, grid, report);
            }
            Self::Sum { weights, total } => {
                !seen.is_empty() && PartSum::of(weights, cells, grid).misses(*total)
            }
            Self::OneOf(sets) => !sets.is_empty() && sets.iter().all(|&set| seen & set != seen),
        };
        if is_broken {
            report(&holding(seen));
        }
    }

    /// If it cannot be met, reports the filled cells that are the reason.
    fn blame(&self, cells: &[Cell], grid: &Grid, report: &mut dyn FnMut(&[Cell])) {
        let mut open = open_in(grid, cells);
        if self.filter(&mut open.clone()) {
            return;
        }
        let all = grid.size().digits().bits();
        self.loosen(&mut open, &vec![all; cells.len()]);
        // A demand that nothing could meet is broken by any digit.
        let is_hopeless = open.iter().all(|&digits| digits == all);
        let mut blamed = Vec::new();
        for (&cell, digits) in cells.iter().zip(open) {
            if grid.get(cell).is_some() && (is_hopeless || digits != all) && !blamed.contains(&cell)
            {
                blamed.push(cell);
            }
        }
        if !blamed.is_empty() {
            report(&blamed);
        }
    }

    /// Reports the cells of all the [`breaches`](Self::breaches), without going through each.
    pub fn culprits(&self, cells: &[Cell], grid: &Grid, report: &mut dyn FnMut(Cell)) {
        let Self::Ordered(relation) = self else {
            return self.breaches(cells, grid, &mut |it| it.iter().copied().for_each(&mut *report));
        };
        for (&cell, fitting) in cells.iter().zip(fitting_in_order(relation, cells, grid)) {
            if grid.get(cell).is_some_and(|digit| !fitting.contains(digit)) {
                report(cell);
            }
        }
    }

    /// Takes from each blank the digits that would break it outright.
    pub fn narrow(&self, cells: &[Cell], grid: &Grid, open: &mut [DigitSet]) {
        let mut keep = |place: usize, fits: &dyn Fn(Digit) -> bool| {
            let open = &mut open[cells[place].index()];
            *open = open.iter().filter(|&digit| fits(digit)).collect();
        };
        let places = 0..cells.len();
        let digit_at = |place: usize| grid.get(cells[place]);
        let seen: DigitSet = places.clone().filter_map(digit_at).collect();
        match self {
            Self::Distinct => {
                cells.iter().for_each(|it| open[it.index()] = open[it.index()] - seen)
            }
            Self::Only(digits) => cells.iter().for_each(|cell| open[cell.index()] &= *digits),
            Self::Neighbours(relation) => {
                for place in 1..cells.len() {
                    if let Some(first) = digit_at(place - 1) {
                        keep(place, &|digit| relation.after(first).contains(digit));
                    }
                    if let Some(second) = digit_at(place) {
                        keep(place - 1, &|digit| relation.after(digit).contains(second));
                    }
                }
            }
            Self::Ordered(relation) => {
                let fitting = fitting_in_order(relation, cells, grid);
                cells.iter().zip(fitting).for_each(|(cell, digits)| open[cell.index()] &= digits);
            }
            Self::Sum { weights, total } => {
                let sum = PartSum::of(weights, cells, grid);
                for place in places {
                    keep(place, &|digit| !sum.with(weights[place], digit).misses(*total));
                }
            }
            Self::OneOf(sets) if sets.is_empty() => {}
            Self::OneOf(sets) => {
                let possible = sets.iter().filter(|&&set| seen & set == seen);
                let digits = possible.flat_map(|set| set.iter()).collect();
                cells.iter().for_each(|cell| open[cell.index()] &= digits);
            }
            Self::Table(_) | Self::Automaton(_) | Self::Count(_) | Self::Choice(_) => {
                let mut left = open_in(grid, cells);
                // One that is broken already would leave the blanks nothing.
                if self.filter(&mut left) {
                    for (cell, digits) in cells.iter().zip(left) {
                        open[cell.index()] &= DigitSet::from_bits(digits);
                    }
                }
            }
        }
    }
}

/// Each cell's digit, or every digit for a blank.
fn open_in(grid: &Grid, cells: &[Cell]) -> Vec<u32> {
    let open = |&cell| grid.get(cell).map_or(grid.size().digits(), DigitSet::only).bits();
    cells.iter().map(open).collect()
}

/// For each cell, the digits that are rightly related to all the filled cells before and after it.
fn fitting_in_order(relation: &Relation, cells: &[Cell], grid: &Grid) -> Vec<DigitSet> {
    let mut fitting = Vec::with_capacity(cells.len());
    let mut after_earlier = grid.size().digits();
    for &cell in cells {
        fitting.push(after_earlier);
        grid.get(cell).into_iter().for_each(|digit| after_earlier &= relation.after(digit));
    }
    let mut later = DigitSet::default();
    for (&cell, fitting) in cells.iter().zip(&mut fitting).rev() {
        *fitting = fitting.iter().filter(|&digit| relation.after(digit) & later == later).collect();
        grid.get(cell).into_iter().for_each(|digit| later |= DigitSet::only(digit));
    }
    fitting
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

/// A weighted sum, some of whose cells may be blank.
#[derive(Clone, Copy)]
struct PartSum {
    /// What it comes to if each blank adds as little as it can.
    least: i32,
    blanks: usize,
    largest_digit: i32,
}

impl PartSum {
    fn of(weights: &[i32], cells: &[Cell], grid: &Grid) -> Self {
        let largest_digit = grid.size().get() as i32;
        let least = weights.iter().map(|&weight| weight.min(weight * largest_digit)).sum();
        let filled = cells.iter().zip(weights).filter_map(|(&it, &by)| Some((by, grid.get(it)?)));
        let blank = Self { least, blanks: cells.len(), largest_digit };
        filled.fold(blank, |sum, (weight, digit)| sum.with(weight, digit))
    }

    /// The same with one of its blanks filled.
    fn with(self, weight: i32, digit: Digit) -> Self {
        let more = weight * i32::from(digit.get()) - weight.min(weight * self.largest_digit);
        Self { least: self.least + more, blanks: self.blanks - 1, ..self }
    }

    /// Whether it is already too large, whatever its blanks get, or is complete and too small.
    const fn misses(self, total: i32) -> bool {
        self.least > total || self.least < total && self.blanks == 0
    }
}
