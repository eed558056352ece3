//! The cells of a puzzle that takes one line.

use crate::format::cells::characters::Text;
use crate::format::cells::symbols::{self, Pencil};
use crate::format::cells::token::{Token, in_places};
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::marks::{self, Mark};
use crate::format::plain::{count, find};
use crate::format::{Record, TextError};
use crate::model::{Grid, Size};

/// Whether it is what a spreadsheet makes of a long number.
pub fn is_rounded(word: &[u8]) -> bool {
    count(word, |byte| byte.is_ascii_alphabetic()) == 1
        && find(word, b"E+").or_else(|| find(word, b"e+")).is_some()
}

pub fn rounded(text: &Text, word: &[u8]) -> TextError {
    bad_text!("rounded", found = Quoted(&text.written(word)))
}

/// One character a cell, or one a candidate.
pub fn read(text: &Text, word: &[u8], size: Size) -> Result<Record> {
    if let Some(grid) = word.try_into().ok().and_then(marks::plain_grid) {
        return Ok(Grid::from(grid).into());
    }
    if word.len() == size.area() {
        return read_cells(text, &Vec::from_iter(word.chunks(1)), size);
    }
    if is_rounded(word) {
        return Err(rounded(text, word));
    }
    if word.len() != size.area() * size.get() {
        return Err(marks::wrong_length(word.len(), size.get()));
    }
    let read_places = |places| {
        let refuse = || bad_text!("bad-candidates", found = Quoted(&text.written(places)));
        in_places(places).map(Mark::from_candidates).ok_or_else(refuse)
    };
    marks::record_of(&word.chunks(size.get()).map(read_places).collect::<Result<Vec<_>>>()?)
}

/// A field for each cell, and perhaps empty fields after them.
pub fn read_fields(text: &Text, fields: &[&[u8]], size: Size) -> Result<Record> {
    // With an empty field at each end, the cells might as well start one later.
    let area = size.area();
    if fields.len() > area && fields[0].is_empty() {
        return Err(bad_text!("line-fields", area, fields = fields.len()));
    }
    read_cells(text, &fields[..area], size)
}

fn read_cells(text: &Text, words: &[&[u8]], size: Size) -> Result<Record> {
    let tokens = Vec::from_iter(words.iter().map(|word| Token::read(word)));
    symbols::read(&tokens, size, Pencil::WithoutBlanks).map_err(|misfit| {
        let word = words[misfit.cell()];
        misfit.error_in_line(&text.written(word), text.offset(word) + 1, size)
    })
}
