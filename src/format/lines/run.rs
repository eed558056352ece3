//! Counts rows off into grids.
//!
//! Rows are held until their run ends, because only their number shows that none is missing, and
//! which of the doubtful ones belong. A grid that lacks a row never borrows one from the next.

use super::grid;
use super::row::{Doubt, Lead, Row};
use crate::format::error::Result;
use crate::format::sink::Sink;
use crate::format::{Entry, Format, Record, Style};

/// A longer run is counted off in parts, so that memory stays bounded.
const LONGEST_RUN: usize = 9 * 2048;
/// Column numbers stand above single grids. In a run this long, rising digits are a row.
const LONGEST_HEADED_RUN: usize = 27;

#[derive(Default)]
pub struct Run {
    rows: Vec<Row>,
    /// How many of `rows` stand before the last gap.
    before_gap: usize,
    /// How many of `rows` are in no doubt.
    firm: usize,
    /// What stands above the next row or puzzle.
    pub lead: Lead,
    /// Whether the last puzzle had a line of text above it.
    pub last_had_prose: bool,
}

impl Run {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(&mut self, mut row: Row, sink: &mut Sink) {
        if row.doubt != Some(Doubt::Number) {
            self.drop_numbers(Some(&row));
        }
        let may_stand_here = match row.doubt {
            Some(Doubt::Heading) => self.firm == 0,
            Some(Doubt::Number) => self.firm.is_multiple_of(9),
            _ => true,
        };
        row.doubt = row.doubt.filter(|_| may_stand_here);
        row.lead = std::mem::take(&mut self.lead);
        self.firm += usize::from(row.doubt.is_none());
        self.rows.push(row);

        let length = self.rows.len();
        if length == LONGEST_HEADED_RUN {
            for row in &mut self.rows {
                self.firm += usize::from(row.doubt.take_if(|it| *it == Doubt::Heading).is_some());
            }
        }
        if length >= LONGEST_RUN + 18 || (length >= LONGEST_RUN && doubts_are_filler(&self.rows)) {
            self.close(sink);
        }
    }

