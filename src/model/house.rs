//! The names of rows, columns, boxes and the like.

use std::fmt;

use crate::message::{Arg, Message, ToArg, message};

/// Which family a house belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Numbered from the top.
    Row,
    /// Numbered from the left.
    Column,
    /// Numbered in reading order.
    Box,
    /// A jigsaw piece, in place of a box.
    Region,
    /// 0 starts at the top left, and 1 at the top right.
    Diagonal,
    /// A family that another rule adds, by its name: `window` or `group`.
    Other(&'static str),
}

impl HouseKind {
    /// `row`, `column`, `box` and so on.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Row => "row",
            Self::Column => "column",
            Self::Box => "box",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Other(name) => name,
        }
    }
}

/// Cells that hold each digit once; [`Rules::houses`](super::Rules::houses) says which. It displays
/// as a person counts: `row 4`, or `row 4 in the top left grid`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct House {
    kind: HouseKind,
    index: u8,
    in_grid: Option<InGrid>,
}

/// Where a house lies among overlapping grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InGrid {
    /// The first of the grids that have it.
    pub grid: u8,
    /// Where that grid lies, such as `top-left`, unless two grids would share a name.
    pub place: Option<&'static str>,
    /// From 0: a line's number on the canvas, as in the names of cells, or a box's within its grid.
    pub number: u8,
}

impl House {
    pub(crate) const fn new(kind: HouseKind, index: usize) -> Self {
        Self { kind, index: index as u8, in_grid: None }
    }

    pub(crate) const fn within(self, in_grid: InGrid) -> Self {
        Self { in_grid: Some(in_grid), ..self }
    }

    /// Where grids overlap, the first of [them](crate::Rules::grids) that has this house, from 0.
    pub fn grid(self) -> Option<usize> {
        self.in_grid.map(|it| it.grid.into())
    }

    /// Its family.
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its number among the houses of its kind, from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }
}

impl House {
    pub(crate) fn words(self) -> Message {
        let kind = self.kind.name();
        let Some(InGrid { grid, place, number }) = self.in_grid else {
            return message!(format!("house-{kind}"), number = self.index() + 1);
        };
        let grid = match place {
            Some(place) => message!(format!("one-of-grids.{place}")),
            None => message!("one-of-grids", number = usize::from(grid) + 1),
        };
        message!(format!("house-{kind}.in-grid"), number = usize::from(number) + 1, grid)
    }
}

impl ToArg for House {
    fn to_arg(&self) -> Arg {
        Arg::Message(self.words())
    }
}

impl ToArg for HouseKind {
    fn to_arg(&self) -> Arg {
        Arg::Message(message!(format!("house-{}.kind", self.name())))
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words().fmt(f)
    }
}
