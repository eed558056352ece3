//! Which cells exist.
//!
//! ```text
//! A A A . B B B     A Samurai, with a letter for each box. It has 9 digits, a side of 21,
//! A A A . B B B     and 369 cells. The boxes marked + lie in two grids, and the
//! A A + C + B B     dots are gaps.
//! . . C C C . .
//! D D + C + E E
//! D D D . E E E
//! D D D . E E E
//! ```

use super::{BadGrid, Cell, Size};

/// The grids that lie on a square of cells. A cell in none of them is a *gap*.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    size: Size,
    corners: Vec<Cell>,
    /// For each row, a bit for each column that is in some grid.
    rows: [u32; Size::MAX.side()],
}

impl Canvas {
    /// One grid that fills it.
    pub fn square(size: Size) -> Self {
        Self::new(size, vec![size.at(0, 0)])
    }

    /// Grids by their top left cells. Each must lie wholly within the size's square.
    pub fn new(size: Size, corners: Vec<Cell>) -> Self {
        let mut rows = [0; _];
        for corner in &corners {
            let columns = size.digits().bits() << corner.column();
            rows[corner.row()..][..size.get()].iter_mut().for_each(|row| *row |= columns);
        }
        Self { size, corners, rows }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The top left cell of each grid.
    pub fn corners(&self) -> &[Cell] {
        &self.corners
    }

    pub const fn has(&self, cell: Cell) -> bool {
        self.rows[cell.row()] >> cell.column() & 1 == 1
    }

    /// Refuses a digit in a gap, and one that the grids do not have.
    pub const fn check(&self, cell: Cell, value: u8) -> Result<(), BadGrid> {
        match self.has(cell) {
            false => Err(BadGrid::Gap { cell, value }),
            true if value as usize > self.size.get() => Err(BadGrid::Cell { cell, value }),
            true => Ok(()),
        }
    }

    /// Those in some grid, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.has(cell))
    }

    /// The cells of the grid with this corner, in reading order.
    pub fn grid_at(&self, corner: Cell) -> impl Iterator<Item = Cell> + use<> {
        let (size, digits) = (self.size, self.size.get());
        (0..digits * digits)
            .map(move |at| size.at(corner.row() + at / digits, corner.column() + at % digits))
    }

    /// As [`Cell::step`], with `None` for a gap too.
    pub fn step(&self, cell: Cell, down: isize, right: isize) -> Option<Cell> {
        cell.step(down, right).filter(|&next| self.has(next))
    }

    /// The last cell to the right of this one, before a gap or the edge.
    pub fn end_of_run(&self, cell: Cell) -> Cell {
        std::iter::successors(Some(cell), |&it| self.step(it, 0, 1)).last().unwrap_or(cell)
    }

    /// The first and the last row that a grid lies in, and the same of the columns.
    pub fn bounds(&self) -> [(usize, usize); 2] {
        [Cell::row, Cell::column].map(|line| {
            let starts = || self.corners.iter().map(|&corner| line(corner));
            (starts().min().unwrap_or(0), starts().max().unwrap_or(0) + self.size.get() - 1)
        })
    }
}
