//! Leads each line through the stages.

use super::constraints::Constraints;
use super::find::plain_row::PlainRow;
use super::find::row::{LookAlike, Row};
use super::find::table::Header;
use super::find::{Finder, Line, prose};
use super::leftovers::Leftovers;
use super::leftovers::notes::Note;
use super::settle::Rows;
use super::{maps, unwrap};
use crate::format::cells::characters::Text;
use crate::format::cells::token::Token;
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::input::MAX_LINE_BYTES;
use crate::format::marks::is_cell;
use crate::format::plain::{count, rank, trim};
use crate::format::sink::Sink;
use crate::format::sites::iss;
use crate::format::{Format, Record, Style, TextError, plausibility};
use crate::model::{ClassicGrid, Grid, Size};

/// What the line above was. It decides whether text is a title, a caption or a bad line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    Puzzle,
    Row,
    /// So many lines of text that each seem to hold a row of cells.
    HiddenRows(usize),
    Other,
}

pub struct Lines<'a> {
    finder: Finder,
    rows: Rows,
    out: Leftovers<'a>,
    constraints: Option<Constraints>,
    above: Above,
    /// Within a SadMan file: whether this section is the puzzle, not the state of play.
    in_puzzle_section: Option<bool>,
}

impl<'a> Lines<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self {
            finder: Finder::default(),
            rows: Rows::default(),
            out: Leftovers::new(sink),
            constraints: None,
            above: Above::Other,
            in_puzzle_section: None,
        }
    }

    pub const fn sink(&mut self) -> &mut Sink<'a> {
        &mut self.out.sink
    }

    /// Whether plain digits and dots may skip the first stages.
    pub fn takes_plain(&self) -> bool {
        self.in_puzzle_section != Some(false)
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
            && self.rows.push_plain(&row, line, &mut self.out)
        {
            self.above = Above::Row;
            return;
        }
        if bytes.len() > MAX_LINE_BYTES {
            return self
                .interrupt()
                .refuse(TextError::too_large("too-long-line", MAX_LINE_BYTES), line);
        }
        let parts = unwrap::lines(bytes);
        if parts.is_empty() {
            self.end_constraints(false);
            self.gap();
        }
        for part in parts {
            if !self.push_constraints(part.trim_ascii(), line) {
                self.push_text(&Text::new(&part, self.out.sink.options.alphabet.as_ref()), line);
            }
        }
    }

    fn push_text(&mut self, text: &Text, line: usize) {
        let content = trim(text.plain(), b" \t");
        if self.is_outside_puzzle(content) {
            return self.gap();
        }
        if matches!(text.plain().len(), 9 | 17)
            && count(text.plain(), |byte| byte != b' ') == 0
            && self.rows.takes_spaces()
        {
            let mut row = Row::new(vec![Token::EMPTY], Style::Sdk, line);
            row.spaced = Some(text.plain().into());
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
            Line::Frame => {
                (self.out.preamble.after_gap, self.out.preamble.after_frame) = (true, true)
            }
            Line::Comment(comment) => self.comment(text, comment),
            Line::Prose => self.prose(text, content, line),
            Line::Row(row) => self.push_row(row),
            Line::Puzzles(format, records) => {
                records.into_iter().for_each(|record| self.put(format, record, line));
            }
            Line::Links(records, constraints) => {
                records.into_iter().for_each(|record| self.put(Format::Link, record, line));
                self.constraints =
                    constraints.map(|text| Constraints { text, line, is_below_cells: false });
            }
        }
    }

    /// Takes a cage, the sums of cages, or a map on one line. `true` means that the line is used up.
    fn push_rules(&mut self, content: &[u8], line: usize) -> bool {
        if Size::with_area(content.len())
            .is_some_and(|size| content.len() > Size::MAX.get() && maps::is_map(content, size))
        {
            self.rows.close(&mut self.out);
            return self.out.offer_map(content);
        }
        let Some(note) = Note::read(content) else { return false };
        self.rows.gap(&mut self.out);
        // Without a map, `n = 9` is no sum.
        let is_rule = matches!(note, Note::Cage(..)) || self.out.has_cage_map();
        if is_rule {
            self.rows.close(&mut self.out);
            self.out.note(note, line);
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
        self.end_constraints(
            content.len() >= 9 && content.iter().all(|&byte| byte == b' ' || is_cell(byte)),
        );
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
        let is_for_above = constraints.is_below_cells
            && self.out.open_record().is_some_and(|record| constraints.belong_to(record));
        let is_for_below =
            is_above_cells && self.out.expects_notes() && constraints.are_only_switches();
        if is_for_above || is_for_below {
            self.above = Above::Other;
            return self.out.note(Note::Constraints(constraints.text), constraints.line);
        }
        self.put(Format::Link, constraints.read(), constraints.line);
    }

    /// Follows the sections of a SadMan file.
    fn is_outside_puzzle(&mut self, content: &[u8]) -> bool {
        if let [b'[', name @ .., b']'] = content
            && name.iter().all(u8::is_ascii_alphabetic)
        {
            let is_puzzle = name.eq_ignore_ascii_case(b"puzzle");
            if is_puzzle || self.in_puzzle_section.is_some() {
                self.in_puzzle_section = Some(is_puzzle);
                return true;
            }
        }
        self.in_puzzle_section == Some(false)
    }

    fn comment(&mut self, text: &Text, comment: &[u8]) {
        self.gap();
        self.out.mind(&text.written(comment));
        let title = &mut self.out.preamble.title;
        match comment {
            // SudoCue's tag for a description.
            [b'D', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_lowercase) => {
                *title = Some(text.written(rest.trim_ascii())).filter(|title| !title.is_empty());
            }
            [b' ', ..] => *title = prose::title(text, comment),
            _ => {}
        }
    }

    fn prose(&mut self, text: &Text, content: &[u8], line: usize) {
        let written = text.written(content);
        let error = |id: &'static str| bad_text!(id, found = Quoted(&written)).at(line);
        let header = Header::read(content);
        let is_solution = rank(trim(content, b" :[]"), "solution solved answer").is_some();
        let is_expected = header.is_some()
            || is_solution
            || prose::is_remark(content)
            || plausibility::names_rule(&written);
        // In a list without titles, a line of text is a puzzle that went wrong.
        let in_list = self.above == Above::Puzzle && !self.out.last_had_prose;
        let in_table =
            self.finder.header.as_ref().is_some_and(|header| header.is_shape_of(content));
        let is_bad = count(content, |byte| byte < b' ' && byte != b'\t') > 0
            || self.out.sink.options.format == Some(Format::Line)
            || ((in_list || in_table) && !is_expected);
        if is_bad {
            return self.put(Format::Line, Err(error("stray-text")), line);
        }
        let hidden_rows = match self.above {
            _ if !prose::hides_row(content) => 0,
            Above::HiddenRows(count) => count + 1,
            _ => 1,
        };
        if hidden_rows == 9 {
            return self.put(Format::Line, Err(error("rows-among-words")), line);
        }

        let above = self.above;
        self.gap();
        self.out.suspect(error("not-a-puzzle"));
        self.out.mind(&written);
        let is_caption = matches!(above, Above::Puzzle | Above::Row)
            && self.rows.is_empty()
            && !self.out.last_had_prose
            && !is_solution;
        if header.is_some() {
            self.finder.header = header;
        } else if is_caption && hidden_rows == 0 {
            self.above = above;
        } else {
            let preamble = &mut self.out.preamble;
            preamble.is_solution = is_solution;
            if preamble.prose.is_none() && !content.starts_with(b"sep=") {
                (preamble.prose, preamble.title) = (Some(line), prose::title(text, content));
            }
        }
        if hidden_rows > 0 {
            self.above = Above::HiddenRows(hidden_rows);
        }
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
