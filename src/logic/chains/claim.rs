//! The nodes of chains, and the choices that link them.

use std::fmt;

use crate::logic::board::Board;
use crate::logic::findings::{Deduction, Removals};
use crate::logic::sets::{CellSet, single_digit};
use crate::logic::step::Placement;
use crate::logic::technique::Technique;
use crate::model::{CELLS, Cell, Digit, DigitSet};

/// That a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub cell: Cell,
    pub digit: Digit,
    pub holds: bool,
}

impl Claim {
    pub const COUNT: usize = CELLS * 9 * 2;

    #[inline]
    pub const fn is(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit, holds: true }
    }

    #[inline]
    pub const fn is_not(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit, holds: false }
    }

    /// That each candidate of a board is true, in reading order.
    #[inline(never)]
    pub fn candidates(board: &Board) -> Vec<Self> {
        let mut claims = Vec::new();
        for cell in board.blanks.iter() {
            claims.extend(board.candidates(cell).iter().map(|digit| Self::is(cell, digit)));
        }
        claims
    }

    #[inline]
    pub const fn negated(self) -> Self {
        Self { holds: !self.holds, ..self }
    }

    /// Below [`Self::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        (self.cell.index() * 9 + self.digit.index()) * 2 + self.holds as usize
    }

    pub const fn candidate(self) -> Placement {
        Placement { cell: self.cell, digit: self.digit }
    }

    /// The choices in which its candidate is an option.
    pub fn choices(self, board: &Board) -> impl Iterator<Item = Choice> {
        let houses =
            board.layout.houses_of(self.cell).map(move |house| Choice::House(house.id, self.digit));
        std::iter::once(Choice::Cell(self.cell)).chain(houses)
    }

    /// The step that acts on this claim, once a chain of so many nodes has proved it.
    #[inline(never)]
    pub fn deduction(
        self,
        board: &Board,
        technique: Technique,
        cells: CellSet,
        nodes: usize,
    ) -> Deduction {
        let deduction = if self.holds {
            Deduction::placing(technique, cells, self.cell, self.digit)
        } else {
            let removals =
                Removals::of(board, DigitSet::only(self.digit), CellSet::only(self.cell));
            Deduction::removing(technique, cells, removals)
        };
        deduction.rated(technique.tenths() + super::length_extra(nodes)).ranked(nodes as u32)
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}{}", self.cell, if self.holds { "" } else { "not " }, self.digit)
    }
}

/// Candidates of which exactly one is true: a cell's digits, or a digit's places in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Cell(Cell),
    House(u8, Digit),
}

impl Choice {
    /// Those of a board: the cells, then the houses.
    pub fn all(board: &Board) -> Vec<Self> {
        let mut choices: Vec<_> = board.blanks.iter().map(Self::Cell).collect();
        for house in &board.layout.houses {
            let digits = board.digits_in(house.cells);
            choices.extend(digits.iter().map(|digit| Self::House(house.id, digit)));
        }
        choices
    }

    /// A number of its own, below [`Self::count`].
    pub fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::House(house, digit) => CELLS + usize::from(house) * 9 + digit.index(),
        }
    }

    pub fn count(board: &Board) -> usize {
        CELLS + board.layout.houses.len() * 9
    }

    pub fn len(self, board: &Board) -> usize {
        match self {
            Self::Cell(cell) => board.candidates(cell).len(),
            Self::House(house, digit) => {
                (board.places(digit) & board.layout.house(house).cells).len()
            }
        }
    }

    /// That each option is true.
    pub fn options(self, board: &Board) -> impl Iterator<Item = Claim> + use<> {
        let (cells, digits) = self.span(board);
        cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Claim::is(cell, digit)))
    }

    /// The one option besides `gone`, if there is exactly one.
    #[inline(always)]
    pub fn last_besides(self, board: &Board, gone: Claim) -> Option<Claim> {
        match self {
            Self::Cell(cell) => {
                Some(Claim::is(cell, single_digit(board.candidates(cell).without(gone.digit))?))
            }
            Self::House(house, digit) => {
                let places = board.places(digit) & board.layout.house(house).cells;
                Some(Claim::is(places.without(gone.cell).single()?, digit))
            }
        }
    }

    #[inline(never)]
    fn span(self, board: &Board) -> (CellSet, DigitSet) {
        match self {
            Self::Cell(cell) => (CellSet::only(cell), board.candidates(cell)),
            Self::House(house, digit) => {
                (board.places(digit) & board.layout.house(house).cells, DigitSet::only(digit))
            }
        }
    }
}
