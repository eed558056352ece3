//! What a written cell means, in every family of formats.

use super::error::{Quoted, Result, bad_text};
use super::{Record, TextError};
use crate::model::Size;
use crate::model::{CELLS, DigitSet, Grid};

/// The length of the form that has a character for each candidate.
pub const CANDIDATES: usize = CELLS * 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Given(u8),
    /// With the character that it was written as, or a space.
    Blank(u8),
    /// A player's digit.
    Entry(u8),
    Open(DigitSet),
}

pub const fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'_' | b'*' | b'-' | b'x' | b'X' | b'?')
}

pub const fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

/// A letter that is a blank only in a grid which has no other kind.
pub const fn is_odd_letter(byte: u8) -> bool {
    byte.is_ascii_alphabetic() && !is_blank(byte)
}

impl Mark {
    pub const EMPTY: Self = Self::Blank(b' ');

    #[inline(never)]
    pub fn read(token: &[u8]) -> Option<Self> {
        match *token {
            [] => Some(Self::EMPTY),
            // "5.0" is what a data frame with gaps makes of 5.
            [digit @ b'1'..=b'9'] | [digit @ b'1'..=b'9', b'.', b'0'] => {
                Some(Self::Given(digit - b'0'))
            }
            [b'0', b'.', b'0'] => Some(Self::Blank(b'0')),
            [byte] => (is_blank(byte) || is_odd_letter(byte)).then_some(Self::Blank(byte)),
            [b'u', digit @ b'1'..=b'9'] => Some(Self::Entry(digit - b'0')),
            [b'(', ref digits @ .., b')'] => listed(digits).map(Self::Open),
            _ => {
                let placed = || in_places(token).filter(|set| !set.is_empty());
                placed().or_else(|| listed(token)).map(Self::from_candidates)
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
}

/// Digits without repeats, as in `258`.
pub fn listed(digits: &[u8]) -> Option<DigitSet> {
    let bits = digits.iter().try_fold(0, |bits, &digit| {
        let bit = matches!(digit, b'1'..=b'9').then(|| 1 << (digit - b'1'))?;
        (bits & bit == 0).then_some(bits | bit)
    });
    bits.map(DigitSet::from_bits)
}

/// Nine characters with each digit in its own place, as in `.2..5..8.`.
pub fn in_places(nine: &[u8]) -> Option<DigitSet> {
    let mut bits = 0;
    for (place, &byte) in <&[u8; 9]>::try_from(nine).ok()?.iter().enumerate() {
        if byte == b'1' + place as u8 {
            bits |= 1 << place;
        } else if !is_blank(byte) {
            return None;
        }
    }
    Some(DigitSet::from_bits(bits))
}

/// The commonest form, digits and dots, without a branch for each cell.
pub fn plain_grid(text: &[u8; CELLS]) -> Option<Grid> {
    let mut cells = [0; CELLS];
    let mut highest = 0;
    for (cell, &byte) in cells.iter_mut().zip(text) {
        *cell = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
        highest = highest.max(*cell);
    }
    (highest <= 9).then(|| Grid::from(crate::model::ClassicGrid(cells)))
}

/// The side of the grid that has this many cells.
pub fn side_of(cells: usize) -> Option<usize> {
    (4..=25).find(|side| side * side == cells)
}

/// Why one character a cell makes no 9 × 9 puzzle: it is another size, or it is damaged.
pub fn wrong_length(cells: &[u8]) -> TextError {
    let fits = |side: &usize| {
        let value = |byte: u8| char::from(byte).to_digit(36).map(|value| value as usize);
        cells.iter().all(|&byte| is_blank(byte) || value(byte).is_some_and(|value| value <= *side))
    };
    match side_of(cells.len()).filter(fits) {
        Some(side) => TextError::size(side),
        None => bad_text!("found {} cells; expected 81 for a puzzle on one line", cells.len()),
    }
}

pub fn no_cell(found: &str) -> TextError {
    bad_text!("found {} as a cell; expected a digit, or 0 or \".\" for a blank", Quoted(found))
}

/// Puts 81 marks together. An error comes with the cell at fault.
///
/// Pencil marks leave no cell blank, so `12` in a grid with blanks is a slip, unless `may_mix`.
#[inline(never)]
pub fn assemble(marks: &[Mark], may_mix: bool) -> std::result::Result<Record, (usize, TextError)> {
    let blanks = marks.iter().filter(|mark| matches!(mark, Mark::Blank(_))).count();
    let (mut givens, mut entries) = ([0; CELLS], [0; CELLS]);
    let mut candidates = [Size::CLASSIC.digits(); CELLS];
    let mut blank_letter = None;
    for (cell, &mark) in marks.iter().enumerate().take(CELLS) {
        let slip = |found: &str| Err((cell, no_cell(found)));
        match mark {
            Mark::Given(digit) => givens[cell] = digit,
            Mark::Entry(digit) => entries[cell] = digit,
            Mark::Open(set) if blanks > 0 && !may_mix => return slip(&digits_of(set)),
            Mark::Open(set) => candidates[cell] = set,
            Mark::Blank(letter) if is_odd_letter(letter) && blank_letter != Some(letter) => {
                let is_plausible = (2..CELLS).contains(&blanks);
                if !is_plausible || marks.iter().filter(|&&other| other == mark).count() < blanks {
                    return slip(char::from(letter).encode_utf8(&mut [0; 4]));
                }
                blank_letter = Some(letter);
            }
            Mark::Blank(_) => {}
        }
    }
    let mut record = Record::from(Grid::from(crate::model::ClassicGrid(givens)));
    if candidates != [Size::CLASSIC.digits(); CELLS] {
        record.puzzle.set_candidates(Some(candidates.into()));
    }
    record.entries =
        (entries != [0; CELLS]).then(|| Box::new(Grid::from(crate::model::ClassicGrid(entries))));
    Ok(record)
}

/// [`assemble`], for formats whose marks cannot be slips of the hand.
pub fn record_of(marks: &[Mark]) -> Result<Record> {
    assemble(marks, true).map_err(|(_, error)| error)
}

#[inline(never)]
pub fn digits_of(set: DigitSet) -> String {
    set.iter().map(|digit| char::from(b'0' + digit.get())).collect()
}
