//! The formats made of lines: a puzzle a line, grids of rows, tables, and the text between.

mod cells;
mod constraints;
mod fields;
mod grid;
mod jigsaw;
mod one_line;
mod prose;
mod row;
mod run;
mod side;
mod word;

use super::error::{Quoted, Result, bad_text};
use super::plain::{Text, count, rank, trim};
use super::sink::Sink;
use super::sites::{link, notation};
use super::{Entry, Format, Record, Style, TextError, marks};
use crate::model::{CELLS, ClassicGrid, Grid};
use cells::Cells;
use fields::Header;
pub use fields::{PUZZLE_NAMES, TITLE_NAMES};
use row::LookAlike;
pub use row::Row;
use run::Run;

/// What the line above was. It decides whether text is a title, a caption or a bad line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Above {
    Puzzle,
    Row,
    Other,
}

pub struct Lines<'a> {
    pub sink: Sink<'a>,
    run: Run,
    above: Above,
    header: Option<Header>,
    /// The last puzzle of one line had its solution beside it.
    has_solutions: bool,
    /// Within a SadMan file: whether this section is the puzzle, not the state of play.
    in_puzzle_section: Option<bool>,
    /// How many lines of text in a row seem to hold a row of cells.
    hidden_rows: usize,
    /// What to say if the text turns out to hold no puzzle.
    first_prose: Option<TextError>,
    /// Constraints of Interactive Sudoku Solver, which may go on, and the line that they start on.
    constraints: Option<(Vec<u8>, usize)>,
}

impl<'a> Lines<'a> {
    pub fn new(sink: Sink<'a>) -> Self {
        Self {
            run: Run::new(sink.options.side()),
            sink,
            above: Above::Other,
            header: None,
            has_solutions: false,
            in_puzzle_section: None,
            hidden_rows: 0,
            first_prose: None,
            constraints: None,
        }
    }

    /// Whether a line of 81 digits and dots may go to [`push_plain`](Self::push_plain).
    pub fn takes_plain(&self) -> bool {
        self.in_puzzle_section != Some(false) && self.constraints.is_none()
    }

    /// A shorter way for such a line. `true` means that the next would change nothing here.
    pub fn push_plain(&mut self, grid: ClassicGrid, line: usize) -> bool {
        self.put(Format::Line, Ok(Grid::from(grid).into()), line);
        self.sink.after_classic && !self.run.last_had_prose
    }

    pub fn push(&mut self, bytes: &[u8], line: usize) {
        if self.push_constraints(bytes.trim_ascii(), line) {
            return;
        }
        let text = Text::new(bytes, self.sink.options.alphabet.as_ref());
        let content = trim(text.plain(), b" \t");
        let hidden_rows = std::mem::take(&mut self.hidden_rows);
        if self.is_outside_puzzle(content) || content.is_empty() && text.plain().len() < 3 {
            return self.gap();
        }
        if let Some(comment) = prose::comment(trim(content, b"\""))
            && !link::is_own_fragment(content)
        {
            return self.comment(&text, comment);
        }
        if let Some(record) = notation::read(content) {
            return self.put(Format::Line, record, line);
        }
        if self.push_one_line(&text, line) {
            return;
        }
        let side = self.run.side;
        let cells = Cells::cut(text.plain(), side);
        let filled =
            cells.tokens.iter().rposition(|token| !token.is_empty()).map_or(0, |at| at + 1);
        let in_table = self.above == Above::Puzzle && (self.header.is_some() || self.has_solutions);
        if filled == 0 && (in_table || !(4..CELLS).contains(&cells.tokens.len())) {
            return self.gap();
        }
        // Fewer fields than 36 may be a row, and empty ones after 81 are a spreadsheet's padding.
        let fields = cells.tokens.len();
        let is_own = fields >= 36 && (fields < CELLS || filled > CELLS);
        let own_side = if is_own { marks::side_of(fields) } else { None };
        let whole = self.sink.options.side().or(own_side).unwrap_or(side);
        if (filled..=fields).contains(&(whole * whole)) && !prose::is_prose(content, &cells.tokens)
        {
            let record = word::read_fields(&text, &cells.tokens, whole);
            if (record.is_ok() && whole == 9) || !prose::is_rule(content) {
                return self.put(Format::Line, record, line);
            }
        }
        let mut row = Row::read(&text, &cells, side, line);
        if !row.is_readable() && prose::is_rule(content) {
            self.run.preamble.after_gap = true;
        } else if !row.is_readable() && prose::is_prose(content, &cells.tokens) {
            self.hidden_rows = if prose::hides_row(content) { hidden_rows + 1 } else { 0 };
            self.prose(&text, content, line);
        } else {
            if self.above == Above::Puzzle {
                row.look_alike.take_if(|look_alike| *look_alike == LookAlike::Number);
            }
            if let (Some(LookAlike::Number), Err(error)) = (row.look_alike, &row.cells) {
                self.first_prose.get_or_insert_with(|| error.clone());
            }
            self.push_row(row);
        }
    }

    pub fn push_row(&mut self, row: Row) {
        self.end_constraints();
        self.run.push(row, &mut self.sink);
        self.above = Above::Row;
    }

