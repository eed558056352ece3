//! Symmetries of the pattern of givens.

use super::{Cell, Grid, Size};

/// A way to carry the grid onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// A half turn.
    Rotational,
    /// A quarter turn.
    QuarterTurn,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// Across the diagonal from the top left.
    Diagonal,
    /// Across the diagonal from the top right.
    AntiDiagonal,
}

impl Symmetry {
    pub(crate) const ALL: [Self; 6] = [
        Self::Rotational,
        Self::QuarterTurn,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// Where a cell goes.
    pub const fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        let (size, last) = (cell.size(), cell.size().get() - 1);
        match self {
            Self::Rotational => size.at(last - row, last - column),
            Self::QuarterTurn => size.at(column, last - row),
            Self::Mirror => size.at(row, last - column),
            Self::Flip => size.at(last - row, column),
            Self::Diagonal => size.at(column, row),
            Self::AntiDiagonal => size.at(last - column, last - row),
        }
    }

    /// Splits the cells into the groups within which these symmetries carry them.
    pub(crate) fn groups(size: Size, symmetries: &[Self]) -> Vec<Vec<Cell>> {
        let mut is_taken = [false; Size::MAX.area()];
        let mut take = |cell: &Cell| !std::mem::replace(&mut is_taken[cell.index()], true);
        let mut groups = Vec::new();
        for first in size.cells() {
            let mut group = Vec::from_iter(Some(first).filter(&mut take));
            let mut next = 0;
            while let Some(&cell) = group.get(next) {
                group.extend(symmetries.iter().map(|it| it.image(cell)).filter(&mut take));
                next += 1;
            }
            groups.extend((!group.is_empty()).then_some(group));
        }
        groups
    }

    /// Whether it carries filled cells onto filled cells.
    pub fn is_kept_by(self, grid: &Grid) -> bool {
        grid.filled().all(|(cell, _)| grid.get(self.image(cell)).is_some())
    }
}
