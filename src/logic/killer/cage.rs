//! The blanks of a cage, real or hidden, and their combinations.

use super::arithmetic::{value, ways, working};
use super::prelude::*;
use crate::model::bits::is_matchable;

/// A cage with more sets of digits than this, which only a large grid has, is left for later.
const MOST_SETS: usize = 250;
/// A longer list of sets is not read out.
const MOST_NAMED: usize = 12;

#[derive(Clone)]
pub struct Cage {
    /// They all see each other.
    pub cells: Vec<Cell>,
    pub sum: i32,
    /// The digits that its filled cells hold, and that its blanks cannot repeat.
    pub used: DigitSet,
    pub combinations: Vec<DigitSet>,
}

impl Cage {
    pub fn new(board: &Board, cells: Vec<Cell>, sum: i32, used: DigitSet) -> Option<Self> {
        let offered = cells.iter().fold(DigitSet::default(), |all, &it| all | board.candidates(it));
        let mut combinations = sets_making(sum, cells.len(), offered)?;
        combinations.retain(|&set| can_take(&cells, &|cell| board.candidates(cell) & set));
        Some(Self { cells, sum, used, combinations })
    }

    /// What is left to fill of a clue, if it is a cage.
    pub fn of(board: &Board, clue: &Clue) -> Option<Self> {
        let sum = clue.sum.filter(|_| clue.is_cage)?;
        let placed = || board.placed_in(clue.cells());
        let mut cells = Vec::from_iter(board.blanks_among(clue.cells()));
        cells.sort();
        Self::new(board, cells, sum - placed().map(value).sum::<i32>(), placed().collect())
    }

    /// The board's cages that have two blanks or more, and that can be filled.
    pub fn each<'a>(board: &'a Board) -> impl Iterator<Item = (&'a Clue, Self)> {
        let has_room = |clue: &&Clue| clue.is_cage && board.blanks_among(clue.cells()).count() > 1;
        let clues = board.layout.clues.iter().filter(has_room);
        let cages = clues.filter_map(|clue| Some((clue, Self::of(board, clue)?)));
        cages.filter(|(_, cage)| !cage.combinations.is_empty())
    }

    pub fn set(&self) -> CellSet {
        CellSet::of(&self.cells)
    }

    /// The digits that are in some combination.
    pub fn possible(&self) -> DigitSet {
        self.combinations.iter().fold(DigitSet::default(), |all, &set| all | set)
    }

    /// The digits that are in every combination.
    pub fn needed(&self) -> DigitSet {
        self.combinations.iter().fold(self.possible(), |all, &set| all & set)
    }

    /// The same with only some of its combinations.
    pub fn keeping(&self, is_kept: &dyn Fn(DigitSet) -> bool) -> Self {
        let mut kept = self.clone();
        kept.combinations.retain(|&set| is_kept(set));
        kept
    }

    /// The sets that make its sum, whatever the candidates are.
    pub fn sets_on_paper(&self, board: &Board) -> Option<Vec<DigitSet>> {
        sets_making(self.sum, self.cells.len(), board.layout.digits() - self.used)
    }

    /// Says what the blanks of a real cage add up to, and in which ways.
    pub fn introduce(&self, lesson: &mut Lesson, board: &Board, clue: &Clue) {
        introduce_sum(lesson, board, clue);
        self.list_combinations(lesson, board);
    }

    /// Lists the ways to make its sum, and then those that its cells can take.
    pub fn list_combinations(&self, lesson: &mut Lesson, board: &Board) {
        let sum = self.sum as usize;
        let left = any(ways(&self.combinations));
        let Some(sets) = self.sets_on_paper(board).filter(|sets| sets.len() <= MOST_NAMED) else {
            return match self.combinations.len() {
                ..=MOST_NAMED => say!(lesson, "ways-by-notes", sum, ways = left),
                count => say!(lesson, "ways-many", sum, count),
            };
        };
        let id = if self.used.is_empty() { "ways" } else { "ways-without" };
        let (used, cells) = (any(self.used.iter()), self.cells.len());
        say!(lesson, id, count = sets.len(), sum, cells, used, ways = all(ways(&sets)));
        let offered = board.digits_in(&self.set());
        let lacking = sets.iter().fold(DigitSet::default(), |all, &set| all | set) - offered;
        let is_unfit =
            |set: &&DigitSet| (**set & lacking).is_empty() && !self.combinations.contains(set);
        let unfit = Vec::from_iter(sets.iter().filter(is_unfit).copied());
        if !lacking.is_empty() {
            say!(lesson, "ways-lacking", digits = any(lacking.iter()));
        }
        if !unfit.is_empty() {
            say!(lesson, "ways-unfit", ways = any(ways(&unfit)));
        }
        if sets.len() > self.combinations.len() {
            say!(lesson, "ways-left", ways = left);
        }
    }
}

/// Says what the blanks of a plain sum add up to.
pub fn introduce_sum(lesson: &mut Lesson, board: &Board, clue: &Clue) {
    let placed = Vec::from_iter(board.placed_in(clue.cells()).map(|digit| -value(digit)));
    let count = board.blanks_among(clue.cells()).count();
    let working = working(clue.sum.into_iter().chain(placed));
    say!(lesson, "sum-left", count, clue, working);
    lesson.mark_placed(board, clue.cells());
    lesson.add_area(clue.area());
}

/// Whether the cells can take different digits, each from its own.
pub fn can_take(cells: &[Cell], digits: &dyn Fn(Cell) -> DigitSet) -> bool {
    is_matchable(&|at| digits(cells[at]).bits(), cells.len())
}

/// The sets of so many of the digits that make a sum, unless there are too many.
fn sets_making(sum: i32, count: usize, digits: DigitSet) -> Option<Vec<DigitSet>> {
    let mut sets = Vec::new();
    extend(&mut sets, DigitSet::default(), sum, count, digits);
    (sets.len() <= MOST_SETS).then_some(sets)
}

fn extend(sets: &mut Vec<DigitSet>, chosen: DigitSet, sum: i32, count: usize, mut rest: DigitSet) {
    if count == 0 {
        return sets.extend((sum == 0).then_some(chosen));
    }
    let greatest = rest.iter().skip(rest.len().saturating_sub(count)).map(value).sum::<i32>();
    while let Some(digit) = rest.first().filter(|_| rest.len() >= count && greatest >= sum) {
        if rest.iter().take(count).map(value).sum::<i32>() > sum || sets.len() > MOST_SETS {
            return;
        }
        rest = rest.without(digit);
        extend(sets, chosen | DigitSet::only(digit), sum - value(digit), count - 1, rest);
    }
}