    /// Reads the line if it is a link, a row of a table or holds a puzzle as one word.
    fn push_one_line(&mut self, text: &Text, line: usize) -> bool {
        let whole = text.plain();
        let picked = self.header.as_ref().and_then(|header| header.pick(whole));
        let link = link::find(whole);
        // A puzzle may have the address of its source beside it.
        let parts = match &link {
            Some(link) => [&whole[..link.start], &whole[link.end..]],
            None => [whole, &whole[..0]],
        };
        let side = self.sink.options.side();
        let found = match picked {
            Some((field, _))
                if one_line::is_meant_as_puzzle(field)
                    && link.is_none()
                    && !one_line::has_map(whole, field) =>
            {
                one_line::search(text, field, side, false)
            }
            _ => {
                let expected = self.has_solutions || picked.is_some();
                parts.iter().find_map(|part| one_line::search(text, part, side, expected))
            }
        };
        let content = trim(whole, b" \t");
        let is_classic = |record: &Record| record.puzzle.rules().is_classic();
        if let Some(found) = found
            && (found.records[0].as_ref().is_ok_and(is_classic) || !prose::is_rule(content))
        {
            self.has_solutions = found.has_solution;
            for mut record in found.records {
                if let (Ok(record), Some((_, title))) = (&mut record, picked) {
                    record.title = title.and_then(|title| fields::unquote(text, title));
                }
                self.put(found.format, record, line);
            }
            return true;
        }
        let Some(link) = link.map(|link| text.written(&whole[link])) else { return false };
        if let Some(text) = link::constraints(&link) {
            self.constraints = Some((text, line));
            return true;
        }
        link::read(&link, self.sink.read_nested, self.sink.options)
            .map(|record| self.put(Format::Link, record, line))
            .is_some()
    }

    #[inline]
    fn put(&mut self, found: Format, record: Result<Record>, line: usize) {
        self.run.close(&mut self.sink);
        let preamble = std::mem::take(&mut self.run.preamble);
        let entry = Entry { record, style: Style::Line, line, after_gap: preamble.after_gap };
        self.run.put(found, entry, preamble, &mut self.sink);
        self.above = Above::Puzzle;
    }

    fn gap(&mut self) {
        self.run.gap(&mut self.sink);
        self.run.preamble.after_gap = true;
        self.above = Above::Other;
    }

    /// Follows the sections of a SadMan file.
    fn is_outside_puzzle(&mut self, content: &[u8]) -> bool {
        if let [b'[', name @ .., b']'] = content
            && count(name, |byte| byte.is_ascii_alphabetic()) == name.len()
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
        let title = &mut self.run.preamble.title;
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
        let found = text.written(content);
        let error = |id: &'static str| bad_text!(id, found = Quoted(&found)).at(line);
        let header = Header::read(content);
        let in_table = self.header.as_ref().is_some_and(|header| header.is_shape_of(content));
        let is_solution = rank(trim(content, b" :[]"), "solution solved answer").is_some();
        let is_expected = header.is_some() || is_solution || prose::is_remark(content);
        // In a list without titles, a line of text is a puzzle that went wrong.
        let in_list = self.above == Above::Puzzle && !self.run.last_had_prose;
        let is_bad = count(content, |byte| byte < b' ' && byte != b'\t') > 0
            || self.sink.options.format == Some(Format::Line)
            || ((in_list || in_table) && !is_expected);
        if is_bad {
            return self.put(Format::Line, Err(error("stray-text")), line);
        }
        if self.hidden_rows == 9 {
            self.hidden_rows = 0;
            let error = error("rows-among-words");
            return self.put(Format::Line, Err(error), line);
        }
        if self.first_prose.is_none() {
            self.first_prose = Some(error("not-a-puzzle"));
        }

        let above = self.above;
        self.gap();
        if let Some(header) = header {
            self.header = Some(header);
        } else if above != Above::Other
            && self.run.is_empty()
            && !self.run.last_had_prose
            && !is_solution
        {
            // A caption, below its puzzle.
            self.above = above;
        } else {
            let preamble = &mut self.run.preamble;
            preamble.is_solution = is_solution;
            if preamble.prose.is_none() && !content.starts_with(b"sep=") {
                (preamble.prose, preamble.title) = (Some(line), prose::title(text, content));
            }
        }
    }

    /// The source waits, perhaps for an answer.
    pub fn pause(&mut self) {
        self.run.pause(&mut self.sink);
    }

    /// Ends what came before, for something that is not made of lines.
    pub fn interrupt(&mut self) -> &mut Sink<'a> {
        self.end_constraints();
        self.run.close(&mut self.sink);
        self.run.last_had_prose = std::mem::take(&mut self.run.preamble).prose.is_some();
        self.above = Above::Puzzle;
        &mut self.sink
    }

    pub fn finish(mut self) {
        self.end_constraints();
        self.run.close(&mut self.sink);
        if let Some(error) = self.first_prose.filter(|_| self.sink.is_empty) {
            self.sink.refuse(error, 1);
        }
    }
}
