//! The words and drawing of a step, built only when a person will see them.

use std::fmt::{self, Display};

use super::findings::Deduction;
use super::layout::House;
use super::sets::CellSet;
use super::step::{Link, Placement, Step};
use crate::model::{self, Digit, DigitSet};

#[derive(Clone, Default)]
pub struct Lesson {
    /// The reasoning. The conclusion is added from the deduction.
    pub text: String,
    pub houses: Vec<model::House>,
    pub links: Vec<Link>,
}

impl Lesson {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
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
    pub fn link(&mut self, digit: Digit, from: CellSet, to: CellSet, strong: bool) {
        let group = |cells: CellSet| cells.iter().map(|cell| Placement { cell, digit }).collect();
        self.links.push(Link { from: group(from), to: group(to), strong });
    }

    pub fn into_step(self, deduction: &Deduction) -> Step {
        Step {
            technique: deduction.technique,
            tenths: deduction.rating,
            text: format!("{} So {}.", self.text, conclusion(deduction)),
            place: deduction.placement.into_iter().collect(),
            eliminate: deduction.removals.iter().collect(),
            cells: deduction.cells.iter().collect(),
            houses: self.houses,
            links: self.links,
        }
    }
}

fn conclusion(deduction: &Deduction) -> String {
    if let Some(Placement { cell, digit }) = deduction.placement {
        return format!("{cell} is {digit}");
    }
    let mut clauses = Vec::new();
    let mut left = DigitSet::ALL;
    while let Some(digit) = left.first() {
        let cells = deduction.removals.cells(digit);
        let alike = left.iter().filter(|&other| deduction.removals.cells(other) == cells);
        let digits = alike.fold(DigitSet::default(), |all, other| all | DigitSet::only(other));
        left = left - digits;
        if !cells.is_empty() {
            clauses.push(format!("{} from {}", all(digits), all(cells)));
        }
    }
    format!("remove {}", clauses.join("; "))
}

/// Things that a sentence can list.
pub trait Items {
    fn words(self) -> Vec<String>;
}

#[inline(never)]
fn word(item: &dyn Display) -> String {
    format!("{item}")
}

impl Items for CellSet {
    fn words(self) -> Vec<String> {
        self.iter().map(|cell| word(&cell)).collect()
    }
}

impl Items for DigitSet {
    fn words(self) -> Vec<String> {
        self.iter().map(|digit| word(&digit)).collect()
    }
}

impl Items for &[&House] {
    fn words(self) -> Vec<String> {
        self.iter().map(|house| word(house)).collect()
    }
}

/// Displays as `a, b and c` or `a, b or c`.
pub struct List(Vec<String>, &'static str);

#[inline(never)]
pub fn all(items: impl Items) -> List {
    List(items.words(), " and ")
}

#[inline(never)]
pub fn any(items: impl Items) -> List {
    List(items.words(), " or ")
}

impl Display for List {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, word) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(if index + 1 == self.0.len() { self.1 } else { ", " })?;
            }
            f.write_str(word)?;
        }
        Ok(())
    }
}
