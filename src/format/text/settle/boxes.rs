//! The boxes that a grid's bars and rules draw, where they are not the usual ones.

use super::layout::Layout;
use crate::format::error::{Result, unsupported};
use crate::format::text::find::row::{Columns, Row};
use crate::format::{Record, Style};
use crate::rules::Setting;

/// So many rows may have a bar out of place by a slip. More draw regions.
const MOST_SLIPS: usize = 2;

pub fn as_drawn(record: Record, rows: &[Row], layout: Layout) -> Result<Record> {
    let side = layout.size.get();
    let Some(usual) = layout.size.usual_box() else { return Ok(record) };
    let inner: Columns = (1 << side) - 2;
    let has_bars = |row: &Row| matches!(row.style, Style::Grid | Style::Ss);
    let walls = |row: &Row| row.set_off >> layout.columns.trailing_zeros() & inner;
    let every = |step: usize| (step..side).step_by(step).fold(0, |all: Columns, at| all | 1 << at);
    // The length of the equal parts into which these lines divide a side.
    let step_of =
        |lines: Columns| (2..side).find(|&step| side.is_multiple_of(step) && every(step) == lines);
    let above = |is_drawn: fn(&Row) -> bool| {
        rows.iter().zip(0..).fold(0, |all, (row, at)| all | Columns::from(is_drawn(row)) << at)
            & inner
    };

    let first = walls(&rows[0]);
    let is_regular = rows.iter().all(|row| walls(row) == first);
    let strays = rows.iter().filter(|row| has_bars(row) && walls(row) & !every(usual.1) != 0);
    if !is_regular && strays.count() > MOST_SLIPS {
        return Err(unsupported!("drawn-regions"));
    }
    if usual.0 == usual.1 && side <= 9 {
        return Ok(record);
    }
    let width = step_of(first).filter(|_| is_regular);
    let (tall, has_frames) = ((usual.1, usual.0), above(|row| row.preamble.after_frame) != 0);
    let shape = match (step_of(above(|row| row.preamble.after_gap)), width) {
        (Some(height), Some(width)) if height * width == side => (height, width),
        // One direction alone must be drawn. Spaces or empty lines may be there for ease of reading.
        (None, Some(width)) if width == tall.1 && has_bars(&rows[0]) => tall,
        (Some(height), None) if height == tall.0 && has_frames => tall,
        _ => usual,
    };
    if shape == usual {
        return Ok(record);
    }
    record.under(&Setting::fields([("box", Setting::numbers([shape.0, shape.1]))]))
}
