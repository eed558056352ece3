//! Symmetries of the pattern of givens.

use super::{Canvas, Cell, Grid, Size};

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
        let (size, last) = (cell.size(), cell.size().side() - 1);
        let (row, column) = self.carry(cell.row(), cell.column(), last, last);
        size.at(row, column)
    }

    /// Where a place goes in a rectangle with this last row and last column.
    const fn carry(self, row: usize, column: usize, bottom: usize, right: usize) -> (usize, usize) {
        match self {
            Self::Rotational => (bottom - row, right - column),
            Self::QuarterTurn => (column, bottom - row),
            Self::Mirror => (row, right - column),
            Self::Flip => (bottom - row, column),
            Self::Diagonal => (column, row),
            Self::AntiDiagonal => (right - column, bottom - row),
        }
    }

    /// Splits the cells into the groups within which these symmetries carry them, about the middle of
    /// the grids. A cell that would go to a gap goes nowhere.
    pub(crate) fn groups(canvas: &Canvas, symmetries: &[Self]) -> Vec<Vec<Cell>> {
        let [(top, bottom), (left, right)] = canvas.bounds();
        let image = |symmetry: &Self, cell: Cell| {
            let (row, column) =
                symmetry.carry(cell.row() - top, cell.column() - left, bottom - top, right - left);
            canvas.size().cell_at(top + row, left + column).filter(|&image| canvas.has(image))
        };
        let mut is_taken = [false; Size::MAX.area()];
        let mut take = |cell: &Cell| !std::mem::replace(&mut is_taken[cell.index()], true);
        let mut groups = Vec::new();
        for first in canvas.cells() {
            let mut group = Vec::from_iter(Some(first).filter(&mut take));
            let mut next = 0;
            while let Some(&cell) = group.get(next) {
                group.extend(symmetries.iter().filter_map(|it| image(it, cell)).filter(&mut take));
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
