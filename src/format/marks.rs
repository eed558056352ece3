//! What a written cell means, in every family of formats.

use super::alphabet::{digit, symbol};
use super::error::{Quoted, Result, bad_text};
use super::plain::number;
use super::{Record, TextError};
use crate::message::{Message, message};
use crate::model::{CELLS, ClassicGrid, DigitSet, Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Given(u8),
    /// A given of two figures, such as `12`, which among pencil marks would be two candidates.
    Number(u8),
    /// With the character that it was written as, or a space.
    Blank(u8),
    /// A player's digit.
    Entry(u8),
    Open(DigitSet),
}

pub const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'_' | b'*' | b'-' | b'x' | b'X' | b'?')
}

/// Whether it is a cell of a 9 × 9 grid.
pub const fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

/// A letter that is a blank only in a grid which has no other kind.
pub const fn is_odd_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() && !is_blank(byte)
}

impl Mark {
    pub const EMPTY: Self = Self::Blank(b' ');

    pub fn read(token: &[u8], side: usize) -> Option<Self> {
        match *token {
            [] => Some(Self::EMPTY),
            [byte] => digit(byte, side).map(Self::Given).or_else(|| {
                let is_letter = byte.is_ascii_alphabetic();
                (if is_letter { side <= 9 } else { is_blank(byte) }).then_some(Self::Blank(byte))
            }),
            // "5.0" is what a data frame with gaps makes of 5.
            [b'0'..=b'9', b'.', b'0'] => Self::read(&token[..1], side),
            [b'1' | b'2', _, b'.', b'0'] if side > 9 => Self::read(&token[..2], side),
            [b'0', unit @ b'0'..=b'9'] if side > 9 => Self::read(&[unit], side),
            [b'.', b'.'] | [b'-', b'-'] | [b'_', b'_'] if side > 9 => Some(Self::Blank(token[0])),
            [b'1' | b'2', _] if number(token).is_some_and(|number| number <= side) => {
                number(token).map(|number| Self::Number(number as u8))
            }
            [b'u', byte] => digit(byte, side).map(Self::Entry),
            [b'(', ref digits @ .., b')'] => listed(digits, side).map(Self::Open),
            _ => {
                let placed = in_places(token, side).filter(|set| !set.is_empty());
                placed.or_else(|| listed(token, side)).map(Self::from_candidates)
            }
        }
    }

    /// A lone candidate is a given.
    pub fn from_candidates(set: DigitSet) -> Self {
        match set.first() {
            Some(digit) if set.len() == 1 => Self::Given(digit.get()),
            _ => Self::Open(set),
        }
    }

    /// The digit of a given, and else 0.
    pub const fn given(self) -> u8 {
        if let Self::Given(digit) | Self::Number(digit) = self { digit } else { 0 }
    }
}

/// Digits without repeats, as in `258`. Letters are capitals, or many a word would be a cell.
fn listed(digits: &[u8], side: usize) -> Option<DigitSet> {
    let bits = digits.iter().try_fold(0, |bits, &byte| {
        let bit = 1 << (digit(byte, side)? - 1);
        (bits & bit == 0 && byte < b'a').then_some(bits | bit)
    });
    bits.map(DigitSet::from_bits)
}

/// A character for each digit, with each in its own place, as in `.2..5..8.`.
pub fn in_places(places: &[u8], side: usize) -> Option<DigitSet> {
    if places.len() != side {
        return None;
    }
    let mut bits = 0;
    for (place, &byte) in places.iter().enumerate() {
        if byte == symbol(place as u8 + 1) {
            bits |= 1 << place;
        } else if !is_blank(byte) {
            return None;
        }
    }
    Some(DigitSet::from_bits(bits))
}

/// The commonest form, digits and dots, without a branch for each cell.
pub fn plain_grid(text: &[u8; CELLS]) -> Option<ClassicGrid> {
    let mut cells = [0; CELLS];
    let mut highest = 0;
    for (cell, &byte) in cells.iter_mut().zip(text) {
        *cell = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        highest = highest.max(*cell);
    }
    (highest <= 9).then_some(ClassicGrid(cells))
}

/// The side of the grid that has this many cells.
pub fn side_of(cells: usize) -> Option<usize> {
    Size::with_area(cells).map(Size::get)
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

/// Puts the marks of a whole grid together. An error comes with the cell at fault.
///
/// Pencil marks leave no cell blank, so `12` in a grid with blanks is a slip, unless `may_mix`.
pub fn assemble(marks: &[Mark], may_mix: bool) -> std::result::Result<Record, (usize, TextError)> {
    let size = Size::with_area(marks.len()).ok_or_else(|| (0, wrong_length(marks.len(), 9)))?;
    let (mut blanks, mut has_numbers) = (0, false);
    for mark in marks {
        blanks += usize::from(matches!(mark, Mark::Blank(_)));
        has_numbers |= matches!(mark, Mark::Number(_));
    }
    let mut record = Record::from(Grid::empty(size));
    let mut candidates = Vec::new();
    let mut checked_blank = None;
    for (cell, &mark) in marks.iter().enumerate() {
        let slip = |found: &str| Err((cell, no_cell(found, size.get())));
        match mark {
            Mark::Given(digit) | Mark::Number(digit) => {
                record.puzzle.givens_mut().bytes_mut()[cell] = digit;
            }
            Mark::Entry(digit) => {
                let entries = record.entries.get_or_insert_with(|| Box::new(Grid::empty(size)));
                entries.bytes_mut()[cell] = digit;
            }
            Mark::Open(set) if has_numbers || (blanks > 0 && !may_mix) => {
                return slip(&digits_of(set));
            }
            Mark::Open(set) if set != size.digits() => {
                candidates.resize(marks.len(), size.digits());
                candidates[cell] = set;
            }
            // Beside other blanks, a letter is a slip, and a 0 above 9 × 9 may be a digit.
            Mark::Blank(byte)
                if (is_odd_letter(byte) || (byte == b'0' && size.get() > 9))
                    && checked_blank != Some(byte) =>
            {
                let is_plausible = byte == b'0' || (2..marks.len()).contains(&blanks);
                if marks.iter().filter(|&&other| other == mark).count() < blanks || !is_plausible {
                    if byte == b'0' {
                        return Err((cell, bad_text!("zero-among-blanks")));
                    }
                    return slip(char::from(byte).encode_utf8(&mut [0; 4]));
                }
                checked_blank = Some(byte);
            }
            _ => {}
        }
    }
    if !candidates.is_empty() {
        record.puzzle.set_candidates(Some(candidates.into()));
    }
    Ok(record)
}

/// [`assemble`], for formats whose marks cannot be slips of the hand.
pub fn record_of(marks: &[Mark]) -> Result<Record> {
    assemble(marks, true).map_err(|(_, error)| error)
}

pub fn digits_of(set: DigitSet) -> String {
    set.iter().map(|digit| char::from(symbol(digit.get()))).collect()
}
