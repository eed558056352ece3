//! Puts nine rows together, or says why some rows make no grid.

use super::row::Row;
use crate::format::error::{Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::{Record, Style, TextError};

pub fn style(rows: &[Row]) -> Style {
    let is_pencilled = rows.iter().any(|row| row.style == Style::Candidates);
    if is_pencilled { Style::Candidates } else { rows[0].style }
}

pub fn assemble(rows: &[Row], may_mix: bool) -> Result<Record> {
    if let Some(error) = interruption(rows) {
        return Err(error);
    }
    let cells = match (flush_left(rows), inset(rows)) {
        (Ok(cells), Some(others)) if cells != others => {
            return Err(bad_text!(
                "found more than nine columns, and cannot tell which are the grid; \
                 remove the others, or write 0 for a blank"
            ));
        }
        (Ok(cells), _) | (_, Some(cells)) => cells,
        (Err(error), None) => return Err(labelled_fault(rows).unwrap_or(error)),
    };
    // Where a blank is an empty field, a stray delimiter moves cells.
    let mut with_gaps = rows.iter().filter(|row| row.blanks().any(|blank| blank == b' '));
    if let Some(first) = with_gaps.next()
        && let Some(row) = with_gaps.find(|row| row.width != first.width)
    {
        let (found, expected) = (row.width, first.width);
        return Err(bad_text!("found {found} fields, below a row of {expected}").at(row.line));
    }
    marks::assemble(&cells, may_mix).map_err(|(cell, error)| error.at(rows[cell / 9].line))
}

fn flush_left(rows: &[Row]) -> Result<Vec<Mark>> {
    let mut cells = Vec::new();
    for row in rows {
        cells.extend(row.cells.clone()?);
    }
    Ok(cells)
}

fn inset(rows: &[Row]) -> Option<Vec<Mark>> {
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let in_sequence = match (rows[index.saturating_sub(1)].label, row.label) {
            (Some(above), Some(label)) => index == 0 || above < label,
            (above, label) => above == label,
        };
        cells.extend(row.inset.filter(|_| in_sequence)?);
    }
    Some(cells)
}

/// Among labelled rows, the one at fault is the one that does not pass for labelled.
fn labelled_fault(rows: &[Row]) -> Option<TextError> {
    let labelled = rows.iter().filter(|row| row.inset.is_some() && row.cells.is_err()).count();
    let row = rows.iter().find(|row| row.inset.is_none()).filter(|_| labelled > 4)?;
    Some(bad_text!("expected a label and nine cells, as in the other rows").at(row.line))
}

fn interruption(rows: &[Row]) -> Option<TextError> {
    let line = rows.iter().skip(1).find_map(|row| row.lead.prose)?;
    Some(bad_text!("found text within a grid; expected a row of nine cells").at(line))
}

/// The width of rows that agree on one which is not nine.
pub fn other_width(rows: &[Row]) -> Option<usize> {
    let width = rows.first()?.width;
    let agree = rows.iter().all(|row| row.width == width) && rows.iter().any(|r| r.cells.is_err());
    (agree && width != 9 && (4..=25).contains(&width)).then_some(width)
}

pub fn other_size(side: usize) -> TextError {
    match marks::side_of(side) {
        Some(small) => unsupported!(
            "found a {side}×{side} grid, or {side} puzzles of size {small}×{small}; \
             only 9×9 is supported"
        ),
        None => TextError::size(side),
    }
}

/// Why rows that cannot be counted off in nines make no grid.
pub fn fault(rows: &[Row]) -> TextError {
    let count = rows.len();
    let damaged = rows.iter().find(|row| !row.is_readable());
    if let Some(error) = damaged.and_then(|row| row.cells.clone().err()).or(interruption(rows)) {
        error
    } else if count == 1 {
        bad_text!("found one row of nine cells; expected nine rows, or 81 cells")
    } else if count < 9 {
        bad_text!("the grid that starts here has {count} of its 9 rows")
    } else if rows.iter().any(|row| row.doubt.is_some()) {
        bad_text!(
            "found {count} rows from here, and cannot tell which of the empty ones belong to \
             a grid; remove the others, or write 0 for a blank"
        )
    } else {
        bad_text!("found {count} rows from here; expected 9 for each grid")
    }
}
