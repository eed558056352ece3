//! Puts rows together, or says why some rows make no grid.

use super::row::Row;
use crate::format::error::{Result, bad_text};
use crate::format::marks::{self, Mark};
use crate::format::{Record, Style, TextError};

pub fn style(rows: &[Row]) -> Style {
    let is_pencilled = rows.iter().any(|row| row.style == Style::Candidates);
    if is_pencilled { Style::Candidates } else { rows[0].style }
}

pub fn assemble(rows: &[Row], may_mix: bool) -> Result<Record> {
    let side = rows.len();
    if let Some(error) = interruption(rows) {
        return Err(error);
    }
    let cells = match (flush_left(rows), inset(rows)) {
        (Ok(cells), Some(others)) if cells != others => {
            return Err(bad_text!("extra-columns", side));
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
        return Err(bad_text!("uneven-fields", found, expected).at(row.line));
    }
    marks::assemble(&cells, may_mix).map_err(|(cell, error)| error.at(rows[cell / side].line))
}

fn flush_left(rows: &[Row]) -> Result<Vec<Mark>> {
    let mut cells = Vec::new();
    for row in rows {
        cells.extend_from_slice(row.cells.as_ref().map_err(TextError::clone)?);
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
        cells.extend_from_slice(row.inset.as_ref().filter(|_| in_sequence)?);
    }
    Some(cells)
}

/// Among labelled rows, the one at fault is the one that does not pass for labelled.
fn labelled_fault(rows: &[Row]) -> Option<TextError> {
    let labelled = rows.iter().filter(|row| row.inset.is_some() && row.cells.is_err()).count();
    let row = rows.iter().find(|row| row.inset.is_none()).filter(|_| labelled * 2 > rows.len())?;
    Some(bad_text!("row-unlabelled", side = rows.len()).at(row.line))
}

fn interruption(rows: &[Row]) -> Option<TextError> {
    let line = rows.iter().skip(1).find_map(|row| row.preamble.prose)?;
    Some(bad_text!("text-within-grid").at(line))
}

/// Why rows that cannot be counted off into grids with this side make none.
pub fn fault(rows: &[Row], side: usize) -> TextError {
    let count = rows.len();
    let damaged = rows.iter().find(|row| !row.is_readable());
    if let Some(error) = damaged.and_then(|row| row.cells.clone().err()).or(interruption(rows)) {
        error
    } else if count == 1 {
        bad_text!("one-row", side, cells = side * side)
    } else if count < side {
        bad_text!(if side == 9 { "few-rows" } else { "few-rows-large" }, count, side)
    } else if rows.iter().any(|row| row.look_alike.is_some()) {
        bad_text!("unclear-empty-rows", count)
    } else {
        bad_text!("rows-left-over", count, side)
    }
}
