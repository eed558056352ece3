//! Why no puzzle was made.

use std::error::Error;
use std::fmt;

use crate::limits::Timeout;

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is above 16.
    TooLargeGrid,
    /// New cages would take the rules past their limit on cells.
    TooManyCells,
    /// A level or a rating was asked for, under rules that have none.
    NotRated,
    /// The level and the range leave no rating that can be generated.
    NoSuchRating,
    /// The rules have no solution.
    NoSolution,
    /// A long search neither filled a grid under the rules nor showed that it cannot be done.
    NoGrid,
    /// The ratings asked for are so rare that a long search met none.
    GaveUp,
    /// The solver's limits ran out.
    Timeout(Timeout),
}

impl GenerateError {
    /// The package's code for it, such as `unsupported`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::TooLargeGrid | Self::NotRated => "unsupported",
            Self::TooManyCells => "too-large",
            Self::NoSuchRating => "bad-type",
            Self::NoSolution => "bad-rules",
            Self::NoGrid | Self::GaveUp | Self::Timeout(_) => "timeout",
        }
    }
}

impl From<Timeout> for GenerateError {
    fn from(timeout: Timeout) -> Self {
        Self::Timeout(timeout)
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLargeGrid => "only sizes up to 16 can be generated",
            Self::TooManyCells => "the rules name too many cells to leave room for cages",
            Self::NotRated => "only rules that add or replace houses have a level and a rating",
            Self::NoSuchRating => {
                "no puzzle fits that level and rating; expected a range within the level that \
                 holds 1.0, 1.2, 1.5, 1.7, 2.0, 2.3, 2.5, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8 \
                 or any of 4.0 to 9.3"
            }
            Self::NoSolution => "the rules have no solution at this size",
            Self::NoGrid => "a long search met no solution of the rules; try fewer rules",
            Self::GaveUp => {
                "a long search met no puzzle of that rating at this size; widen the range"
            }
            Self::Timeout(timeout) => return timeout.fmt(f),
        })
    }
}

impl Error for GenerateError {}
