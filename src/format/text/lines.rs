//! Leads each line through the stages.

use super::constraints::Constraints;
use super::find::plain_row::PlainRow;
use super::find::row::{LookAlike, Row};
use super::find::{Finder, Line};
use super::leftovers::Leftovers;
use super::leftovers::notes::Note;
use super::leftovers::words::{self, Above, Words};
use super::preamble::Preamble;
use super::settle::Rows;
use super::unwrap::sections::Sections;
use super::{maps, unwrap};
use crate::format::cells::characters::Text;
use crate::format::error::Result;
use crate::format::input::MAX_LINE_BYTES;
use crate::format::marks::is_cell;
use crate::format::plain::trim;
use crate::format::sink::Sink;
use crate::format::sites::iss;
use crate::format::{Format, Record, Style, TextError};
use crate::model::{ClassicGrid, Grid, Size};

pub struct Lines<'a> {
    finder: Finder,
    rows: Rows,
    out: Leftovers<'a>,
    constraints: Option<Constraints>,
    above: Above,
    sections: Sections,
}

impl<'a> Lines<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self {
            finder: Finder::default(),
            rows: Rows::default(),
            out: Leftovers::new(sink),
            constraints: None,
            above: Above::Other,
            sections: Sections::default(),
        }
    }

    pub const fn sink(&mut self) -> &mut Sink<'a> {
        &mut self.out.sink
    }

    /// Whether plain digits and dots may skip the first stages.
    pub fn takes_plain(&self) -> bool {
        !self.sections.is_outside_puzzle()
            && self.out.sink.options.size.is_none_or(|size| size == Size::CLASSIC)
            && self.constraints.is_none()
            && self.out.sink.options.alphabet.is_none()
    }

    /// A shorter way for a line of 81 of those. `true` means that the next would change nothing.
    pub fn push_plain(&mut self, grid: ClassicGrid, line: usize) -> bool {
        self.put(Format::Line, Ok(Grid::from(grid).into()), line);
        self.out.is_plain_list()
    }

    /// Hands over the last puzzle, as another is known to follow it.
    #[inline]
    pub fn release(&mut self) -> &mut Sink<'a> {
        self.out.release();
        &mut self.out.sink
    }

    pub fn push(&mut self, bytes: &[u8], line: usize) {
        if self.takes_plain()
            && let Some(row) = PlainRow::read(bytes)
        {
            if !self.rows.push_plain(&row, line, &mut self.out) {
                self.push_row(row.to_row(line));
            }
            self.above = Above::Row;
            return;
        }
        if bytes.len() > MAX_LINE_BYTES {
            let error = TextError::too_large("too-long-line", MAX_LINE_BYTES);
            return self.interrupt().refuse(error, line);
        }
        let parts = unwrap::lines(bytes);
        if parts.is_empty() {
            self.end_constraints(false);
            self.gap();
            // Code is no title, but like a title it shows that text may follow the puzzle.
            if self.rows.is_empty() {
                self.out.preamble.after_code = true;
            }
        }
        for part in parts {
            if !self.push_constraints(part.trim_ascii(), line) {
                self.push_text(&Text::new(&part, self.out.sink.options.alphabet.as_ref()), line);
            }
        }
    }

    fn push_text(&mut self, text: &Text, line: usize) {
        let content = trim(text.plain(), b" \t");
        if self.sections.skip(content) {
            return self.gap();
        }
        if let Some(row) = Row::of_spaces(text.plain(), line).filter(|_| self.rows.takes_spaces()) {
            self.push_row(row);
            (self.above, self.out.preamble.after_gap) = (Above::Other, true);
            return;
        }
        if self.push_rules(content, line) {
            self.above = Above::Other;
            return;
        }
        match self.finder.find(text, line, self.above == Above::Puzzle, &self.out.sink) {
            Line::Empty => self.gap(),
            Line::Frame => self.out.preamble.absorb(Preamble::FRAME),
            Line::Comment(comment) => {
                self.gap();
                words::comment(text, comment, &mut self.out);
            }
            Line::Prose => self.prose(text, line),
            Line::Row(row) => self.push_row(row),
            Line::Puzzles(format, records) => {
                records
                    .into_iter()
                    .for_each(|record| self.put_among_words(format, record, text, line));
            }
            Line::Links(records, constraints) => {
                records
                    .into_iter()
                    .for_each(|record| self.put_among_words(Format::Link, record, text, line));
                self.constraints =
                    constraints.map(|text| Constraints { text, line, is_below_cells: false });
            }
        }
    }

    /// Takes a cage, the sums of cages, or a map on one line. `true` means that the line is used up.
    fn push_rules(&mut self, content: &[u8], line: usize) -> bool {
        let size = Size::with_area(content.len()).filter(|_| {
            content.len() > Size::MAX.get() && content.iter().all(u8::is_ascii_alphanumeric)
        });
        if size.is_some_and(|size| maps::is_map(content, size)) {
            self.rows.close(&mut self.out);
            return self.out.offer_map(content);
        }
        let Some(notes) = Note::read_all(content) else { return false };
        self.rows.gap(&mut self.out);
        // Without a map, `n = 9` is no sum.
        let is_rule = matches!(notes[0], Note::Cage(..)) || self.out.has_cage_map();
        if is_rule {
            self.rows.close(&mut self.out);
            notes.into_iter().for_each(|note| self.out.note(note, line));
        }
        is_rule
    }

    #[inline]
    pub fn push_row(&mut self, mut row: Row) {
        self.end_constraints(true);
        if self.above == Above::Puzzle {
            // In a list of puzzles, a number is one that went wrong.
            row.look_alike.take_if(|look_alike| *look_alike == LookAlike::Number);
        }
        row.preamble = std::mem::take(&mut self.out.preamble);
        self.rows.push(row, &mut self.out);
        self.above = Above::Row;
    }

    #[inline]
    fn put(&mut self, format: Format, record: Result<Record>, line: usize) {
        self.rows.close(&mut self.out);
        let preamble = std::mem::take(&mut self.out.preamble);
        self.out.put(format, record, Style::Line, line, preamble);
        self.above = Above::Puzzle;
    }

    fn put_among_words(
        &mut self,
        format: Format,
        record: Result<Record>,
        text: &Text,
        line: usize,
    ) {
        self.rows.close(&mut self.out);
        self.out.preamble.beside = words::beside_puzzles(text);
        self.put(format, record, line);
    }

    fn gap(&mut self) {
        self.rows.gap(&mut self.out);
        self.out.preamble.after_gap = true;
        self.above = Above::Other;
    }

    /// `true` means that the line is used up.
    fn push_constraints(&mut self, content: &[u8], line: usize) -> bool {
        if self.constraints.as_mut().is_some_and(|constraints| constraints.go_on(content)) {
            return true;
        }
        let is_cells = content.iter().all(|&byte| byte == b' ' || is_cell(byte));
        self.end_constraints(is_cells && content.len() >= 9);
        let is_below_cells = matches!(self.above, Above::Puzzle | Above::Row);
        self.constraints = iss::starts(content).then(|| Constraints {
            text: content.into(),
            line,
            is_below_cells,
        });
        self.constraints.is_some()
    }

    /// They are the rules of the cells right above or below them, or else a puzzle of their own.
    #[inline]
    fn end_constraints(&mut self, is_above_cells: bool) {
        let Some(constraints) = self.constraints.take() else { return };
        self.rows.close(&mut self.out);
        let is_for_above =
            self.out.open_record().is_some_and(|record| constraints.belong_to(record));
        let is_for_below =
            is_above_cells && self.out.expects_notes() && constraints.are_only_switches();
        if is_for_above || is_for_below {
            self.above = Above::Other;
            return self.out.note(Note::Constraints(constraints.text), constraints.line);
        }
        self.put(Format::Link, constraints.read(), constraints.line);
    }

    fn prose(&mut self, text: &Text, line: usize) {
        let words = Words::read(text, line, self.above);
        if let Some(error) = words.fault(self.finder.header.as_ref(), &self.out) {
            return self.put(Format::Line, Err(error), line);
        }
        self.gap();
        self.above = words.account(self.rows.is_empty(), &mut self.finder.header, &mut self.out);
    }

    /// The source waits, perhaps for an answer.
    pub fn pause(&mut self) {
        if self.constraints.is_none() {
            self.rows.pause(&mut self.out);
            if self.rows.is_empty() {
                self.out.release();
            }
        }
    }

    /// Ends what came before, for something that is not made of lines.
    pub fn interrupt(&mut self) -> &mut Sink<'a> {
        self.end_constraints(false);
        self.rows.close(&mut self.out);
        self.out.last_had_prose = std::mem::take(&mut self.out.preamble).prose.is_some();
        self.above = Above::Puzzle;
        self.release()
    }

    pub fn put_json(&mut self, record: Result<Record>, line: usize) {
        self.end_constraints(false);
        self.rows.close(&mut self.out);
        let above = std::mem::take(&mut self.out.preamble);
        self.out.put(
            Format::Json,
            record,
            Style::Json,
            line,
            Preamble { title: None, after_gap: false, ..above },
        );
        self.above = Above::Puzzle;
    }

    /// Whether rows of this width are waiting for more.
    pub fn awaits_row(&self, width: usize) -> bool {
        self.rows.last_width() == Some(width)
    }

    /// Lets any text follow, as the rest of a program does after a literal.
    pub const fn expect_code(&mut self) {
        self.above = Above::Other;
    }

    pub fn finish(mut self) {
        self.end_constraints(false);
        self.rows.close(&mut self.out);
        self.out.finish();
    }
}
