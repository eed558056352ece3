//! Cages, and their sums.

use std::ops::RangeInclusive;

use super::GenerateError;
use super::pieces::{Pieces, neighbours, numbers, with_setting};
use super::random::Random;
use crate::logic::Level;
use crate::model::{Cell, Grid};
use crate::rules::{Rules, Setting};

/// The sizes that cages aim at, each as often as it is listed. Small cages make a gentle puzzle.
const SMALL_CAGES: &[usize] = &[2, 2, 2, 2, 2, 2, 2, 3, 3, 3];
const USUAL_CAGES: &[usize] = &[2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5];
const LARGE_CAGES: &[usize] = &[2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5];
const LARGEST_CAGE: usize = 5;
/// How many cuts are tried, for one that leaves no cell alone in its cage.
const MOST_CUTS: usize = 10;
const UNCAGED: usize = u16::MAX as usize;

/// The rules with new cages over this solution, of sizes that suit the ratings.
pub fn with_fresh_cages(
    rules: &Rules,
    solution: &Grid,
    tenths: &RangeInclusive<u8>,
    random: &mut Random,
) -> Result<Rules, GenerateError> {
    let sizes = match (Level::of(*tenths.start()), Level::of(*tenths.end())) {
        (_, Level::Easy | Level::Medium) => SMALL_CAGES,
        (Level::Expert | Level::Extreme, _) => LARGE_CAGES,
        _ => USUAL_CAGES,
    };
    let mut cages = Vec::new();
    for _ in 0..MOST_CUTS {
        let pieces = cut(solution, sizes, random);
        cages = Vec::from_iter((0..rules.size().area()).map(|cage| pieces.cells(cage)));
        cages.retain(|cells| !cells.is_empty());
        if cages.iter().all(|cells| cells.len() > 1) {
            break;
        }
    }
    let list = cages.iter().map(|cells| with_sum(numbers(cells, &Cell::index), solution)).collect();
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
fn cut(solution: &Grid, sizes: &[usize], random: &mut Random) -> Pieces {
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
        for _ in 1..sizes[random.below(sizes.len())] {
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
