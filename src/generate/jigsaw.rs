//! Fresh regions, made together with a solution.
//!
//! Most random layouts of a large grid have no solution, or hide it well. So a layout is stirred
//! only as far as the solver can still fill it, and from there on by trades that keep its solution.

use super::GenerateError;
use super::budget::Budget;
use super::filling::{complete, full_grid};
use super::pieces::{Pieces, neighbours, with_setting};
use super::random::Random;
use crate::model::{Grid, Rules, Setting, Size};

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
            let trades = size.area() * TRADES;
            for traded in 0..2 * trades {
                budget.charge(TRADE_STEPS)?;
                let is_kept = trade(&mut regions, Some(&full), random);
                if is_kept && traded >= trades && !has_rectangle(&regions) {
                    break;
                }
            }
            if !has_rectangle(&regions) {
                return Ok((with_regions(rules, &regions)?, full));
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
    let is_kept = is_connected(regions, ours) && is_connected(regions, theirs);
    if !is_kept {
        regions.set(given, ours);
        regions.set(taken, theirs);
    }
    is_kept
}

fn is_connected(regions: &Pieces, region: usize) -> bool {
    let mut reached = regions.cells(region);
    reached.truncate(1);
    let mut next = 0;
    while let Some(&cell) = reached.get(next) {
        for other in neighbours(cell) {
            if regions.of(other) == region && !reached.contains(&other) {
                reached.push(other);
            }
        }
        next += 1;
    }
    reached.len() == regions.size.get()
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
    let numbers = regions.size.cells().map(|cell| regions.of(cell));
    with_setting(rules, "regions", Setting::numbers(numbers))
}
