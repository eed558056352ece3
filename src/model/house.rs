//! Rows, columns and boxes.

use std::fmt;

use super::Cell;

/// Which way a house runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// Numbered in reading order.
    Box,
}

impl HouseKind {
    /// `row`, `column` or `box`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
        }
    }
}

/// Nine cells that hold each digit once. It displays as a person counts: `row 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
}

impl House {
    /// The rows, then the columns, then the boxes.
    pub fn all() -> impl Iterator<Item = Self> {
        [HouseKind::Row, HouseKind::Column, HouseKind::Box]
            .into_iter()
            .flat_map(|kind| (0..9).map(move |index| Self { kind, index }))
    }

    /// Row, column or box.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind, from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let index = self.index();
        (0..9).map(move |place| match self.kind {
            HouseKind::Row => Cell::at(index, place),
            HouseKind::Column => Cell::at(place, index),
            HouseKind::Box => Cell::at(index / 3 * 3 + place / 3, index % 3 * 3 + place % 3),
        })
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind.name(), self.index + 1)
    }
}
