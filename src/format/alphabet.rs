//! The symbols that digits are written as.

use super::error::{Quoted, Result, bad_text};
use crate::message::is_unprintable;
use crate::model::Size;

/// `1` to `9`, then `A` to `P`, and `.` for a blank.
pub const fn symbol(digit: u8) -> u8 {
    match digit {
        0 => b'.',
        1..=9 => b'0' + digit,
        _ => b'A' - 10 + digit,
    }
}

/// The digit of a [`symbol`] in either case, if a grid with this side has it.
pub fn digit(symbol: u8, side: usize) -> Option<u8> {
    let value = char::from(symbol).to_digit(36)? as usize;
    (1..=side).contains(&value).then_some(value as u8)
}

/// The symbols that stand for the digits, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Vec<char>, Size);

impl Alphabet {
    /// An alphabet such as `ABCDEFGHI` or `0123456789ABCDEF`.
    pub fn new(symbols: &str) -> Result<Self> {
        let mut list = Vec::new();
        let usable = symbols.chars().all(|c| {
            let is_symbol = c.is_ascii_alphanumeric() || (c > '\u{a0}' && !is_unprintable(c));
            let fits = is_symbol && !list.contains(&c);
            list.push(c);
            fits && list.len() <= 25
        });
        let Some(size) = Size::new(list.len()).filter(|_| usable) else {
            let found = Quoted(symbols);
            return Err(bad_text!("bad-alphabet", found));
        };
        Ok(Self(list, size))
    }

    /// The size that has as many digits.
    pub const fn size(&self) -> Size {
        self.1
    }

    /// Its symbols in order, unless they are the usual ones in either case.
    pub fn unusual_symbols(&self) -> Option<String> {
        let is_usual = |(c, digit): (&char, u8)| c.eq_ignore_ascii_case(&symbol(digit).into());
        (!self.0.iter().zip(1..).all(is_usual)).then(|| self.0.iter().collect())
    }

    /// Its own symbol for one of the usual ones. Any other character stays.
    pub(super) fn respell(&self, usual: char) -> char {
        let digit = usual.to_digit(36).and_then(|digit| digit.checked_sub(1));
        digit.and_then(|index| self.0.get(index as usize)).copied().unwrap_or(usual)
    }

    pub(super) fn digit(&self, symbol: char) -> Option<u8> {
        self.0.iter().position(|&c| c == symbol).map(|index| index as u8 + 1)
    }
}
