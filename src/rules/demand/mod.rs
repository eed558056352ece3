//! The few kinds of demand that every rule comes down to.
//!
//! Each can *filter* the digits that are open to its cells: it strikes out those that it rules out,
//! and tells whether it can still be met. Open digits are a number for each of its cells, with bit
//! d − 1 for the digit d. A filter may leave a digit that has no hope, but it is always right about
//! cells that have one digit each.
//!
//! A demand explains a failure by *loosening* it: the cells get back every digit whose loss played
//! no part. What they still lack is the reason.

mod automaton;
mod choice;
mod count;
mod filled;
mod relation;
mod simple;
mod table;

use std::sync::Arc;

pub use automaton::{Automaton, Machine};
pub use choice::Choice;
pub use count::{Aim, Count, Quota};
pub use relation::Relation;
pub use table::Table;

use crate::message::{Message, message};
use crate::model::bits::{is_single, ones};
use crate::model::{Cell, DigitSet};

/// A huge demand is left with a longer reason than it needs, so that explaining it stays short.
const MOST_EFFORT_TO_LOOSEN: usize = 1 << 19;

/// The rule that a demand comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// For programs: `cage`, `antiKnight`.
    pub name: &'static str,
    /// Its place in the rule's list, if the rule has one.
    pub index: Option<usize>,
}

impl Source {
    /// `cage` for one of a list, and `the anti-knight rule` for a rule as a whole.
    pub fn noun(self) -> Message {
        let form = if self.index.is_some() { "noun" } else { "whole" };
        message!(format!("rule-{}.{form}", self.name))
    }
}

#[derive(Clone)]
pub enum Demand {
    /// No digit repeats.
    Distinct,
    /// Each cell holds one of these digits.
    Only(DigitSet),
    /// Each cell and the next are so related.
    Neighbours(Relation),
    /// Each cell and every later one are so related, which follows if each and the next are.
    Ordered(Relation),
    /// The digits, each times its cell's weight, add up to the total.
    Sum { weights: Vec<i32>, total: i32 },
    /// The cells, which must also be `Distinct`, hold the digits of one of these sets.
    OneOf(Vec<DigitSet>),
    /// The digits fit a row of the table.
    Table(Arc<Table>),
    /// The automaton accepts the digits, read in order. A cell may come more than once.
    Automaton(Arc<Automaton>),
    /// Digits occur so often.
    Count(Count),
    /// One of several options holds, each of which is a list of demands.
    Choice(Arc<Choice>),
}

pub struct Constraint {
    pub source: Source,
    pub cells: Vec<Cell>,
    pub demand: Demand,
}

impl Demand {
    /// Strikes out digits. `false` means that it cannot be met, and leaves them in any state.
    pub fn filter(&self, open: &mut [u32]) -> bool {
        let may_hold = match self {
            Self::Distinct => simple::distinct(open),
            Self::Only(digits) => simple::only(digits.bits(), open),
            Self::Neighbours(relation) | Self::Ordered(relation) => relation.filter(open),
            Self::Sum { weights, total } => simple::sum(weights, *total, open),
            Self::OneOf(sets) => simple::one_of(sets, open),
            Self::Table(table) => table.filter(open),
            Self::Automaton(automaton) => automaton.filter(open),
            Self::Count(count) => count.filter(open),
            Self::Choice(choice) => choice.filter(open),
        };
        may_hold && !open.contains(&0)
    }

    /// Given digits with which it cannot be met, adds digits of `widest` while that stays so.
    pub fn loosen(&self, open: &mut [u32], widest: &[u32]) {
        match self {
            Self::Table(table) => table.loosen(open, widest),
            Self::Automaton(automaton) => automaton.loosen(open, widest),
            _ => self.loosen_by_trial(open, widest),
        }
    }

    fn loosen_by_trial(&self, open: &mut [u32], widest: &[u32]) {
        let (mut trial, mut trials) = (open.to_vec(), 0..self.trials(open.len()));
        let mut try_adding = |open: &mut [u32], place: usize, digits: u32| {
            if digits != 0 && trials.next().is_some() {
                trial.copy_from_slice(open);
                trial[place] |= digits;
                if !self.filter(&mut trial) {
                    open[place] |= digits;
                }
            }
        };
        for place in 0..open.len() {
            try_adding(open, place, widest[place] & !open[place]);
        }
        for place in 0..open.len() {
            // That a cell holds its digit is one short reason already.
            if !is_single(open[place]) {
                ones(widest[place] & !open[place]).for_each(|it| try_adding(open, place, 1 << it));
            }
        }
    }

    /// The most filterings that loosening may take.
    pub fn trials(&self, cells: usize) -> usize {
        MOST_EFFORT_TO_LOOSEN / self.effort(cells).max(1)
    }

    /// About how many sets of digits one filtering looks at.
    pub fn effort(&self, cells: usize) -> usize {
        match self {
            Self::Table(table) => table.entries(),
            Self::Automaton(automaton) => 2 * automaton.edges(),
            Self::Choice(choice) => choice.effort(),
            Self::OneOf(sets) => sets.len() + cells,
            _ => 16 * cells,
        }
    }
}
