//! A shorter way for the commonest grids, which are nine rows of nine digits and blanks.
//!
//! Their rows wait here as bytes. If they make no such grids after all, they become a run.

use crate::format::text::find::plain_row::PlainRow;
use crate::format::text::find::row::Row;
use crate::format::text::leftovers::Leftovers;
use crate::format::text::maps::is_listed_map;
use crate::format::text::preamble::Preamble;
use crate::format::{Format, Style, marks};
use crate::model::{CELLS, ClassicGrid, Grid};

#[derive(Default)]
pub struct PlainRows {
    /// Of lines that follow one another.
    cells: Vec<u8>,
    first: Option<(usize, Style)>,
    preamble: Preamble,
    /// Kept for its memory.
    grids: Vec<ClassicGrid>,
}

impl PlainRows {
    pub const fn count(&self) -> usize {
        self.cells.len() / 9
    }

    /// Takes the row, unless it differs from those above.
    #[inline]
    pub fn push(&mut self, row: &PlainRow, line: usize, above: &mut Preamble) -> bool {
        match self.first {
            None => (self.first, self.preamble) = (Some((line, row.style)), std::mem::take(above)),
            Some((first, style)) if line == first + self.count() && style == row.style => {}
            Some(_) => return false,
        }
        self.cells.extend_from_slice(&row.cells);
        true
    }

    /// Hands over the grids, if the rows make whole and plain ones.
    pub fn put(&mut self, out: &mut Leftovers) -> bool {
        let (Some((first, style)), (grids, [])) = (self.first, self.cells.as_chunks::<CELLS>())
        else {
            return false;
        };
        let read = |cells: &[u8; CELLS]| {
            let cells = cells.map(|byte| if byte == b' ' { b'.' } else { byte });
            marks::plain_grid(&cells).filter(|grid| !is_listed_map(grid))
        };
        self.grids.clear();
        self.grids.extend(grids.iter().map_while(read));
        if self.grids.len() < grids.len() {
            return false;
        }
        for (&grid, line) in self.grids.iter().zip((first..).step_by(9)) {
            let preamble = std::mem::take(&mut self.preamble);
            out.put(Format::of(style), Ok(Grid::from(grid).into()), style, line, preamble);
        }
        self.cells.clear();
        self.first = None;
        true
    }

    /// Empties it, for the longer way.
    pub fn take_rows(&mut self) -> Vec<Row> {
        let Some((first, style)) = self.first.take() else { return Vec::new() };
        let lines = self.cells.as_chunks().0.iter().zip(first..);
        let mut rows =
            Vec::from_iter(lines.map(|(&cells, line)| PlainRow { cells, style }.to_row(line)));
        rows[0].preamble = std::mem::take(&mut self.preamble);
        self.cells.clear();
        rows
    }
}
