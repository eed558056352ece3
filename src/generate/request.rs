//! What to generate, and why that may fail.

use std::error::Error;
use std::fmt;
use std::ops::RangeInclusive;

use crate::limits::Timeout;
use crate::logic::Level;
use crate::model::Symmetry;

/// Below 4.0 the scale also has 1.9, but no puzzle has been met whose hardest step that is.
const LOW_RATINGS: [u8; 14] = [10, 12, 15, 17, 20, 23, 25, 26, 28, 30, 32, 34, 36, 38];
/// Harder puzzles are too rare for a random search to meet.
const HIGH_RATINGS: RangeInclusive<u8> = 40..=93;

/// A seed, and the conditions that the puzzle must meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub(super) seed: u32,
    pub(super) tenths: RangeInclusive<u8>,
    pub(super) symmetry: Option<Symmetry>,
}

impl Request {
    /// Any difficulty, with rotational symmetry.
    pub const fn new(seed: u32) -> Self {
        Self { seed, tenths: 0..=u8::MAX, symmetry: Some(Symmetry::Rotational) }
    }

    /// Narrows the request to a level.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        self.tenths(level.tenths())
    }

    /// Narrows the request to the ratings from `lowest` to `highest`, such as 3.0 to 4.5.
    #[must_use]
    pub fn rating(self, lowest: f64, highest: f64) -> Self {
        // 4.1 × 10 is a hair off 41 in binary.
        const HAIR: f64 = 1e-6;
        self.tenths((lowest * 10.0 - HAIR).ceil() as u8..=(highest * 10.0 + HAIR) as u8)
    }

    /// Sets the symmetry of the pattern of givens.
    #[must_use]
    pub const fn symmetry(self, symmetry: Option<Symmetry>) -> Self {
        Self { symmetry, ..self }
    }

    fn tenths(self, range: RangeInclusive<u8>) -> Self {
        let tenths = *self.tenths.start().max(range.start())..=*self.tenths.end().min(range.end());
        Self { tenths, ..self }
    }

    /// Refuses a request that no seed could meet.
    pub fn check(&self) -> Result<(), GenerateError> {
        let mut ratings = LOW_RATINGS.into_iter().chain(HIGH_RATINGS);
        let is_possible = ratings.any(|tenths| self.tenths.contains(&tenths));
        if is_possible { Ok(()) } else { Err(GenerateError::NoSuchRating) }
    }
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// The level and the range leave no rating that can be generated.
    NoSuchRating,
    /// The ratings asked for are so rare that a long search met none.
    GaveUp,
    /// The solver's limits ran out.
    Timeout(Timeout),
}

impl From<Timeout> for GenerateError {
    fn from(timeout: Timeout) -> Self {
        Self::Timeout(timeout)
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoSuchRating => {
                "no puzzle fits that level and rating; expected a range within the level that \
                 holds 1.0, 1.2, 1.5, 1.7, 2.0, 2.3, 2.5, 2.6, 2.8, 3.0, 3.2, 3.4, 3.6, 3.8 \
                 or any of 4.0 to 9.3"
            }
            Self::GaveUp => "a long search met no puzzle of that rating; widen the range",
            Self::Timeout(timeout) => return timeout.fmt(f),
        })
    }
}

impl Error for GenerateError {}
