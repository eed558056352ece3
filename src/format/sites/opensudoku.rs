//! A game as OpenSudoku saves it: `version: 3`, a line end, and some fields for each cell.
//!
//! A `|` ends each field. A cell's first is its digit, and its last is 1 if a player may change it.
//! Those between are the player's notes and colours, which are left out.

use crate::format::Record;
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::plain::words;
use crate::model::{CELLS, Size};

/// The puzzle and the player's digits, if the data is in this form.
pub fn read(data: &[u8]) -> Option<Result<Record>> {
    let fields = words(data.trim_ascii_start().strip_prefix(b"version:")?, b"| \t\r\n");
    let (&version, fields) = fields.split_first().unwrap_or((&&[][..], &[]));
    Some(match version {
        b"1" | b"2" | b"3" => read_cells(fields, 3),
        b"4" => read_cells(fields, 4),
        b"5" => read_cells(fields, 5),
        _ => Err(unsupported!("opensudoku-version", found = Quoted(&decode(version)))),
    })
}

fn read_cells(fields: &[&[u8]], per_cell: usize) -> Result<Record> {
    let expected = CELLS * per_cell;
    if fields.len() != expected {
        return Err(bad_text!("opensudoku-length", count = fields.len(), expected));
    }
    let mut marks = Vec::new();
    for (cell, fields) in Size::CLASSIC.cells().zip(fields.chunks(per_cell)) {
        marks.push(match fields {
            [b"0", .., b"0" | b"1"] => Mark::Blank,
            [[digit @ b'1'..=b'9'], .., b"0"] => Mark::Given(digit - b'0'),
            [[digit @ b'1'..=b'9'], .., b"1"] => Mark::Entry(digit - b'0'),
            _ => return Err(bad_text!("opensudoku-cell", cell)),
        });
    }
    marks::record_of(&marks)
}
