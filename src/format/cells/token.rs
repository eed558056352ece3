//! A cell as it is written, before the size of its grid says what it means.

use crate::format::alphabet::{digit, symbol};
use crate::format::marks::is_blank;
use crate::format::plain::rank;
use crate::model::{DigitSet, Size};

/// What programs write for a value that is missing.
const MISSING: &str = "-1 na n/a nan null none nil";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A figure from 1, or a letter.
    Symbol(u8),
    /// Two figures, which are a digit in a large grid and two candidates in a small one.
    Number(u8),
    /// With its character, or a space for an empty field.
    Blank(u8),
    /// A blank in words, such as `NA`.
    Missing,
    /// A player's digit, as in `u5`.
    Entry(u8),
    /// Candidates, as in `258` or `(5)`.
    List(DigitSet),
    /// Candidates with a place for each digit, as in `.2..5..8.`, and the number of places.
    Places(DigitSet, u8),
    /// The name of a row, such as `r3` or `3:`, with its place in the sequence.
    Label(u8),
    /// No cell of any grid.
    Other,
}

impl Token {
    pub const EMPTY: Self = Self::Blank(b' ');

    pub fn read(word: &[u8]) -> Self {
        match *word {
            [] => Self::EMPTY,
            [byte] => Self::of(byte),
            // "5.0" or "5." is what a data frame with gaps makes of 5.
            [_, b'.', b'0'] | [_, _, b'.', b'0'] if word[word.len() - 3].is_ascii_digit() => {
                Self::read(&word[..word.len() - 2])
            }
            [figure @ b'0'..=b'9', b'.'] => Self::of(figure),
            [b'1' | b'2', b'0'..=b'9', b'.'] => Self::read(&word[..2]),
            [b'0', unit @ b'0'..=b'9'] => Self::of(unit),
            [tens @ b'1'..=b'9', unit @ b'0'..=b'9'] => {
                Self::Number((tens - b'0') * 10 + unit - b'0')
            }
            [b'.', b'.'] | [b'-', b'-'] | [b'_', b'_'] => Self::Blank(word[0]),
            [b'u', byte] => digit(byte, Size::MAX.get()).map_or(Self::Other, Self::Entry),
            [b'(', ref digits @ .., b')'] => listed(digits).map_or(Self::Other, Self::List),
            _ if rank(word, MISSING).is_some() => Self::Missing,
            _ => match in_places(word).filter(|set| !set.is_empty()) {
                Some(set) if word.iter().any(|&byte| is_blank(byte)) => {
                    Self::Places(set, word.len() as u8)
                }
                _ => listed(word).map_or(Self::Other, Self::List),
            },
        }
    }

    /// A cell of one character.
    #[inline]
    pub const fn of(byte: u8) -> Self {
        match byte {
            b'1'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => Self::Symbol(byte),
            _ if is_blank(byte) => Self::Blank(byte),
            _ => Self::Other,
        }
    }

    /// [`read`](Self::read) for the first word of a row, which may be a label.
    pub fn read_first(word: &[u8]) -> Self {
        let name = match word {
            [b'r' | b'R', b'o', b'w', name @ ..] | [b'r' | b'R', name @ ..] => name,
            _ => word,
        };
        let name = name
            .strip_suffix(b":")
            .or(name.strip_suffix(b"."))
            .or(name.strip_suffix(b")"))
            .unwrap_or(name);
        match (Self::read(word), Self::read(name).place()) {
            (Self::Other | Self::Places(..), Some(place)) => Self::Label(place),
            (token, _) => token,
        }
    }

    /// Where it would stand in a sequence of labels: 0, 1, 2 and so on, or A, B, C.
    pub const fn place(self) -> Option<u8> {
        match self {
            Self::Blank(b'0') => Some(0),
            Self::Symbol(figure @ b'1'..=b'9') => Some(figure - b'0'),
            Self::Symbol(place) | Self::Number(place) | Self::Label(place) => Some(place),
            _ => None,
        }
    }

    /// Whether it is a blank in every grid up to 9 × 9.
    pub const fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::Missing | Self::Symbol(b'x' | b'X'))
    }

    /// Whether some alphabet of a grid with this side makes it a cell.
    pub fn suits(self, side: usize) -> bool {
        let within = |set: DigitSet| set.bits() >> side.min(Size::MAX.get()) == 0;
        match self {
            Self::Symbol(letter @ b'A'..) => side <= 9 || letter_number(letter) <= side,
            Self::Symbol(figure) => usize::from(figure - b'0') <= side,
            Self::Number(number) => {
                usize::from(number) <= side || two_candidates(number).is_some_and(within)
            }
            Self::Blank(_) | Self::Missing => true,
            Self::Entry(digit) => usize::from(digit) <= side,
            Self::List(set) => within(set),
            Self::Places(_, places) => usize::from(places) == side,
            Self::Label(_) | Self::Other => false,
        }
    }
}

/// 1 for A, in either case.
pub const fn letter_number(letter: u8) -> usize {
    (letter.to_ascii_uppercase() - b'A') as usize + 1
}

/// The two figures of a number as candidates, if they can be.
pub fn two_candidates(number: u8) -> Option<DigitSet> {
    listed(&[b'0' + number / 10, b'0' + number % 10])
}

/// Digits without repeats, as in `258`. Letters are capitals, or many a word would be a cell.
fn listed(digits: &[u8]) -> Option<DigitSet> {
    let bits = digits.iter().try_fold(0, |bits, &byte| {
        let bit = 1 << (digit(byte, Size::MAX.get())? - 1);
        (bits & bit == 0 && !byte.is_ascii_lowercase()).then_some(bits | bit)
    });
    bits.map(DigitSet::from_bits)
}

/// A character for each digit of some size, with each in its own place.
pub fn in_places(places: &[u8]) -> Option<DigitSet> {
    Size::new(places.len())?;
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
