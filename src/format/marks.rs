//! What a cell holds, in every family of formats, and the puzzle that such cells make.

use super::alphabet::symbol;
use super::error::{Quoted, Result, bad_text};
use super::{Record, TextError};
use crate::message::{Message, message};
use crate::model::{CELLS, ClassicGrid, DigitSet, Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Given(u8),
    Blank,
    /// A player's digit.
    Entry(u8),
    Open(DigitSet),
}

impl Mark {
    /// A lone candidate is a given.
    pub fn from_candidates(set: DigitSet) -> Self {
        match set.first() {
            Some(digit) if set.len() == 1 => Self::Given(digit.get()),
            _ => Self::Open(set),
        }
    }
}

pub const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'_' | b'*' | b'-' | b'x' | b'X' | b'?')
}

/// Whether it is a cell of a 9 × 9 grid.
pub const fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

/// The commonest form, digits with either dots or zeros, without a branch for each cell.
pub fn plain_grid(text: &[u8; CELLS]) -> Option<ClassicGrid> {
    let mut cells = [0; CELLS];
    let (mut highest, mut has_dot, mut has_zero) = (0, false, false);
    for (cell, &byte) in cells.iter_mut().zip(text) {
        *cell = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        highest = highest.max(*cell);
        has_dot |= byte == b'.';
        has_zero |= byte == b'0';
    }
    (highest <= 9 && !(has_dot && has_zero)).then_some(ClassicGrid(cells))
}

pub fn wrong_length(found: usize, side: usize) -> TextError {
    bad_text!("line-length", found, expected = side * side)
}

pub fn no_cell(found: &str, side: usize) -> TextError {
    bad_text!("no-cell", found = Quoted(found), expected = cell_symbols(side))
}

pub fn cell_symbols(side: usize) -> Message {
    message!(if side > 9 { "cell-symbols.large" } else { "cell-symbols" }, side)
}

/// The puzzle of as many marks as some size has cells.
pub fn record_of(marks: &[Mark]) -> Result<Record> {
    let size = Size::with_area(marks.len()).ok_or_else(|| wrong_length(marks.len(), 9))?;
    Ok(record(size, marks))
}

pub fn record(size: Size, marks: &[Mark]) -> Record {
    let mut record = Record::from(Grid::empty(size));
    let mut candidates = Vec::new();
    for (cell, &mark) in marks.iter().enumerate() {
        match mark {
            Mark::Given(digit) => record.puzzle.givens_mut().bytes_mut()[cell] = digit,
            Mark::Entry(digit) => {
                let entries = record.entries.get_or_insert_with(|| Box::new(Grid::empty(size)));
                entries.bytes_mut()[cell] = digit;
            }
            Mark::Open(set) if set != size.digits() => {
                candidates.resize(marks.len(), size.digits());
                candidates[cell] = set;
            }
            Mark::Open(_) | Mark::Blank => {}
        }
    }
    if !candidates.is_empty() {
        record.puzzle.set_candidates(Some(candidates.into()));
    }
    record
}

pub fn digits_of(set: DigitSet) -> String {
    set.iter().map(|digit| char::from(symbol(digit.get()))).collect()
}
