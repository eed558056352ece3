//! Puts lines together into puzzles, one line at a time and in constant memory.

use std::str::FromStr;

use super::line::Line;
use super::{Style, TextError};
use crate::model::{CELLS, Grid};

/// The longest line that is read.
pub const MAX_LINE_BYTES: usize = 1 << 16;

/// One puzzle of a text, or the reason why it could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The givens.
    pub grid: Result<Grid, TextError>,
    /// The layout it came in, or [`Style::Line`] where that cannot be written.
    pub style: Style,
    /// The line it starts on, from 1.
    pub line: usize,
    /// Whether an empty line stands before it.
    pub after_gap: bool,
}

/// Reads puzzles of one line, or of nine rows, from a stream of lines.
#[derive(Debug, Default)]
pub struct Reader {
    line: usize,
    after_gap: bool,
    rows: Option<Rows>,
}

/// A grid whose rows are still coming in.
#[derive(Debug)]
struct Rows {
    cells: [u8; CELLS],
    count: usize,
    /// Its place and layout, and its first error.
    entry: Entry,
}

impl Reader {
    /// Takes the next line, and hands over the puzzles that it completes.
    pub fn push(&mut self, text: &str, mut emit: impl FnMut(Entry)) {
        self.line += 1;
        let line = if text.len() > MAX_LINE_BYTES {
            Line::Puzzle(Err(format!("the line is longer than {MAX_LINE_BYTES} bytes")))
        } else {
            Line::read(text.trim_start_matches('\u{feff}'))
        };
        match line {
            Line::Decoration => {}
            Line::Empty => {
                // People leave a gap between bands. Anywhere else it means that a row is missing.
                if self.rows.as_ref().is_some_and(|rows| rows.count % 3 != 0) {
                    self.finish(&mut emit);
                }
                self.after_gap = self.rows.is_none();
            }
            Line::Puzzle(cells) => {
                self.finish(&mut emit);
                let grid = cells.map(Grid::from_digits).map_err(|cause| self.error(cause));
                emit(self.entry(grid, Style::Line));
            }
            Line::Row { cells, spaced } => self.push_row(cells, spaced, emit),
        }
    }

    /// Ends the text, and hands over an error if it stopped within a grid.
    pub fn finish(&mut self, mut emit: impl FnMut(Entry)) {
        let Some(Rows { count, mut entry, .. }) = self.rows.take() else { return };
        let cause = format!("the grid that starts here has {count} of its 9 rows");
        entry.grid = entry.grid.and(Err(TextError { line: entry.line, cause }));
        emit(entry);
    }

    fn push_row(&mut self, row: Result<[u8; 9], String>, spaced: bool, emit: impl FnOnce(Entry)) {
        let mut rows = self.rows.take().unwrap_or_else(|| {
            let style = if spaced { Style::Judge } else { Style::Line };
            Rows { cells: [0; CELLS], count: 0, entry: self.entry(Ok(Grid::EMPTY), style) }
        });
        match row {
            Ok(row) => rows.cells[rows.count * 9..][..9].copy_from_slice(&row),
            Err(cause) => rows.entry.grid = rows.entry.grid.and(Err(self.error(cause))),
        }
        rows.count += 1;
        if rows.count < 9 {
            self.rows = Some(rows);
        } else {
            emit(Entry {
                grid: rows.entry.grid.map(|_| Grid::from_digits(rows.cells)),
                ..rows.entry
            });
        }
    }

    fn entry(&mut self, grid: Result<Grid, TextError>, style: Style) -> Entry {
        Entry { grid, style, line: self.line, after_gap: std::mem::take(&mut self.after_gap) }
    }

    const fn error(&self, cause: String) -> TextError {
        TextError { line: self.line, cause }
    }
}

/// Every puzzle of a text, good or bad, in order.
pub fn parse(text: &str) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut reader = Reader::default();
    for line in text.lines() {
        reader.push(line, |entry| entries.push(entry));
    }
    reader.finish(|entry| entries.push(entry));
    entries
}

impl FromStr for Grid {
    type Err = TextError;

    /// Reads a text that holds exactly one puzzle.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let error = |line, cause: &str| TextError { line, cause: cause.to_owned() };
        let mut entries = parse(text).into_iter();
        let first = entries.next().ok_or_else(|| error(1, "found no puzzle; expected one"))?.grid?;
        match entries.next() {
            None => Ok(first),
            Some(second) => {
                second.grid?;
                Err(error(second.line, "found a second puzzle; expected one"))
            }
        }
    }
}