    /// Passes over a count or a size above a grid, but not the first rows of a smaller grid.
    fn drop_numbers(&mut self, next: Option<&Row>) {
        let is_number = |row: &&Row| row.doubt == Some(Doubt::Number);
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
            row.lead.absorb(std::mem::take(&mut self.lead));
            self.lead = row.lead;
        }
        self.before_gap = self.before_gap.min(start);
    }

    /// The source waits, perhaps for an answer.
    pub fn pause(&mut self, sink: &mut Sink) {
        if self.rows.len() == 9 && self.rows[1..].iter().all(|row| row.doubt.is_none()) {
            self.gap(sink);
        }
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

    #[inline(never)]
    fn settle(&mut self, is_final: bool, sink: &mut Sink) {
        self.drop_numbers(None);
        let is_blank = |row: &Row| matches!(row.doubt, Some(Doubt::Blank(_)));
        let length = self.rows.len();
        if self.rows.iter().all(is_blank) && length != 9 && (is_final || !matches!(length, 3 | 6)) {
            return self.drop_from(0);
        }
        if let Some(keep) = rows_to_keep(&self.rows)
            && (self.before_gap == 0 || keep.iter().filter(|&&kept| kept).count() == 9)
        {
            return self.accept(&keep, sink);
        }
        let side = grid::other_width(&self.rows).unwrap_or(9);
        if !is_final && self.firm < side && length < side * 2 && !self.are_lone_lines() {
            self.before_gap = length;
            return;
        }
        // Seven rows and three more are a grid with a row too many, not the start of the next.
        let is_last_band = self.before_gap == 7 && length == 10;
        if self.before_gap == 0 || is_last_band || length == side || self.firm < side {
            return self.refuse(length, sink);
        }
        self.refuse(self.before_gap, sink);
        self.settle(is_final, sink);
    }

    /// Damaged puzzles of one line each, which wait for no further rows.
    fn are_lone_lines(&self) -> bool {
        self.rows.iter().all(|row| row.width > 25)
    }

    fn take(&mut self, count: usize) -> Vec<Row> {
        let rest = self.rows.split_off(count);
        self.firm = rest.iter().filter(|row| row.doubt.is_none()).count();
        self.before_gap = 0;
        std::mem::replace(&mut self.rows, rest)
    }

    fn accept(&mut self, keep: &[bool], sink: &mut Sink) {
        let may_mix = sink.options.format == Some(Format::Candidates);
        let (mut nine, mut lead) = (Vec::new(), Lead::default());
        for (mut row, &kept) in self.take(keep.len()).into_iter().zip(keep) {
            lead.absorb(std::mem::take(&mut row.lead));
            if !kept {
                lead.after_gap = true;
                continue;
            }
            row.lead = std::mem::take(&mut lead);
            nine.push(row);
            if nine.len() == 9 {
                self.put_rows(grid::assemble(&nine, may_mix), &mut nine, sink);
                nine.clear();
            }
        }
    }

    /// Gives an error for each puzzle that the first `count` rows seem to stand for.
    fn refuse(&mut self, count: usize, sink: &mut Sink) {
        let mut rows = self.take(count);
        if let Some(side) = grid::other_width(&rows).filter(|&side| count.is_multiple_of(side)) {
            for grid in rows.chunks_mut(side) {
                self.put_rows(Err(grid::other_size(side)), grid, sink);
            }
        } else if count < 3 || rows.iter().all(|row| !row.is_readable()) {
            for row in rows.chunks_mut(1) {
                row[0].style = Style::Line;
                self.put_rows(Err(grid::fault(row)), row, sink);
            }
        } else {
            let error = grid::fault(&rows).at(rows[0].line);
            for grid in rows.chunks_mut(9).take(((count + 4) / 9).max(1)) {
                self.put_rows(Err(error.clone()), grid, sink);
            }
        }
    }

    #[inline(never)]
    fn put_rows(&mut self, record: Result<Record>, rows: &mut [Row], sink: &mut Sink) {
        let (style, lead) = (grid::style(rows), std::mem::take(&mut rows[0].lead));
        let entry = Entry { record, style, line: rows[0].line, after_gap: lead.after_gap };
        self.put(Format::of(style), entry, lead, sink);
    }

    /// Hands over a puzzle with what stood above it.
    #[inline(never)]
    pub fn put(&mut self, found: Format, mut entry: Entry, lead: Lead, sink: &mut Sink) {
        self.last_had_prose = lead.prose.is_some();
        if let Ok(record) = &mut entry.record {
            if lead.is_solution && !sink.is_empty && record.is_full() {
                return;
            }
            // A comment above a list of one-line puzzles is about the list.
            if record.title.is_none() && (self.last_had_prose || entry.style != Style::Line) {
                record.title = lead.title;
            }
        }
        sink.put(found, entry);
    }
}

/// Whether the firm rows make whole grids by themselves, with the others between their bands.
fn doubts_are_filler(rows: &[Row]) -> bool {
    let (mut firm, mut within_band) = (0_usize, false);
    for row in rows {
        firm += usize::from(row.doubt.is_none());
        within_band |= row.doubt.is_some() && !firm.is_multiple_of(3);
    }
    firm == 9 || (firm > 0 && firm.is_multiple_of(9) && !within_band)
}

/// Which rows make whole grids, if there is just one way to tell.
fn rows_to_keep(rows: &[Row]) -> Option<Vec<bool>> {
    let all_filler = doubts_are_filler(rows);
    let mut blanks_in_use = 0_u128;
    for row in rows.iter().filter(|row| row.doubt.is_none()) {
        row.blanks().for_each(|blank| blanks_in_use |= 1 << blank);
    }
    let is_row = |row: &Row| match row.doubt {
        None => true,
        _ if all_filler => false,
        Some(Doubt::Blank(blank)) => blanks_in_use == 0 || blanks_in_use >> blank & 1 == 1,
        Some(_) => true,
    };
    let keep: Vec<bool> = rows.iter().map(is_row).collect();
    let count = keep.iter().filter(|&&kept| kept).count();
    // Nine lines too long or too short for rows are not a grid for being nine.
    let are_rows = rows.iter().any(Row::is_readable) || rows.iter().all(|row| row.width == 9);
    (are_rows && count.is_multiple_of(9)).then_some(keep)
}
