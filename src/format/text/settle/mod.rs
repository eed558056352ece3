//! Stage 3: settles the size of the grids that rows make, and counts the rows off into them.
//!
//! Rows are held until their run ends, because only their number shows that none is missing, and
//! which of the doubtful ones belong. A grid that lacks a row never borrows one from the next.

mod boxes;
mod grid;
mod hand_over;
mod layout;
mod plain;
mod plan;
mod ragged;
mod run;
mod spaces;
mod wrapped;

use super::find::plain_row::PlainRow;
use super::find::row::{Columns, Row};
use super::leftovers::Leftovers;
use crate::format::Style;
use crate::model::Size;
use plain::PlainRows;
use run::{LONGEST_RUN, Run};
use wrapped::{Joining, Wrapped};

/// The rows that have not yet made puzzles.
#[derive(Default)]
pub struct Rows {
    plain: PlainRows,
    wrapped: Wrapped,
    run: Run,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.plain.count() == 0 && self.wrapped.is_empty() && self.run.is_empty()
    }

    pub fn last_width(&self) -> Option<usize> {
        self.run.last_width()
    }

    /// Whether a line of spaces would be a row of blanks here.
    pub fn takes_spaces(&self) -> bool {
        self.plain.count() == 0 && self.wrapped.is_empty() && self.run.takes_spaces()
    }

    /// `false` means that the row must go the longer way.
    #[inline]
    pub fn push_plain(&mut self, row: &PlainRow, line: usize, out: &mut Leftovers) -> bool {
        let is_taken = self.wrapped.is_empty()
            && self.run.is_empty()
            && self.plain.push(row, line, &mut out.preamble);
        if self.plain.count() == LONGEST_RUN {
            self.end_plain(out);
        }
        is_taken
    }

    fn end_plain(&mut self, out: &mut Leftovers) {
        if !self.plain.put(out) {
            self.move_plain_to_run(out);
        }
    }

    fn move_plain_to_run(&mut self, out: &mut Leftovers) {
        self.plain.take_rows().into_iter().for_each(|row| self.run.push(row, out));
    }

    pub fn push(&mut self, row: Row, out: &mut Leftovers) {
        self.move_plain_to_run(out);
        match self.wrapped.push(row) {
            Joining::Waits => {}
            Joining::Whole(line) => self.run.put_line(line, out),
            Joining::Apart(row) => {
                self.unjoin(out);
                if Wrapped::is_piece(&row) {
                    self.wrapped.start(row)
                } else {
                    self.push_apart(row, out)
                }
            }
        }
    }

    fn unjoin(&mut self, out: &mut Leftovers) {
        self.wrapped.take().into_iter().for_each(|row| self.push_apart(row, out));
    }

    /// A line that is too long for a row is a puzzle, good or bad.
    fn push_apart(&mut self, row: Row, out: &mut Leftovers) {
        let is_one_word = row.style == Style::Sdk && row.set_off == 0;
        let longest = if is_one_word { Size::MAX.get() + 1 } else { Columns::BITS as usize };
        if row.tokens().len() > longest
            || (Wrapped::is_piece(&row) && Size::with_area(row.width).is_some())
        {
            self.run.put_line(row, out)
        } else {
            self.run.push(row, out)
        }
    }

    /// An empty line or a line of text, which may also stand between the bands of a grid.
    pub fn gap(&mut self, out: &mut Leftovers) {
        self.end_plain(out);
        self.unjoin(out);
        self.run.settle(false, out);
    }

    /// Nothing further can belong to these rows.
    #[inline]
    pub fn close(&mut self, out: &mut Leftovers) {
        if !self.is_empty() {
            self.end_plain(out);
            self.unjoin(out);
            self.run.settle(true, out);
        }
    }

    /// The source waits, perhaps for an answer.
    pub fn pause(&mut self, out: &mut Leftovers) {
        if self.plain.count() == 9 {
            self.end_plain(out);
        }
        self.unjoin(out);
        self.run.pause(out);
    }
}
