//! The cells of a puzzle that takes one line.

use crate::format::error::{Quoted, Result, bad_text};
use crate::format::marks::{self, Mark};
use crate::format::plain::{Text, count, find};
use crate::format::{Record, TextError};
use crate::model::Grid;

pub fn is_rounded(word: &[u8]) -> bool {
    count(word, |byte| byte.is_ascii_alphabetic()) == 1
        && find(word, b"E+").or_else(|| find(word, b"e+")).is_some()
}

pub fn rounded(text: &Text, word: &[u8]) -> TextError {
    bad_text!("rounded", found = Quoted(&text.written(word)))
}

/// One character a cell, or one a candidate.
pub fn read_word(text: &Text, word: &[u8], side: usize) -> Result<Record> {
    if let Some(grid) = word.try_into().ok().and_then(marks::plain_grid) {
        return Ok(Grid::from(grid).into());
    }
    if word.len() == side * side {
        return read_cells(text, &word.chunks(1).collect::<Vec<_>>(), side);
    }
    if is_rounded(word) {
        return Err(rounded(text, word));
    }
    if word.len() != side * side * side {
        return Err(marks::wrong_length(word.len(), side));
    }
    let mut cells = Vec::new();
    for places in word.chunks(side) {
        cells.push(Mark::from_candidates(marks::in_places(places, side).ok_or_else(|| {
            let found = text.written(places);
            bad_text!("bad-candidates", found = Quoted(&found))
        })?));
    }
    marks::record_of(&cells)
}

/// A field for each cell, and perhaps empty fields after them.
pub fn read_fields(text: &Text, tokens: &[&[u8]], side: usize) -> Result<Record> {
    // With an empty field at each end, the cells might as well start one later.
    let area = side * side;
    if tokens.len() > area && tokens[0].is_empty() {
        return Err(bad_text!("line-fields", area, fields = tokens.len()));
    }
    read_cells(text, &tokens[..area], side)
}

pub fn read_cells(text: &Text, tokens: &[&[u8]], side: usize) -> Result<Record> {
    if tokens.len() != side * side {
        return Err(marks::wrong_length(tokens.len(), side));
    }
    let refuse = |token: &[u8]| {
        let (place, cells) = (text.offset(token) + 1, tokens.len());
        let found = Quoted(&text.written(token));
        bad_text!("no-cell-in-line", found, place, cells, expected = marks::cell_symbols(side))
    };
    let mut cells = Vec::new();
    for token in tokens {
        cells.push(Mark::read(token, side).ok_or_else(|| refuse(token))?);
    }
    let may_mix = false;
    marks::assemble(&cells, may_mix).map_err(|(cell, error)| match cells[cell] {
        Mark::Blank(b'0') => error,
        _ => refuse(tokens[cell]),
    })
}
