//! The sheets of a workbook as one text: each grid by itself, and all other cells row by row.

use std::collections::VecDeque;
use std::ops::{ControlFlow, Range};

use ninefold::format::{self, Entry, Options};

use super::edges::Edges;
use super::limits::{MOST_BYTES, too_many_bytes};
use super::pieces::{Piece, pieces};
use super::sheet::{Area, Position, Sheet};
use crate::status::Failure;

const DOUBTFUL_EDGES: &str = "found a grid with an empty row or column at its edge, and cannot tell \
    on which side; type a dot into each of its empty corners";
const UNCOMPUTED: &str = "found a formula that was saved without its result; open the workbook in a \
    spreadsheet program and save it again";

/// Where a line of the text comes from.
pub struct SheetRow {
    pub sheet: String,
    /// From 1, as a spreadsheet shows it.
    pub row: usize,
}

#[derive(Default)]
pub struct Transcript {
    text: String,
    /// The row of each line, from 0.
    rows: Vec<u32>,
    /// The name of each sheet, and how many lines come before its first.
    sheets: Vec<(String, usize)>,
    /// The lines, from 1, that stand for something that cannot be read, and why.
    refusals: VecDeque<(usize, &'static str)>,
}

impl Transcript {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn add(&mut self, sheet: &Sheet, options: &Options) -> Result<(), Failure> {
        self.sheets.push((sheet.name.clone(), self.rows.len()));
        for (corner, piece) in pieces(sheet, options) {
            match piece {
                Piece::Grid { title, area, edges } => self.add_grid(sheet, title, &area, &edges)?,
                Piece::Rows(cells) => self.add_rows(sheet, &cells)?,
            }
            self.add_text(corner.row, "")?;
        }
        Ok(())
    }

    fn add_grid(
        &mut self,
        sheet: &Sheet,
        title: Option<Position>,
        area: &Area,
        edges: &Edges,
    ) -> Result<(), Failure> {
        if let Some(formula) = area.positions().find(|&cell| sheet.is_uncomputed(cell)) {
            return self.refuse(formula.row, UNCOMPUTED);
        }
        let all = |lines: &Range<usize>| Vec::from_iter(lines.clone());
        let (rows, columns, blank) = match edges {
            Edges::Known(area) => (all(&area.rows), all(&area.columns), "."),
            Edges::Spaced { rows, columns } => (rows.clone(), columns.clone(), "."),
            Edges::Other => (all(&area.rows), all(&area.columns), ""),
            Edges::Doubtful => return self.refuse(area.rows.start, DOUBTFUL_EDGES),
        };
        if let Some(title) = title {
            self.add_text(title.row, sheet.text(title))?;
        }
        let line = |row| sheet.line(row, columns.iter().copied(), blank);
        rows.into_iter().try_for_each(|row| self.add_text(row, &line(row)))
    }

    fn add_rows(&mut self, sheet: &Sheet, cells: &[Position]) -> Result<(), Failure> {
        let rows = cells.chunk_by(|a, b| a.row == b.row);
        // A heading or a puzzle by itself is no part of a table, and gets no empty fields.
        let is_alone = |row: &[Position]| matches!(row, [cell] if !sheet.cells[cell].is_mark());
        let columns =
            Area::around(rows.clone().filter(|row| !is_alone(row)).flatten().copied()).columns;
        for row in rows {
            if row.iter().all(|&cell| sheet.is_uncomputed(cell)) {
                self.refuse(row[0].row, UNCOMPUTED)?;
            } else if is_alone(row) {
                self.add_text(row[0].row, sheet.text(row[0]))?;
            } else {
                self.add_text(row[0].row, &line_of(sheet, row, &columns))?;
            }
        }
        Ok(())
    }

    fn refuse(&mut self, row: usize, cause: &'static str) -> Result<(), Failure> {
        self.refusals.push_back((self.rows.len() + 1, cause));
        self.add_text(row, "")
    }

    /// A cell's text may have several lines.
    fn add_text(&mut self, row: usize, text: &str) -> Result<(), Failure> {
        for line in text.replace("\r\n", "\n").split(['\r', '\n']) {
            self.text.extend([line, "\n"]);
            self.rows.push(row as u32);
            if self.text.len() + size_of_val(&self.rows[..]) > MOST_BYTES {
                return Err(too_many_bytes());
            }
        }
        Ok(())
    }

    fn origin(&self, line: usize) -> SheetRow {
        let index = line.clamp(1, self.rows.len()) - 1;
        let sheet = self.sheets.partition_point(|&(_, first)| first <= index) - 1;
        SheetRow { sheet: self.sheets[sheet].0.clone(), row: self.rows[index] as usize + 1 }
    }

    /// Hands over each puzzle in order. The origin of a bad one is that of its fault.
    pub fn read(
        mut self,
        options: &Options,
        mut emit: impl FnMut(Result<Entry, Failure>, SheetRow),
    ) {
        let mut refusals = std::mem::take(&mut self.refusals);
        let mut hand_over = |entry: Option<Entry>| {
            let start = entry.as_ref().map_or(usize::MAX, |entry| entry.line);
            while let Some(&(line, cause)) = refusals.front().filter(|it| it.0 < start) {
                emit(Err(Failure::bad_input("bad-text", cause)), self.origin(line));
                refusals.pop_front();
            }
            if let Some(entry) = entry {
                let line = entry.record.as_ref().map_or_else(|error| error.line, |_| start);
                emit(Ok(entry), self.origin(line));
            }
        };
        let mut chunks = self.text.as_bytes().chunks(1 << 16);
        let mut source =
            |buffer: &mut Vec<u8>| chunks.next().map(|it| buffer.extend_from_slice(it)).is_some();
        format::read(&mut source, options, &mut |entry| {
            hand_over(Some(entry));
            ControlFlow::Continue(())
        });
        hand_over(None);
    }
}

/// These cells of one row as CSV, without those of any grid that stands among them.
fn line_of(sheet: &Sheet, cells: &[Position], columns: &Range<usize>) -> String {
    let mut fields = vec![String::new(); columns.len()];
    cells.iter().for_each(|&cell| fields[cell.column - columns.start] = sheet.field(cell, ""));
    fields.join(",")
}
