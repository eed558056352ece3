//! A puzzle, or one option of an `Or`, while its constraints are read.

use crate::format::TextError;
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::plain::{number, words};
use crate::format::sites::collector::Collector;
use crate::model::Size;
use crate::rules::Setting;

/// More numbers than rules may hold. Without a bound, `Replicate` could multiply a short text.
const MOST_VALUES: usize = 90_000;

pub type Arguments<'a> = &'a [&'a [u8]];

pub struct Reading {
    pub collector: Collector,
    pub has_boxes: bool,
    /// Whether all dots are given, so that drawing another would change the rules.
    pub is_strict: bool,
    /// The candidates of each cell, as bits.
    pub open: Vec<u32>,
    /// Within an `Or`, givens are clues like any other, and rules of the whole grid have no place.
    pub is_option: bool,
    /// How far down and to the right `Replicate` moves the cells that are named.
    pub shift: (isize, isize),
    pub values: usize,
}

impl Reading {
    pub fn new(size: Size, has_boxes: bool, is_strict: bool) -> Self {
        Self {
            collector: Collector::new(size),
            has_boxes,
            is_strict,
            open: vec![size.digits().bits(); size.area()],
            is_option: false,
            shift: (0, 0),
            values: 0,
        }
    }

    pub const fn size(&self) -> Size {
        self.collector.size
    }

    pub fn count_values(&mut self, more: usize) -> Result<()> {
        self.values += more;
        if self.values > MOST_VALUES {
            return Err(TextError::too_large("too-long-rules-in-items", MOST_VALUES));
        }
        Ok(())
    }

    /// Adds an object to the list of a rule.
    pub fn push(&mut self, key: &str, members: Vec<(&str, Setting)>) -> Result<()> {
        let members = members.into_iter().map(|(key, value)| (key.to_owned(), value));
        self.collector.push(key, Setting::Fields(members.collect()))
    }

    pub fn cell(&self, name: &[u8]) -> Result<usize> {
        let cell = self.size().cell(self.collector.cell(name)?);
        let moved = cell.and_then(|cell| cell.step(self.shift.0, self.shift.1));
        moved
            .map(|cell| cell.index())
            .ok_or_else(|| bad_text!("iss-moved-off", found = Quoted(&decode(name))))
    }

    pub fn cells(&self, names: Arguments) -> Result<Vec<usize>> {
        if names.len() > Size::MAX.area() {
            return Err(TextError::too_large("too-long-constraint", Size::MAX.area()));
        }
        names.iter().map(|name| self.cell(name)).collect()
    }

    /// `R1C2_3`, or `R1C2_3_4` for candidates.
    pub fn give(&mut self, given: &[u8]) -> Result<()> {
        let refuse = || bad_text!("iss-given", found = Quoted(&decode(given)));
        let [cell, digits @ ..] = &words(given, b"_")[..] else { return Err(refuse()) };
        let is_digit = |digit: &usize| (1..=self.size().get()).contains(digit);
        let digits = numbers_in(digits).filter(|it| !it.is_empty() && it.iter().all(is_digit));
        let (cell, digits) = (self.cell(cell)?, digits.ok_or_else(refuse)?);
        if self.is_option {
            return self.push("allowed", vec![("cells", list(&[cell])), ("digits", list(&digits))]);
        }
        self.open[cell] &= digits.iter().fold(0, |bits, digit| bits | 1 << (digit - 1));
        if self.open[cell] == 0 { Err(again(given)) } else { Ok(()) }
    }
}

pub fn list(numbers: &[usize]) -> Setting {
    Setting::numbers(numbers.iter().copied())
}

pub fn numbers_in(texts: Arguments) -> Option<Vec<usize>> {
    texts.iter().map(|text| number(text)).collect()
}

/// A constraint that is known, but not with these arguments or in this place.
pub fn unread_form(name: &str) -> TextError {
    unsupported!("unsupported-rule-form", rule = Quoted(name))
}

/// What two puzzles on adjacent lines come to.
pub fn again(part: &[u8]) -> TextError {
    let part = decode(part);
    bad_text!("iss-twice", found = Quoted(&part))
}
