//! The words and drawing of a step, built only when a person will see them.

use std::fmt::{self, Display, Write};

use super::board::Board;
use super::cell_set::CellSet;
use super::deduction::Deduction;
use super::layout::House;
use super::step::{Link, Placement, Step};
use crate::model::{self, Cell, Digit, DigitSet};

/// Adds formatted words to a lesson.
macro_rules! say {
    ($lesson:expr, $($words:tt)*) => { $lesson.say(format_args!($($words)*)) };
}

/// A lesson that starts with formatted words.
macro_rules! lesson {
    ($($words:tt)*) => { $crate::logic::lesson::Lesson::new(format_args!($($words)*)) };
}

pub(crate) use {lesson, say};

#[derive(Clone, Default)]
pub struct Lesson {
    /// The reasoning. The conclusion is added from the deduction.
    pub text: String,
    pub houses: Vec<model::House>,
    pub links: Vec<Link>,
}

impl Lesson {
    pub fn new(words: fmt::Arguments) -> Self {
        let mut lesson = Self::default();
        lesson.say(words);
        lesson
    }

    pub fn say(&mut self, words: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = self.text.write_fmt(words);
    }

    /// Ends an argument that one of the cells holds the digit.
    pub fn one_holds(
        mut self,
        board: &Board,
        opening: &str,
        cells: &CellSet,
        digit: Digit,
    ) -> Self {
        say!(
            self,
            " {opening} {} is {digit}, which rules {digit} out of any cell that sees (shares a {} \
             with) each of them.",
            any(cells),
            board.layout.kinds
        );
        self
    }

    /// Ends a direct step with the hidden single that it exposes.
    pub fn leaving(mut self, cell: Cell, digit: Digit, house: &House) -> Self {
        say!(self, " That leaves {cell} as the only place for {digit} in {house}.");
        self.in_houses(&[house])
    }

    /// Puts words before the rest.
    pub fn after(self, opening: fmt::Arguments) -> Self {
        Self { text: format!("{opening} {}", self.text), ..self }
    }

    pub fn add_house(&mut self, house: &House) {
        if !self.houses.contains(&house.label) {
            self.houses.push(house.label);
        }
    }

    pub fn in_houses(mut self, houses: &[&House]) -> Self {
        houses.iter().for_each(|house| self.add_house(house));
        self
    }

    /// Links one digit between two groups of cells.
    pub fn link(&mut self, digit: Digit, from: &CellSet, to: &CellSet, strong: bool) {
        self.join(group(digit, from), group(digit, to), strong);
    }

    /// Adds a link, unless it is there already.
    pub fn join(&mut self, from: Vec<Placement>, to: Vec<Placement>, strong: bool) {
        let link = Link { from, to, strong };
        if !self.links.contains(&link) {
            self.links.push(link);
        }
    }

    pub fn into_step(mut self, deduction: &Deduction) -> Step {
        self.conclude(deduction);
        Step {
            technique: deduction.technique,
            tenths: deduction.rating,
            text: self.text,
            place: deduction.placement.into_iter().collect(),
            eliminate: deduction.removals.iter().collect(),
            cells: deduction.cells.iter().collect(),
            houses: self.houses,
            links: self.links,
        }
    }

    fn conclude(&mut self, deduction: &Deduction) {
        if let Some(Placement { cell, digit }) = deduction.placement {
            return say!(self, " So {cell} is {digit}.");
        }
        let removals = &deduction.removals;
        let mut left: DigitSet = removals.iter().map(|gone| gone.digit).collect();
        let mut joint = " So remove";
        while let Some(digit) = left.first() {
            let cells = removals.cells(digit);
            let digits = left.iter().filter(|&other| removals.cells(other) == cells).collect();
            left = left - digits;
            say!(self, "{joint} {} from {}", all(digits), all(&cells));
            joint = ";";
        }
        say!(self, ".");
    }
}

pub fn group(digit: Digit, cells: &CellSet) -> Vec<Placement> {
    cells.iter().map(|cell| Placement { cell, digit }).collect()
}

/// Things that a sentence can list.
#[derive(Clone, Copy)]
pub enum Items<'a> {
    Cells(&'a CellSet),
    Digits(DigitSet),
    Houses(&'a [&'a House]),
}

impl<'a> From<&'a CellSet> for Items<'a> {
    fn from(cells: &'a CellSet) -> Self {
        Self::Cells(cells)
    }
}

impl From<DigitSet> for Items<'_> {
    fn from(digits: DigitSet) -> Self {
        Self::Digits(digits)
    }
}

impl<'a> From<&'a [&'a House]> for Items<'a> {
    fn from(houses: &'a [&'a House]) -> Self {
        Self::Houses(houses)
    }
}

/// Displays as `a, b and c` or `a, b or c`.
pub struct List<'a>(Items<'a>, &'static str);

pub fn all<'a>(items: impl Into<Items<'a>>) -> List<'a> {
    List(items.into(), " and ")
}

pub fn any<'a>(items: impl Into<Items<'a>>) -> List<'a> {
    List(items.into(), " or ")
}

impl Display for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut write = |index: usize, count: usize, item: &dyn Display| {
            let joint = if index + 1 == count { self.1 } else { ", " };
            write!(f, "{}{item}", if index == 0 { "" } else { joint })
        };
        match self.0 {
            Items::Cells(all) => {
                all.iter().enumerate().try_for_each(|(at, it)| write(at, all.len(), &it))
            }
            Items::Digits(all) => {
                all.iter().enumerate().try_for_each(|(at, it)| write(at, all.len(), &it))
            }
            Items::Houses(all) => {
                all.iter().enumerate().try_for_each(|(at, it)| write(at, all.len(), it))
            }
        }
    }
}
