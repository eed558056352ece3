//! How hard a puzzle is.

use std::fmt;
use std::ops::RangeInclusive;

use super::technique::Technique;

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Below 1.5.
    Easy,
    /// 1.5 to 2.4.
    Medium,
    /// 2.5 to 4.9.
    Hard,
    /// 5.0 to 7.4.
    Expert,
    /// 7.5 and up.
    Extreme,
}

impl Level {
    /// Easiest first.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    /// The level of a rating in tenths.
    pub fn of(tenths: u8) -> Self {
        let holds = |level: &Self| level.tenths().contains(&tenths);
        Self::ALL.into_iter().find(holds).unwrap_or(Self::Extreme)
    }

    /// Its ratings, in tenths.
    pub const fn tenths(self) -> RangeInclusive<u8> {
        match self {
            Self::Easy => 0..=14,
            Self::Medium => 15..=24,
            Self::Hard => 25..=49,
            Self::Expert => 50..=74,
            Self::Extreme => 75..=u8::MAX,
        }
    }

    /// `easy`, `medium`, `hard`, `expert` or `extreme`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

/// The hardest step of a puzzle, on Sudoku Explainer's scale. It displays as `7.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// 72 for 7.2, and 0 for a full grid.
    pub tenths: u8,
    /// The technique of the first step that is this hard.
    pub technique: Technique,
}

impl Rating {
    /// The band that it falls in.
    pub fn level(self) -> Level {
        Level::of(self.tenths)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.tenths / 10, self.tenths % 10)
    }
}
