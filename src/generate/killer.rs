//! Cages, and their sums.

use super::GenerateError;
use super::pieces::{Pieces, neighbours, numbers, with_setting};
use super::random::Random;
use crate::model::{Cell, Grid};
use crate::rules::{Rules, Setting};

/// The sizes that cages aim at, each as often as it is listed.
const CAGE_SIZES: [u8; 12] = [2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5];
const LARGEST_CAGE: usize = 5;
const UNCAGED: usize = u16::MAX as usize;

/// The rules with new cages over this solution.
pub fn with_fresh_cages(
    rules: &Rules,
    solution: &Grid,
    random: &mut Random,
) -> Result<Rules, GenerateError> {
    let cages = cut(solution, random);
    let mut list = Vec::new();
    for cage in 0..rules.size().area() {
        let cells = cages.cells(cage);
        if !cells.is_empty() {
            list.push(with_sum(numbers(&cells, &Cell::index), solution));
        }
    }
    with_setting(rules, "cages", Setting::List(list))
}

/// The rules with the sums of this solution on their own cages, if they have any.
pub fn with_sums(rules: &Rules, solution: &Grid) -> Result<Rules, GenerateError> {
    let mut list = Vec::new();
    if let Some(Setting::List(cages)) = rules.settings().get("cages") {
        for cage in cages {
            list.push(with_sum(cage.get("cells").unwrap_or(cage).clone(), solution));
        }
    }
    with_setting(rules, "cages", Setting::List(list))
}

/// Covers the grid with cages, each numbered by the cell that it grew from.
fn cut(solution: &Grid, random: &mut Random) -> Pieces {
    let size = solution.size();
    let mut cages = Pieces::new(size, &|_| UNCAGED);
    let largest = size.get().min(LARGEST_CAGE);
    let fits = |cages: &Pieces, cell: Cell, cage: usize| {
        let cells = cages.cells(cage);
        cells.len() < largest && cells.iter().all(|&it| solution.get(it) != solution.get(cell))
    };
    let exists = |cell: Cell| solution.get(cell).is_some();
    for first in size.cells().filter(|&cell| exists(cell)) {
        if cages.of(first) != UNCAGED {
            continue;
        }
        let cage = first.index();
        cages.set(first, cage);
        for _ in 1..CAGE_SIZES[random.below(CAGE_SIZES.len())] {
            let next = random.cell(size, &|cell| {
                exists(cell)
                    && cages.of(cell) == UNCAGED
                    && cages.touches(cell, cage)
                    && fits(&cages, cell, cage)
            });
            next.into_iter().for_each(|cell| cages.set(cell, cage));
        }
        // A cage of one cell is a given in disguise, so it joins a neighbour if it can.
        if cages.cells(cage).len() == 1 {
            let host = random.cell(size, &|cell| {
                exists(cell)
                    && neighbours(first).contains(&cell)
                    && fits(&cages, first, cages.of(cell))
            });
            host.into_iter().for_each(|cell| cages.set(first, cages.of(cell)));
        }
    }
    cages
}

/// The cage on a list of cells' numbers.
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
