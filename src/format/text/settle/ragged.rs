//! A Samurai whose gaps are left out, so that its rows have 18, 21 or 9 cells, and 369 in all.

use crate::format::cells::overlap::{self, Boxes, SAMURAI, SAMURAI_SIDE};
use crate::format::cells::token::Token;
use crate::format::error::{Result, bad_text};
use crate::format::record::Sighting;
use crate::format::text::find::row::{LookAlike, Row};
use crate::format::text::leftovers::Leftovers;
use crate::format::{Format, Record, Style, marks};
use crate::model::Grid;

pub const CELLS: usize = 369;
/// Those above the centre grid, which might as well start a grid of 18 × 18.
const FIRST_ROWS: usize = 6;
const WIDTHS: [usize; SAMURAI_SIDE / 3] = [18, 18, 21, 9, 21, 18, 18];

/// Whether a run starts as a Samurai does, perhaps with a slip.
#[inline]
pub fn starts(rows: &[Row]) -> bool {
    // Most runs are ruled out by their first rows.
    if rows.len() <= FIRST_ROWS || rows[..3].iter().all(|row| row.width != WIDTHS[0]) {
        return false;
    }
    let widths = Vec::from_iter(of_cells(rows).take(SAMURAI_SIDE).map(|row| row.width));
    let count = |width| widths.iter().filter(|&&it| it == width).count();
    count(WIDTHS[0]) >= FIRST_ROWS - 1
        && widths.iter().skip(FIRST_ROWS - 1).take(4).any(|&width| width == WIDTHS[2])
        && of_cells(rows).take(FIRST_ROWS).all(|row| !row.has_letter())
}

/// Whether a run that [`starts`] so lacks some rows yet.
pub fn is_short(rows: &[Row]) -> bool {
    of_cells(rows).count() < SAMURAI_SIDE
}

/// Without a size above them, or rules between their bands.
fn of_cells(rows: &[Row]) -> impl Iterator<Item = &Row> {
    let has_dashes = rows
        .iter()
        .take(SAMURAI_SIDE)
        .any(|row| row.look_alike.is_none() && row.tokens().contains(&Token::Blank(b'-')));
    rows.iter().filter(move |row| is_of_cells(row, has_dashes))
}

fn is_of_cells(row: &Row, are_dashes_blanks: bool) -> bool {
    match row.look_alike {
        Some(LookAlike::Divider(b'-')) => are_dashes_blanks && WIDTHS.contains(&row.width),
        Some(LookAlike::Number) => row.width >= WIDTHS[3] - 1,
        _ => true,
    }
}

/// Hands over the puzzles of a run that [`starts`] as one.
pub fn put_rows(mut rows: Vec<Row>, out: &mut Leftovers) {
    let mut preamble = std::mem::take(&mut rows[0].preamble);
    let kept = Vec::from_iter(of_cells(&rows));
    let is_whole = kept.len().is_multiple_of(SAMURAI_SIDE);
    for rows in kept.chunks(if is_whole { SAMURAI_SIDE } else { kept.len() }) {
        let record = check_rows(rows).and_then(|()| read(rows));
        let (style, preamble) = (rows[0].style, std::mem::take(&mut preamble));
        out.put(Format::of(style), record, style, rows[0].line, preamble);
    }
}

/// Hands over a line of [`CELLS`] cells.
pub fn put_line(mut row: Row, out: &mut Leftovers) {
    let preamble = std::mem::take(&mut row.preamble);
    out.put(Format::Line, read(&[&row]), Style::Line, row.line, preamble);
}

fn check_rows(rows: &[&Row]) -> Result<()> {
    if let Some(line) = rows.iter().skip(1).find_map(|row| row.preamble.prose) {
        return Err(bad_text!("text-within-grid").at(line));
    }
    if rows.len() != SAMURAI_SIDE {
        return Err(bad_text!("samurai-rows", count = rows.len()));
    }
    match rows.iter().enumerate().find(|(at, row)| row.width != WIDTHS[at / 3]) {
        Some((at, Row { width, line, .. })) => {
            let (found, expected) = (*width, WIDTHS[at / 3]);
            Err(bad_text!("samurai-row-width", found, expected, row = at + 1).at(*line))
        }
        None => Ok(()),
    }
}

fn read(rows: &[&Row]) -> Result<Record> {
    let (boxes, mut digits) = (Boxes::of(SAMURAI), [0; SAMURAI_SIDE * SAMURAI_SIDE]);
    let cells = (0..digits.len()).filter(|at| boxes.has(at / SAMURAI_SIDE, at % SAMURAI_SIDE));
    let written = rows.iter().flat_map(|row| (0..row.width).map(move |column| (row, column)));
    for (cell, (row, column)) in cells.zip(written) {
        digits[cell] = overlap::digit(row.token(column))
            .ok_or_else(|| marks::no_cell(&row.written(column), 9).at(row.line))?;
    }
    let sighting = Some(Box::new(Sighting::Grids(SAMURAI.into())));
    Ok(Record { sighting, ..Grid::from_bytes(&digits)?.into() })
}
