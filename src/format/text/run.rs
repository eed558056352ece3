//! Counts rows off into grids.
//!
//! Rows are held until their run ends, because only their number shows that none is missing, and
//! which of the doubtful ones belong. A grid that lacks a row never borrows one from the next.

use super::row::{LookAlike, Preamble, Row};
use super::{grid, side};
use crate::format::error::{Result, bad_text};
use crate::format::marks::side_of;
use crate::format::short_lines::Verdict;
use crate::format::sink::Sink;
use crate::format::{Entry, Format, Record, Style};
use crate::model::Size;

/// A longer run is counted off in parts, so that memory stays bounded.
const LONGEST_RUN: usize = 9 * 2048;

#[derive(Default)]
pub struct Run {
    /// The side that rows are read for when they arrive.
    pub side: usize,
    /// The caller has not named a size, so that the rows may turn out to be of another.
    is_guess: bool,
    rows: Vec<Row>,
    /// How many of `rows` stand before the last gap.
    before_gap: usize,
    /// How many of `rows` look like nothing else.
    firm: usize,
    /// What stands above the next row or puzzle.
    pub preamble: Preamble,
    /// Whether the last puzzle had a line of text above it.
    pub last_had_prose: bool,
}

impl Run {
    pub fn new(side: Option<usize>) -> Self {
        Self { side: side.unwrap_or(9), is_guess: side.is_none(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(&mut self, mut row: Row, sink: &mut Sink) {
        // Short lines that wait for the rest of a large grid get none from a grid of another width.
        let is_new = |last: &Row| side_of(last.width).is_some() && last.width != row.width;
        if self.before_gap == self.rows.len()
            && row.look_alike.is_none()
            && self.rows.last().is_some_and(is_new)
        {
            self.close(sink);
        }
        if row.look_alike != Some(LookAlike::Number) {
            self.drop_numbers(Some(&row));
        }
        let may_stand_here = match row.look_alike {
            Some(LookAlike::Heading) => self.firm == 0,
            Some(LookAlike::Number) => {
                let is_like_last = self.rows.last().is_some_and(|last| last.width == row.width);
                self.firm.is_multiple_of(self.side) && (self.firm == 0 || !is_like_last)
            }
            _ => true,
        };
        row.look_alike = row.look_alike.filter(|_| may_stand_here);
        row.preamble = std::mem::take(&mut self.preamble);
        self.firm += usize::from(row.look_alike.is_none());
        self.rows.push(row);

        let length = self.rows.len();
        // Column numbers stand above single grids. In a run this long, rising digits are a row.
        if length == 3 * self.side {
            for row in &mut self.rows {
                self.firm +=
                    usize::from(row.look_alike.take_if(|it| *it == LookAlike::Heading).is_some());
            }
        }
        if length >= LONGEST_RUN {
            let is_whole = match self.other_side() {
                Some(side) => length.is_multiple_of(side),
                None => {
                    look_alikes_are_filler(&self.rows, self.side)
                        || (length >= LONGEST_RUN + 18 && length.is_multiple_of(self.side))
                }
            };
            if is_whole {
                self.close(sink);
            }
        }
    }

    fn other_side(&self) -> Option<usize> {
        if self.is_guess { side::other(&self.rows) } else { None }
    }

    /// Passes over a count or a size above a grid, but not the first rows of a smaller grid.
    fn drop_numbers(&mut self, next: Option<&Row>) {
        let is_number = |row: &&Row| row.look_alike == Some(LookAlike::Number);
        let numbers = self.rows.iter().rev().take(3).take_while(is_number).count();
        let width = self.rows.last().map(|row| row.width);
        if numbers < 3 && !next.is_some_and(|next| next.cells.is_err() && Some(next.width) == width)
        {
            self.drop_from(self.rows.len() - numbers);
        }
    }

    /// Drops rows that turned out to be none, and keeps the title above them.
    fn drop_from(&mut self, start: usize) {
        while self.rows.len() > start
            && let Some(mut row) = self.rows.pop()
        {
            row.preamble.absorb(std::mem::take(&mut self.preamble));
            self.preamble = row.preamble;
        }
        self.before_gap = self.before_gap.min(start);
    }

    /// The source waits, perhaps for an answer.
    pub fn pause(&mut self, sink: &mut Sink) {
        if self.rows.len() > Size::MAX.get() {
            return;
        }
        let is_whole = match self.other_side() {
            Some(side) => self.rows.len() == side || self.weigh(side) == Verdict::Puzzles,
            None => {
                self.rows.len() == self.side
                    && self.rows[1..].iter().all(|row| row.look_alike.is_none())
            }
        };
        if is_whole {
            self.gap(sink);
        }
    }

    fn weigh(&self, side: usize) -> Verdict {
        side_of(side)
            .map_or(Verdict::Rows, |_| side::weigh(&side::read_again(&self.rows, side), side))
    }

    /// An empty line or a line of text, which may also stand between the bands of a grid.
    pub fn gap(&mut self, sink: &mut Sink) {
        self.settle(false, sink);
    }

    /// Nothing further can belong to these rows.
    #[inline]
    pub fn close(&mut self, sink: &mut Sink) {
        if !self.rows.is_empty() {
            self.settle(true, sink);
        }
    }

    fn settle(&mut self, is_final: bool, sink: &mut Sink) {
        // Numbers of four figures or more may be the first band of a small grid.
        if is_final || self.firm > 0 || self.rows.last().is_some_and(|row| row.width < 4) {
            self.drop_numbers(None);
        }
        let is_blank = |row: &Row| matches!(row.look_alike, Some(LookAlike::Blank(_)));
        let length = self.rows.len();
        if self.rows.iter().all(is_blank)
            && (length != self.side || self.rows.iter().any(|row| !row.is_readable()))
            && (is_final || !matches!(length, 3 | 6))
        {
            return self.drop_from(0);
        }
        let other = self.other_side();
        let side = other.unwrap_or(self.side);
        let again = other.map(|side| side::read_again(&self.rows, side));
        let rows = again.as_ref().unwrap_or(&self.rows);
        let verdict = if other.is_some() { side::weigh(rows, side) } else { Verdict::Rows };
        let keep = rows_to_keep(rows, side);
        let is_short = !is_final && self.firm < side && length < side * 2;
        if verdict == Verdict::Puzzles || (verdict == Verdict::Open && keep.is_none() && !is_short)
        {
            return self.accept_lines(side_of(side).unwrap_or(side), sink);
        }
        if let Some(keep) = keep
            && (self.before_gap == 0 || keep.iter().filter(|&&kept| kept).count() == side)
        {
            // Spaces or bars between the cells show a row. Bare characters show nothing.
            let is_ambiguous = verdict == Verdict::Open && rows[0].style == Style::Sdk;
            return self.accept(&keep, side, is_ambiguous, sink);
        }
        if is_short && !self.are_lone_lines() {
            self.before_gap = length;
            return;
        }
        // Seven rows and three more are a grid with a row too many, not the start of the next.
        let is_last_band = self.before_gap == 7 && length == 10;
        if self.before_gap == 0 || is_last_band || length == side || self.firm < side {
            return self.refuse(length, side, sink);
        }
        self.refuse(self.before_gap, side, sink);
        self.settle(is_final, sink);
    }

    /// Damaged puzzles of one line each, which wait for no further rows.
    fn are_lone_lines(&self) -> bool {
        self.rows.iter().all(|row| row.width > Size::MAX.get() + 1)
    }

    /// The first rows, as a grid with this side sees them.
    fn take(&mut self, count: usize, side: usize) -> Vec<Row> {
        let rest = self.rows.split_off(count);
        self.firm = rest.iter().filter(|row| row.look_alike.is_none()).count();
        self.before_gap = 0;
        let mut rows = std::mem::replace(&mut self.rows, rest);
        if side == self.side {
            return rows;
        }
        let mut again = side::read_again(&rows, side);
        for (new, old) in again.iter_mut().zip(&mut rows) {
            std::mem::swap(&mut new.preamble, &mut old.preamble);
        }
        again
    }

    /// Hands over each row as a small puzzle.
    fn accept_lines(&mut self, side: usize, sink: &mut Sink) {
        for row in self.take(self.rows.len(), self.side).chunks_mut(1) {
            row[0].style = Style::Line;
            self.put_rows(row[0].read_as_puzzle(side), row, sink);
        }
    }

    fn accept(&mut self, keep: &[bool], side: usize, is_ambiguous: bool, sink: &mut Sink) {
        let may_mix = sink.options.format == Some(Format::Candidates);
        let (mut rows, mut preamble) = (Vec::new(), Preamble::default());
        for (mut row, &kept) in self.take(keep.len(), side).into_iter().zip(keep) {
            preamble.absorb(std::mem::take(&mut row.preamble));
            if !kept {
                preamble.after_gap = true;
                continue;
            }
            row.preamble = std::mem::take(&mut preamble);
            rows.push(row);
            if rows.len() == side {
                let small = side_of(side).unwrap_or(side);
                let record = match is_ambiguous {
                    true => Err(bad_text!("grid-or-lines", side, small)),
                    false => grid::assemble(&rows, may_mix),
                };
                self.put_rows(record, &mut rows, sink);
                rows.clear();
            }
        }
    }

    /// Gives an error for each puzzle that the first `count` rows seem to stand for.
    fn refuse(&mut self, count: usize, side: usize, sink: &mut Sink) {
        // A few stray lines, or nine of any width, say too little for another size.
        let is_other = count >= 3 && (!count.is_multiple_of(9) || count + 1 == side && side > 10);
        let side = if is_other { side } else { self.side };
        let mut rows = self.take(count, side);
        if count < 3 || rows.iter().all(|row| !row.is_readable()) {
            for row in rows.chunks_mut(1) {
                row[0].style = Style::Line;
                self.put_rows(Err(grid::fault(row, side)), row, sink);
            }
        } else {
            let whole = if count == side { grid::assemble(&rows, false).err() } else { None };
            let error = whole.unwrap_or_else(|| grid::fault(&rows, side)).at(rows[0].line);
            for grid in rows.chunks_mut(side).take(((count + side / 2) / side).max(1)) {
                self.put_rows(Err(error.clone()), grid, sink);
            }
        }
    }

    fn put_rows(&mut self, record: Result<Record>, rows: &mut [Row], sink: &mut Sink) {
        let (style, preamble) = (grid::style(rows), std::mem::take(&mut rows[0].preamble));
        let entry = Entry { record, style, line: rows[0].line, after_gap: preamble.after_gap };
        self.put(Format::of(style), entry, preamble, sink);
    }

    /// Hands over a puzzle with what stood above it.
    pub fn put(&mut self, found: Format, mut entry: Entry, preamble: Preamble, sink: &mut Sink) {
        self.last_had_prose = preamble.prose.is_some();
        if let Ok(record) = &mut entry.record {
            if preamble.is_solution && !sink.is_empty && record.is_full() {
                return;
            }
            // A comment above a list of one-line puzzles is about the list.
            if record.title.is_none() && (self.last_had_prose || entry.style != Style::Line) {
                record.title = preamble.title;
            }
        }
        sink.put(found, entry);
    }
}

/// Whether the firm rows make whole grids by themselves, with the others between their bands.
fn look_alikes_are_filler(rows: &[Row], side: usize) -> bool {
    let band = Size::new(side).and_then(Size::usual_box).map_or(side, |shape| shape.0);
    let (mut firm, mut within_band) = (0_usize, false);
    for row in rows {
        firm += usize::from(row.look_alike.is_none());
        within_band |= row.look_alike.is_some() && !firm.is_multiple_of(band);
    }
    firm == side || (firm > 0 && firm.is_multiple_of(side) && !within_band)
}

/// Which rows make whole grids, if there is just one way to tell.
fn rows_to_keep(rows: &[Row], side: usize) -> Option<Vec<bool>> {
    let all_filler = look_alikes_are_filler(rows, side);
    let mut blanks_in_use = 0_u128;
    for row in rows.iter().filter(|row| row.look_alike.is_none()) {
        row.blanks().for_each(|blank| blanks_in_use |= 1 << blank);
    }
    let is_row = |row: &Row| match row.look_alike {
        None => true,
        _ if all_filler => false,
        Some(LookAlike::Blank(0)) => false,
        Some(LookAlike::Blank(blank)) => blanks_in_use == 0 || blanks_in_use >> blank & 1 == 1,
        Some(_) => true,
    };
    let keep: Vec<bool> = rows.iter().map(is_row).collect();
    let count = keep.iter().filter(|&&kept| kept).count();
    // Nine lines too long or too short for rows are not a grid for being rows.
    let are_rows = rows.iter().any(Row::is_readable) || rows.iter().all(|row| row.width == side);
    (are_rows && count > 0 && count.is_multiple_of(side)).then_some(keep)
}
