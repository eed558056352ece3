//! Finds the size of a grid from its rows. They were read as rows of nine, which most are.

use super::row::{LookAlike, Row};
use crate::format::Style;
use crate::format::marks::{Mark, side_of};
use crate::format::short_lines::{ShortLines, Verdict};
use crate::model::Size;

/// The side that most of the rows suggest, if they do not pass for a 9 × 9 grid.
pub fn other(rows: &[Row]) -> Option<usize> {
    let (mut widths, mut filled) = ([0; Size::MAX.get() + 2], 0);
    // For each way to have nine cells among more fields: flush left, after a margin, after a label.
    let (mut ways, mut firm, mut label) = ([0; 3], 0_usize, 0);
    for row in rows.iter().filter(|row| !matches!(row.look_alike, Some(LookAlike::Blank(_)))) {
        filled += 1;
        firm += usize::from(row.look_alike.is_none());
        widths[if row.width < widths.len() { row.width } else { 0 }] += 1;
        ways[0] += usize::from(row.cells.is_ok());
        ways[1] += usize::from(row.inset.is_some() && row.label.is_none());
        ways[2] += usize::from(row.label == Some(label + 1));
        label = row.label.unwrap_or(0);
    }
    let width = (4..widths.len()).find(|&width| widths[width] * 2 > filled)?;
    let has_nine_cells = ways[0].max(ways[1]) + 1 >= filled || ways[2] + 2 >= filled;
    if width > 9 && has_nine_cells && filled > 2 && (firm < filled || !firm.is_multiple_of(width)) {
        return None;
    }
    // Column numbers that are one short go with a label on each row.
    let has_corner = || rows[0].cells.as_ref().is_ok_and(|cells| cells[0] == Mark::EMPTY);
    let mut is_headed = width > 4 && rows.len() >= width && (width != 9 || has_corner());
    for (place, row) in rows.iter().enumerate().take(width) {
        if is_headed {
            let row = row.read_again(width - 1);
            is_headed = match place {
                0 => row.look_alike == Some(LookAlike::Heading),
                1 => row.label.is_some(),
                _ => row.label == Some(label + 1),
            };
            label = row.label.unwrap_or(0);
        }
    }
    Some(width - usize::from(is_headed)).filter(|&side| side != 9 && side <= Size::MAX.get())
}

/// The rows as a grid with this side sees them. Rules and short empty rows are none of its own.
pub fn read_again(rows: &[Row], side: usize) -> Vec<Row> {
    let mut again: Vec<Row> = Vec::new();
    for row in rows {
        let mut new = row.read_again(side);
        if !new.is_readable() && matches!(row.look_alike, Some(LookAlike::Blank(_))) {
            new.look_alike = Some(LookAlike::Blank(0));
        }
        // Column numbers stand above single grids.
        let may_head = rows.len() <= side + 2 && again.iter().all(|row| row.look_alike.is_some());
        new.look_alike.take_if(|look_alike| *look_alike == LookAlike::Heading && !may_head);
        again.push(new);
    }
    again
}

/// Whether rows of this width are puzzles by themselves.
pub fn weigh(rows: &[Row], width: usize) -> Verdict {
    let mut lines = ShortLines::default();
    if let Some(side) = side_of(width) {
        for row in rows.iter().filter(|row| row.style != Style::Grid) {
            row.cells.iter().for_each(|cells| lines.add(cells, side));
        }
    }
    lines.verdict()
}
