//! The words and drawing of a step, built only when a person will see them.

use super::board::Board;
use super::cell_set::CellSet;
use super::deduction::Deduction;
use super::layout::House;
use super::step::{Link, Placement, Step};
use crate::message::{Message, all, any, joined, message};
use crate::model::{self, Cell, Digit, DigitSet};

/// Adds a sentence to a lesson, as `message!` takes it.
macro_rules! say {
    ($lesson:expr, $($words:tt)*) => { $lesson.sentences.push($crate::message::message!($($words)*)) };
}

/// A lesson that starts with such a sentence.
macro_rules! lesson {
    ($($words:tt)*) => { $crate::logic::lesson::Lesson::new($crate::message::message!($($words)*)) };
}

pub(crate) use {lesson, say};

#[derive(Clone, Default)]
pub struct Lesson {
    /// The reasoning. The conclusion is added from the deduction.
    pub sentences: Vec<Message>,
    pub houses: Vec<model::House>,
    pub links: Vec<Link>,
}

impl Lesson {
    pub fn new(sentence: Message) -> Self {
        Self { sentences: vec![sentence], ..Self::default() }
    }

    /// Ends an argument that one of the cells holds the digit, with the sentence of this id.
    pub fn one_holds(
        mut self,
        board: &Board,
        id: &'static str,
        cells: &CellSet,
        digit: Digit,
    ) -> Self {
        say!(self, id, cells = any(cells), digit, kinds = any(&board.layout.kinds));
        self
    }

    /// Ends a direct step with the hidden single that it exposes.
    pub fn leaving(mut self, cell: Cell, digit: Digit, house: &House) -> Self {
        say!(self, "leaves-single", cell, digit, house);
        self.in_houses(&[house])
    }

    /// Puts a sentence before the rest.
    pub fn after(mut self, opening: Message) -> Self {
        self.sentences.insert(0, opening);
        self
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
        let words = Message::paragraph(self.sentences);
        Step {
            technique: deduction.technique,
            tenths: deduction.rating,
            text: words.english(),
            place: deduction.placement.into_iter().collect(),
            eliminate: deduction.removals.iter().collect(),
            cells: deduction.cells.iter().collect(),
            houses: self.houses,
            links: self.links,
        }
    }

    fn conclude(&mut self, deduction: &Deduction) {
        if let Some(Placement { cell, digit }) = deduction.placement {
            return say!(self, "so-place", cell, digit);
        }
        let removals = &deduction.removals;
        let mut left: DigitSet = removals.iter().map(|gone| gone.digit).collect();
        let mut parts = Vec::new();
        while let Some(digit) = left.first() {
            let cells = removals.cells(digit);
            let digits: DigitSet =
                left.iter().filter(|&other| removals.cells(other) == cells).collect();
            left = left - digits;
            parts.push(message!(
                "so-remove.part",
                digits = all(digits.iter()),
                cells = all(&cells)
            ));
        }
        say!(self, "so-remove", parts = joined("list-semicolons", &parts));
    }
}

pub fn group(digit: Digit, cells: &CellSet) -> Vec<Placement> {
    cells.iter().map(|cell| Placement { cell, digit }).collect()
}
