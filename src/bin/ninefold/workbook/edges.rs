//! Finds the edges of a grid whose outer rows or columns may be empty.
//!
//! Eight filled columns do not say on which side the ninth is, and the wrong side moves the boxes.

use std::ops::Range;

use ninefold::format::{Options, parse_one};
use ninefold::{Count, Limits, Size, Solver};

use super::blocks::{Block, MOST_EMPTY_EDGES, SPACED_SPAN, SPACERS, usual_side};
use super::sheet::{Area, Position, Sheet};

/// Enough for any 9 × 9 puzzle. A wrong placing usually fails at once.
const STEPS_PER_TRIAL: u64 = 20_000;

pub enum Edges {
    /// The grid has these cells and no others.
    Known(Area),
    /// A 9 × 9 grid with empty lines between its boxes.
    Spaced { rows: Vec<usize>, columns: Vec<usize> },
    /// The block is no bare grid. It may have labels, and the reader will tell.
    Other,
    /// Several placings fit equally well.
    Doubtful,
}

/// What speaks for a placing, the weightiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    is_formatted: bool,
    has_one_solution: bool,
    may_have_solution: bool,
    starts_sheet: bool,
}

pub fn find(sheet: &Sheet, block: &Block, options: &Options) -> Edges {
    let Some(side) = side(block, options) else {
        return spaced(sheet, block).unwrap_or(Edges::Other);
    };
    let area = &block.area;
    if area.rows.len() == side && area.columns.len() == side {
        return Edges::Known(area.clone());
    }
    // Where blanks are written out, an empty row is a missing one.
    if area.positions().all(|position| !sheet.text(position).is_empty()) {
        return Edges::Other;
    }
    let is_free = |position| area.contains(position) || sheet.text(position).is_empty();
    let placings = widenings(&area.rows, side).flat_map(|rows| {
        widenings(&area.columns, side).map(move |columns| Area { rows: rows.clone(), columns })
    });
    let mut weighed: Vec<_> = placings
        .filter(|placing| placing.positions().all(is_free))
        .map(|placing| (weigh(sheet, &placing, options), placing))
        .collect();
    weighed.sort_by(|a, b| b.0.cmp(&a.0));
    match &weighed[..] {
        [] => Edges::Other,
        [(best, _), (next, _), ..] if best == next => Edges::Doubtful,
        [(_, placing), ..] => Edges::Known(placing.clone()),
    }
}

fn spaced(sheet: &Sheet, Block { area, .. }: &Block) -> Option<Edges> {
    let without_spacers = |lines: &Range<usize>| {
        let is_spacer =
            |line| lines.len() == SPACED_SPAN && SPACERS.contains(&(line - lines.start));
        Some(Vec::from_iter(lines.clone().filter(|&line| !is_spacer(line))))
            .filter(|it| it.len() == 9)
    };
    let (rows, columns) = (without_spacers(&area.rows)?, without_spacers(&area.columns)?);
    let is_kept = |cell: &Position| rows.contains(&cell.row) && columns.contains(&cell.column);
    let loses_nothing = area.positions().all(|cell| is_kept(&cell) || sheet.text(cell).is_empty());
    loses_nothing.then_some(Edges::Spaced { rows, columns })
}

/// The side that the caller has named, if any.
pub fn named_side(options: &Options) -> Option<usize> {
    options.size.or(options.alphabet.as_ref().map(|alphabet| alphabet.size())).map(Size::get)
}

/// The side of the grid, if the block could be one with nothing around it.
fn side(Block { area, largest_digit }: &Block, options: &Options) -> Option<usize> {
    let (height, width) = (area.rows.len(), area.columns.len());
    let side = named_side(options).or_else(|| {
        let least = height.max(width).max(*largest_digit);
        (least..=usual_side(*largest_digit)).find(|&side| Size::new(side).is_some_and(has_boxes))
    })?;
    // A whole grid of a prime size is left to the reader, which asks for its regions.
    let is_prime_grid = height == width && height == *largest_digit && height < side;
    let fits = |length| (side - MOST_EMPTY_EDGES..=side).contains(&length);
    (fits(height) && fits(width) && !is_prime_grid).then_some(side)
}

fn has_boxes(size: Size) -> bool {
    size.usual_box().is_some()
}

/// Each range of `side` lines that holds these.
fn widenings(lines: &Range<usize>, side: usize) -> impl Iterator<Item = Range<usize>> + use<> {
    (lines.end.saturating_sub(side)..=lines.start).map(move |start| start..start + side)
}

fn weigh(sheet: &Sheet, placing: &Area, options: &Options) -> Evidence {
    let lines =
        placing.rows.clone().map(|row| sheet.line(row, placing.columns.clone(), ".") + "\n");
    let mut solver = Solver::new();
    solver.set_limits(Limits { timeout: None, max_work: Some(STEPS_PER_TRIAL) });
    let count = parse_one(String::from_iter(lines), options).map(|it| solver.check(&it.puzzle));
    Evidence {
        is_formatted: placing.positions().all(|position| sheet.cells.contains_key(&position)),
        has_one_solution: matches!(count, Ok(Ok(Count::Unique(_)))),
        may_have_solution: !matches!(count, Err(_) | Ok(Ok(Count::None))),
        starts_sheet: placing.corner() == Position { row: 0, column: 0 },
    }
}
