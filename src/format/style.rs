//! Writes puzzles.

use crate::model::Size;
use std::error::Error;
use std::fmt;

use super::Record;
use super::marks::digits_of;
use crate::model::{CELLS, Cell, Grid};

/// A layout that can be written, and read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One line, one character a cell, `.` for a blank.
    Line,
    /// Nine lines of nine numbers separated by single spaces, 0 for a blank.
    Judge,
    /// Boxed with `|`, `-` and `+`.
    Grid,
    /// LeetCode's rows of strings, within an object if there is more than givens.
    Json,
    /// Nine rows of nine fields, with an empty field for a blank.
    Csv,
    /// SadMan Sudoku: nine lines of nine characters, below the title.
    Sdk,
    /// Simple Sudoku.
    Ss,
    /// A pencil-mark grid.
    Candidates,
}

/// The puzzle has candidates, and this style has no place for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DropsCandidates(pub Style);

impl fmt::Display for DropsCandidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.0.name();
        write!(f, "the style {name} would drop the puzzle's candidates; use candidates or json")
    }
}

impl Error for DropsCandidates {}

/// What goes between the cells of a grid.
struct Layout<'a> {
    blank: &'a str,
    between_cells: &'a str,
    between_boxes: &'a str,
    between_rows: &'a str,
    between_bands: &'a str,
}

impl Layout<'_> {
    const fn even<'a>(blank: &'a str, cells: &'a str, rows: &'a str) -> Layout<'a> {
        Layout {
            blank,
            between_cells: cells,
            between_boxes: cells,
            between_rows: rows,
            between_bands: rows,
        }
    }

    const fn before(&self, cell: usize) -> &str {
        match cell {
            0 => "",
            _ if cell.is_multiple_of(27) => self.between_bands,
            _ if cell.is_multiple_of(9) => self.between_rows,
            _ if cell.is_multiple_of(3) => self.between_boxes,
            _ => self.between_cells,
        }
    }

    #[inline(never)]
    fn write(&self, grid: &Grid, out: &mut String) {
        for (cell, &digit) in grid.as_bytes().iter().enumerate() {
            out.push_str(self.before(cell));
            if digit == 0 { out.push_str(self.blank) } else { out.push(char::from(b'0' + digit)) }
        }
    }
}

const JUDGE: Layout = Layout::even("0", " ", "\n");
const CSV: Layout = Layout::even("", ",", "\n");
const SDK: Layout = Layout::even(".", "", "\n");
const JSON: Layout = Layout::even(".", "\",\"", "\"],[\"");
const SS: Layout = Layout { between_boxes: "|", between_bands: "\n-----------\n", ..SDK };

impl Style {
    /// Every style.
    pub const ALL: [Self; 8] = [
        Self::Line,
        Self::Judge,
        Self::Grid,
        Self::Json,
        Self::Csv,
        Self::Sdk,
        Self::Ss,
        Self::Candidates,
    ];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        ["line", "judge", "grid", "json", "csv", "sdk", "ss", "candidates"][self as usize]
    }

    /// The style with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|style| style.name() == name)
    }

    /// Whether a puzzle takes one line.
    pub const fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Json)
    }

    /// The puzzle in this layout, with no line end after the last line. A title and a player's
    /// entries are left out where the layout has no place for them.
    pub fn write(self, record: &Record) -> Result<String, DropsCandidates> {
        let mut text = String::new();
        self.append(record, &mut text).map(|()| text)
    }

    /// [`write`](Self::write), to the end of a string.
    pub fn append(self, record: &Record, out: &mut String) -> Result<(), DropsCandidates> {
        let givens = record.puzzle.givens();
        match self {
            Self::Json => write_json(record, out),
            Self::Candidates => write_boxed(&|cell| pencil_marks(record, cell), out),
            _ if record.has_candidates() => return Err(DropsCandidates(self)),
            Self::Line => write_line(givens, out),
            Self::Judge => JUDGE.write(givens, out),
            Self::Csv => CSV.write(givens, out),
            Self::Ss => SS.write(givens, out),
            Self::Grid => write_boxed(&|cell| symbol(givens.as_bytes()[cell.index()]).into(), out),
            Self::Sdk => {
                if let Some(title) = &record.title {
                    out.push_str("#D ");
                    title.chars().for_each(|c| out.push(if c.is_control() { ' ' } else { c }));
                    out.push('\n');
                }
                SDK.write(givens, out);
            }
        }
        Ok(())
    }
}

const fn symbol(digit: u8) -> char {
    (if digit == 0 { b'.' } else { b'0' + digit }) as char
}

fn write_line(grid: &Grid, out: &mut String) {
    let text = grid.classic_bytes().map(|digit| symbol(digit) as u8);
    out.push_str(str::from_utf8(&text).unwrap_or_default());
}

fn pencil_marks(record: &Record, cell: Cell) -> String {
    let allowed = record.puzzle.allowed(cell);
    let digits = digits_of(allowed);
    match record.puzzle.givens().get(cell) {
        // A lone digit would be read back as a given.
        None if allowed.len() < 2 => format!("({digits})"),
        _ => digits,
    }
}

fn write_boxed(text_of: &dyn Fn(Cell) -> String, out: &mut String) {
    let mut widths = [1; 9];
    for cell in Size::CLASSIC.cells() {
        widths[cell.column()] = widths[cell.column()].max(text_of(cell).len());
    }
    let mut rule = String::from("+");
    for stack in widths.as_chunks::<3>().0 {
        (0..stack.iter().sum::<usize>() + 4).for_each(|_| rule.push('-'));
        rule.push('+');
    }
    for cell in Size::CLASSIC.cells() {
        if cell.index().is_multiple_of(27) {
            out.push_str(&rule);
            out.push('\n');
        }
        let text = text_of(cell);
        out.push_str(if cell.column().is_multiple_of(3) { "| " } else { "" });
        out.push_str(&text);
        (text.len()..=widths[cell.column()]).for_each(|_| out.push(' '));
        out.push_str(if cell.column() == 8 { "|\n" } else { "" });
    }
    out.push_str(&rule);
}

fn write_json(record: &Record, out: &mut String) {
    let write_rows = |before: &str, grid: &Grid, out: &mut String| {
        out.push_str(before);
        out.push_str("[[\"");
        JSON.write(grid, out);
        out.push_str("\"]]");
    };
    if !record.has_candidates() && record.entries.is_none() && record.title.is_none() {
        return write_rows("", record.puzzle.givens(), out);
    }
    write_rows("{\"grid\":", record.puzzle.givens(), out);
    if let Some(entries) = &record.entries {
        write_rows(",\"entries\":", entries, out);
    }
    if record.has_candidates() {
        out.push_str(",\"candidates\":[");
        for cell in Size::CLASSIC.cells() {
            let end = if cell.index() + 1 == CELLS { "]" } else { "," };
            out.push_str(&format!("{}{end}", record.candidate_bits(cell) as usize));
        }
    }
    if let Some(title) = &record.title {
        out.push_str(",\"title\":\"");
        for c in title.chars() {
            // With `<` escaped, the text can stand in a page's script element.
            if c.is_control() || matches!(c, '"' | '\\' | '<') {
                out.push_str("\\u00");
                for half in [c as u32 >> 4, c as u32 & 15] {
                    out.push(char::from_digit(half, 16).unwrap_or_default());
                }
            } else {
                out.push(c);
            }
        }
        out.push('"');
    }
    out.push('}');
}
