//! The words and drawing of a step, built only when a person will see them.

use super::conclusion::conclude;
use super::deduction::Deduction;
use crate::logic::board::Board;
use crate::logic::clues::Clue;
use crate::logic::step::{Area, Link, Mark, Placement, Reason, Role, Step};
use crate::logic::tables::cell_set::CellSet;
use crate::logic::tables::house::House;
use crate::logic::technique::Family;
use crate::message::{Message, joined, message};
use crate::model::{self, Cell, Digit, DigitSet};

/// Adds a sentence to a lesson, as `message!` takes it.
macro_rules! say {
    ($lesson:expr, $($words:tt)*) => { $lesson.sentences.push($crate::message::message!($($words)*)) };
}

/// A lesson that starts with such a sentence.
macro_rules! lesson {
    ($($words:tt)*) => { $crate::logic::search::lesson::Lesson::new($crate::message::message!($($words)*)) };
}

pub(crate) use {lesson, say};

/// After so many examples of cells that see each other through a clue, a reader has the idea.
const MOST_SIGHTS: usize = 3;

#[derive(Clone, Default)]
pub struct Lesson {
    /// The reasons. The conclusion comes from the deduction.
    pub sentences: Vec<Message>,
    pub houses: Vec<model::House>,
    /// Each with the sentence that tells of it, which is the last one said before it was drawn.
    pub links: Vec<(usize, Link)>,
    pub marks: Vec<Mark>,
    pub areas: Vec<Area>,
    /// Those that it is about. Without any, it is about those that it places or removes.
    pub digits: DigitSet,
    /// Whether it says by itself which clues make cells see each other.
    pub names_clues: bool,
}

impl Lesson {
    pub fn new(sentence: Message) -> Self {
        Self { sentences: vec![sentence], ..Self::default() }
    }

    /// Points a clue out, and says what it demands unless that has been said.
    pub fn state(&mut self, clue: &Clue) {
        match clue.sum.filter(|_| clue.is_cage) {
            Some(sum) => say!(self, "clue-cage", clue, sum = sum as usize),
            None if self.sentences.contains(&clue.meaning()) && clue.is_listed() => {
                say!(self, "clue-look-also", clue);
            }
            None => self.recall(clue),
        }
        self.add_area(clue.area());
    }

    /// The same for a clue that the next sentence names anyway. A cage needs no introduction.
    pub fn recall(&mut self, clue: &Clue) {
        let meaning = clue.meaning();
        if !clue.is_cage && !self.sentences.contains(&meaning) {
            say!(self, if clue.is_listed() { "clue-look" } else { "clue-remember" }, clue);
            self.sentences.push(meaning);
        }
        self.point_out(clue);
    }

    /// A pair under a rule of the whole grid is left to its link.
    fn point_out(&mut self, clue: &Clue) {
        if !clue.is_common_pair() {
            self.add_area(clue.area());
        }
    }

    /// Marks the digits that are in some cells already.
    pub fn mark_placed(&mut self, board: &Board, cells: &[Cell]) {
        for &cell in cells {
            board.grid.get(cell).into_iter().for_each(|it| self.mark(Role::Placed, cell, it));
        }
    }

    /// Says why those of some pairs of cells that share no house see each other all the same.
    pub fn explain_sight(&mut self, board: &Board, pairs: &[(Cell, Cell)]) {
        let mut told = Vec::new();
        for &(cell, other) in pairs {
            let pair = (cell.min(other), cell.max(other));
            let is_new = board.layout.clue_peers(cell).contains(&other) && !told.contains(&pair);
            if let Some(clue) = board.layout.clue_between(cell, other).filter(|_| is_new) {
                if told.len() < MOST_SIGHTS {
                    say!(self, "sees-by-clue", cell, other, clue);
                }
                self.point_out(clue);
                told.push(pair);
            }
        }
    }

    /// The pairs of cells whose seeing each other a pattern may rest on.
    fn sights(&self, board: &Board, deduction: &Deduction) -> Vec<(Cell, Cell)> {
        let mut pairs = Vec::new();
        for (_, Link { from, to, .. }) in self.links.iter().filter(|(_, link)| !link.strong) {
            from.iter().for_each(|a| pairs.extend(to.iter().map(|b| (a.cell, b.cell))));
        }
        for gone in deduction.removals.iter() {
            let holders = deduction.cells & board.places(gone.digit);
            pairs.extend(holders.iter().map(|cell| (gone.cell, cell)));
        }
        pairs
    }

    pub const fn about(mut self, digits: DigitSet) -> Self {
        self.digits = digits;
        self
    }

    /// Marks one digit of a cell. It keeps the first role that it is given.
    pub fn mark(&mut self, role: Role, cell: Cell, digit: Digit) {
        if !self.marks.iter().any(|it| it.cell == cell && it.digit == digit) {
            self.marks.push(Mark { cell, digit, role });
        }
    }

    /// Marks those of the digits that are candidates in the cells.
    pub fn mark_all(&mut self, role: Role, board: &Board, digits: DigitSet, cells: &CellSet) {
        for cell in cells {
            (digits & board.candidates(cell)).iter().for_each(|digit| self.mark(role, cell, digit));
        }
    }

    pub fn add_area(&mut self, area: Area) {
        if !area.cells.is_empty() && !self.areas.contains(&area) {
            self.areas.push(area);
        }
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
        if !self.links.iter().any(|(_, drawn)| *drawn == link) {
            self.links.push((self.sentences.len().saturating_sub(1), link));
        }
    }

    /// The board is the one before the step.
    pub fn into_step(mut self, board: &Board, deduction: &Deduction) -> Step {
        let is_classic = deduction.technique.family() == Family::Classic;
        if is_classic && !self.names_clues && !board.layout.clues.is_empty() {
            self.explain_sight(board, &self.sights(board, deduction));
        }
        let (place, eliminate) =
            (Vec::from_iter(deduction.placement), Vec::from_iter(deduction.removals.iter()));
        let changed = || place.iter().chain(&eliminate);
        self.marks
            .retain(|mark| !changed().any(|it| (it.cell, it.digit) == (mark.cell, mark.digit)));
        if self.digits.is_empty() {
            self.digits = changed().map(|it| it.digit).collect();
        }
        let (conclusion, reasons) = (conclude(board, deduction), self.reasons());
        let message =
            message!("step", conclusion, reasons = joined("list-sentences", &self.sentences));
        Step {
            technique: deduction.technique,
            tenths: deduction.rating,
            text: message.english(),
            conclusion: conclusion.english(),
            reasons,
            digits: self.digits.iter().collect(),
            place,
            eliminate,
            cells: deduction.cells.iter().collect(),
            houses: self.houses,
            links: self.links.into_iter().map(|(_, link)| link).collect(),
            marks: self.marks,
            areas: self.areas,
            message,
        }
    }

    fn reasons(&self) -> Vec<Reason> {
        let links_before = |sentence| self.links.partition_point(|link| link.0 < sentence);
        let reason = |(at, sentence): (usize, &Message)| Reason {
            text: sentence.english(),
            links: links_before(at)..links_before(at + 1),
        };
        self.sentences.iter().enumerate().map(reason).collect()
    }
}

pub fn group(digit: Digit, cells: &CellSet) -> Vec<Placement> {
    cells.iter().map(|cell| Placement { cell, digit }).collect()
}
