//! Why a position cannot be taught from.

use std::error::Error;
use std::fmt;

use super::step::Placement;
use crate::limits::Timeout;
use crate::model::{Cell, Digit};

/// What stops a hint, an explanation or a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogicError {
    /// The rules ask for more than houses: this one, in words. See [`supports`](super::supports).
    Unsupported(&'static str),
    /// The givens have no solution.
    NoSolution,
    /// The givens have more than one.
    SeveralSolutions,
    /// The first entry that is not the solution's.
    WrongEntry(Placement),
    /// The first blank whose true digit is struck out.
    MissingCandidate(Cell),
    /// A step places a digit in a cell that holds another.
    Occupied {
        /// Where.
        cell: Cell,
        /// The digit that is there.
        held: Digit,
    },
    /// A limit ran out.
    Timeout(Timeout),
}

impl From<Timeout> for LogicError {
    fn from(timeout: Timeout) -> Self {
        Self::Timeout(timeout)
    }
}

impl fmt::Display for LogicError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unsupported(rule) => write!(
                f,
                "found a rule that no technique knows ({rule}); expected only box, regions, \
                 diagonals, windoku and disjointGroups"
            ),
            Self::NoSolution => f.write_str("found givens with no solution; expected exactly one"),
            Self::SeveralSolutions => {
                f.write_str("found givens with several solutions; expected exactly one")
            }
            Self::WrongEntry(Placement { cell, digit }) => {
                write!(f, "found a wrong {digit} in {cell}; expected no mistakes")
            }
            Self::MissingCandidate(cell) => {
                write!(f, "found the true digit struck out in {cell}; expected no mistakes")
            }
            Self::Occupied { cell, held } => {
                write!(f, "found a step that fills {cell}, which holds {held}; expected a blank")
            }
            Self::Timeout(timeout) => timeout.fmt(f),
        }
    }
}

impl Error for LogicError {}
