//! Fresh regions, made together with a solution.
//!
//! Most random layouts of a large grid have no solution, or hide it well. So a layout is stirred
//! only as far as the solver can still fill it, and from there on by trades that keep its solution.

use super::GenerateError;
use super::budget::Budget;
use super::filling::{complete, full_grid};
use super::pieces::{Pieces, cells_where, neighbours, numbers, with_setting};
use super::random::Random;
use crate::model::{Cell, Grid, Size};
use crate::rules::Rules;

/// For each cell, the trades that are tried before the grid is filled, and after.
const STIRS: usize = 16;
const TRADES: usize = 4;
/// Above this size, a layout that is stirred more than a third as much is slow to fill.
const LARGEST_WELL_STIRRED: usize = 13;
const FILLING_STEPS_PER_CELL: u64 = 500;
const TRADE_STEPS: usize = 1;
/// Each try has up to so many scattered digits, for variety.
const MOST_DIGITS: usize = 6;
/// After this many layouts, the other rules are checked for a solution of their own.
const TRIES_BEFORE_DOUBT: usize = 8;

/// The rules with regions that are connected and no rectangles, and a solution.
pub fn jigsaw(
    rules: &Rules,
    random: &mut Random,
    budget: &mut Budget,
) -> Result<(Rules, Grid), GenerateError> {
    let size = rules.size();
    let mut tries = 0;
    while !budget.is_spent() {
        let mut regions = blocks(size);
        let stirs = size.area() * if size.get() > LARGEST_WELL_STIRRED { STIRS / 3 } else { STIRS };
        // Layouts that are nearer to boxes suit other rules more often.
        for _ in 0..stirs >> random.below(tries.min(TRIES_BEFORE_DOUBT)) {
            budget.charge(TRADE_STEPS)?;
            trade(&mut regions, None, random);
        }
        let steps = size.area() as u64 * FILLING_STEPS_PER_CELL;
        let digits = MOST_DIGITS >> random.below(tries.min(4));
        if let Some(Some(full)) =
            complete(&with_regions(rules, &regions)?, digits, steps, random, budget)?
        {
            // Trading goes on until a moment when no region is a rectangle.
            let trades = size.area() * TRADES;
            for traded in 0..3 * trades {
                budget.charge(TRADE_STEPS)?;
                let is_kept = trade(&mut regions, Some(&full), random);
                if (traded == trades || is_kept && traded > trades) && !has_rectangle(&regions) {
                    return Ok((with_regions(rules, &regions)?, full));
                }
            }
        }
        tries += 1;
        if tries == TRIES_BEFORE_DOUBT {
            // Rows as regions demand nothing.
            let rows = Pieces::new(size, &|cell| cell.row());
            full_grid(&with_regions(rules, &rows)?, random, budget)?;
        }
    }
    Err(GenerateError::NoGrid)
}

/// The usual boxes, or for a prime size the like: bands of rows, each cut up from left to right.
fn blocks(size: Size) -> Pieces {
    let side = size.get();
    let bands = size.usual_box().map_or(side / 3 + usize::from(side < 9), |(_, columns)| columns);
    let top_of = |band: usize| (band * side).div_ceil(bands);
    Pieces::new(size, &|cell| {
        let band = cell.row() * bands / side;
        let (top, height) = (top_of(band), top_of(band + 1) - top_of(band));
        top + (cell.column() * height + cell.row() - top) / side
    })
}

/// Tries to have two regions exchange a cell each, and stay connected. With a solution, the cells
/// hold the same digit, so that it stays one.
fn trade(regions: &mut Pieces, solution: Option<&Grid>, random: &mut Random) -> bool {
    let size = regions.size;
    let Some(given) = size.cell(random.below(size.area())) else { return false };
    let (ours, theirs) = (regions.of(given), regions.of(neighbours(given)[random.below(4)]));
    if ours == theirs {
        return false;
    }
    let Some(taken) = random.cell(size, &|cell| {
        regions.of(cell) == theirs
            && regions.touches(cell, ours)
            && solution.is_none_or(|full| full.get(cell) == full.get(given))
    }) else {
        return false;
    };
    regions.set(given, theirs);
    regions.set(taken, ours);
    let is_kept = is_connected(regions, given) && is_connected(regions, taken);
    if !is_kept {
        regions.set(given, ours);
        regions.set(taken, theirs);
    }
    is_kept
}

/// Whether the whole of a cell's region can be reached from it.
fn is_connected(regions: &Pieces, cell: Cell) -> bool {
    fn erase(regions: &mut Pieces, cell: Cell, region: usize) -> usize {
        if regions.of(cell) != region {
            return 0;
        }
        regions.set(cell, regions.size.get());
        1 + neighbours(cell).into_iter().map(|next| erase(regions, next, region)).sum::<usize>()
    }
    erase(&mut regions.clone(), cell, regions.of(cell)) == regions.size.get()
}

fn has_rectangle(regions: &Pieces) -> bool {
    let side = regions.size.get();
    (0..side).any(|region| {
        let (mut rows, mut columns) = (0_u32, 0_u32);
        for cell in regions.cells(region) {
            rows |= 1 << cell.row();
            columns |= 1 << cell.column();
        }
        rows.count_ones() * columns.count_ones() == side as u32
    })
}

fn with_regions(rules: &Rules, regions: &Pieces) -> Result<Rules, GenerateError> {
    let cells = cells_where(regions.size, &|_| true);
    with_setting(rules, "regions", numbers(&cells, &|cell| regions.of(cell)))
}
