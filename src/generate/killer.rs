//! Cages and their sums, chosen to need no givens where that can be had.

use super::GenerateError;
use super::budget::Budget;
use super::pieces::{Pieces, neighbours, numbers, with_setting};
use super::random::Random;
use crate::model::{Cell, Grid, Puzzle, Rules, Setting};
use crate::solve::Count;

/// The sizes that cages aim at, each as often as it is listed.
const CAGE_SIZES: [u8; 12] = [2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5];
const LARGEST_CAGE: usize = 5;
const UNCAGED: usize = u16::MAX as usize;
/// Cages that take the solver longer would be too hard for a person.
const STEPS_PER_CELL: u64 = 250;
const MOST_CUTS: usize = 30;
/// Above this size, cages alone are too hard to solve.
pub const LARGEST_WITHOUT_GIVENS: usize = 9;

/// The rules with fresh cages over this solution, and whether it is known to be their only one.
pub fn fresh_cages(
    rules: &Rules,
    solution: &Grid,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Rules, bool), GenerateError> {
    let size = rules.size();
    let mut cages = Pieces::new(size, &|_| UNCAGED);
    let mut cuts = 0;
    loop {
        cover(&mut cages, solution, random);
        let mut list = Vec::new();
        for first in size.cells().filter(|&cell| cages.of(cell) == cell.index()) {
            let cells = cages.cells(first.index());
            list.push(with_sum(numbers(&cells, &Cell::index), solution));
        }
        let caged = with_setting(rules, "cages", Setting::List(list))?;
        cuts += 1;
        if size.get() > LARGEST_WITHOUT_GIVENS || cuts == MOST_CUTS {
            return Ok((caged, false));
        }
        let culprit = match count_without_givens(&caged, budget)? {
            Some(Count::Unique(_)) => return Ok((caged, true)),
            Some(Count::Multiple(other)) => {
                random.cell(size, &|cell| other.get(cell) != solution.get(cell))
            }
            _ => None,
        };
        // Cut again around a cell that is in doubt, or with none to blame, everywhere.
        let is_doomed = |cell| {
            let cage = cages.of(cell);
            culprit.is_none_or(|culprit| cages.of(culprit) == cage || cages.touches(culprit, cage))
        };
        cages = Pieces::new(size, &|cell| if is_doomed(cell) { UNCAGED } else { cages.of(cell) });
    }
}

/// The rules with the sum of this solution on each cage, and whether it is known to be their only
/// one. Rules without cages stay as they are.
pub fn own_cages(
    rules: &Rules,
    solution: &Grid,
    budget: &mut Budget,
) -> Result<(Rules, bool), GenerateError> {
    let Some(Setting::List(cages)) = rules.settings().get("cages") else {
        return Ok((rules.clone(), false));
    };
    let mut list = Vec::new();
    for cage in cages {
        list.push(with_sum(cage.get("cells").unwrap_or(cage).clone(), solution));
    }
    let summed = with_setting(rules, "cages", Setting::List(list))?;
    let count = count_without_givens(&summed, budget)?;
    Ok((summed, matches!(count, Some(Count::Unique(_)))))
}

#[inline(never)]
fn count_without_givens(
    rules: &Rules,
    budget: &mut Budget,
) -> Result<Option<Count>, GenerateError> {
    let size = rules.size();
    let bare = Puzzle::new(Grid::empty(size), rules.clone());
    budget.charge(size.area())?;
    budget.attempt(size.area() as u64 * STEPS_PER_CELL, |solver| solver.check(&bare))
}

/// Puts every uncaged cell in a cage, which is numbered by one of its cells.
fn cover(cages: &mut Pieces, solution: &Grid, random: &mut Random) {
    let size = cages.size;
    let largest = size.get().min(LARGEST_CAGE);
    let fits = |cages: &Pieces, cell: Cell, cage: usize| {
        let cells = cages.cells(cage);
        cells.len() < largest && cells.iter().all(|&it| solution.get(it) != solution.get(cell))
    };
    for first in size.cells() {
        if cages.of(first) != UNCAGED {
            continue;
        }
        let cage = first.index();
        cages.set(first, cage);
        for _ in 1..CAGE_SIZES[random.below(CAGE_SIZES.len())] {
            let next = random.cell(size, &|cell| {
                cages.of(cell) == UNCAGED && cages.touches(cell, cage) && fits(cages, cell, cage)
            });
            next.into_iter().for_each(|cell| cages.set(cell, cage));
        }
        // A cage of one cell is a given in disguise, so it joins a neighbour if it can.
        if cages.cells(cage).len() == 1 {
            let host = random.cell(size, &|cell| {
                neighbours(first).contains(&cell) && fits(cages, first, cages.of(cell))
            });
            host.into_iter().for_each(|cell| cages.set(first, cages.of(cell)));
        }
    }
}

/// The cage on a list of cells' numbers.
#[inline(never)]
fn with_sum(cells: Setting, solution: &Grid) -> Setting {
    let mut sum = 0;
    if let Setting::List(numbers) = &cells {
        for number in numbers {
            let &Setting::Number(cell) = number else { continue };
            sum += usize::from(solution.as_bytes()[cell]);
        }
    }
    Setting::Fields(vec![("cells".into(), cells), ("sum".into(), Setting::Number(sum))])
}
