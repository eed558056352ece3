//! One line as a row of a grid, judged without its neighbours.

use super::cells::Cells;
use super::{one_line, prose};
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::marks::{self, Mark, is_odd_letter};
use crate::format::text::{Text, trim};
use crate::format::{Style, TextError};

/// Why a line that passes for a row may be none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// Nine of this blank: also a rule, or a spreadsheet's empty row.
    Blank(u8),
    /// Rising digits: also the numbers of the columns.
    Heading,
    /// A damaged row that is also a count or a date.
    Number,
}

/// What the lines above a puzzle said.
#[derive(Default)]
pub struct Lead {
    pub title: Option<String>,
    /// The first line of text, comments aside.
    pub prose: Option<usize>,
    pub after_gap: bool,
    /// The text announced a solution.
    pub is_solution: bool,
}

impl Lead {
    /// Adds what stood further down.
    #[inline(never)]
    pub fn absorb(&mut self, later: Self) {
        self.title = self.title.take().or(later.title);
        self.prose = self.prose.or(later.prose);
        self.after_gap |= later.after_gap;
        self.is_solution |= later.is_solution;
    }
}

pub struct Row {
    /// The cells, if they start at the left edge.
    pub cells: Result<[Mark; 9]>,
    /// The cells, if they follow a label or an empty margin.
    pub inset: Option<[Mark; 9]>,
    /// The place of the label in its sequence.
    pub label: Option<u8>,
    /// How many cells or fields there are.
    pub width: usize,
    pub style: Style,
    pub doubt: Option<Doubt>,
    pub line: usize,
    pub lead: Lead,
}

impl Row {
    pub fn new(cells: Result<[Mark; 9]>, width: usize, style: Style, line: usize) -> Self {
        let cells = cells.map_err(|error| error.at(line));
        let lead = Lead::default();
        Self { cells, inset: None, label: None, width, style, doubt: None, line, lead }
    }

    pub fn read(text: &Text, Cells { tokens, style }: &Cells, line: usize) -> Self {
        let mut row = Self::new(read_cells(text, tokens), tokens.len(), *style, line);
        if let [first, rest @ ..] = &tokens[..]
            && rest.len() >= 9
            // A label stands apart.
            && first.as_ptr_range().end != rest[0].as_ptr()
        {
            row.label = label(first);
            if row.label.is_some() || first.is_empty() {
                row.inset = read_cells(text, rest).ok();
            }
        }
        let readings = [row.cells.as_ref().ok(), row.inset.as_ref()];
        if readings.iter().flatten().any(|cells| cells.iter().any(|c| matches!(c, Mark::Open(_)))) {
            row.style = Style::Candidates;
        }
        row.doubt = match readings {
            [Some(cells), _] if tokens.len() == 9 || tokens[0].is_empty() => doubt(cells),
            [None, Some(cells)] if row.label.is_none() => doubt(cells),
            [None, None] if prose::is_number(text.plain()) => Some(Doubt::Number),
            _ => None,
        };
        row
    }

    pub fn is_readable(&self) -> bool {
        self.cells.is_ok() || self.inset.is_some()
    }

    /// The characters of its blanks.
    pub fn blanks(&self) -> impl Iterator<Item = u8> {
        let cells = self.inset.as_ref().or(self.cells.as_ref().ok());
        cells.into_iter().flatten().filter_map(|mark| match mark {
            Mark::Blank(byte) => Some(*byte),
            _ => None,
        })
    }
}

fn read_cells(text: &Text, tokens: &[&[u8]]) -> Result<[Mark; 9]> {
    let mut tokens = tokens.to_vec();
    if tokens.iter().filter(|token| !token.is_empty()).count() == 9 {
        tokens.retain(|token| !token.is_empty());
    }
    let width = tokens.len();
    while tokens.len() > 9 && tokens.pop_if(|last| last.is_empty()).is_some() {}
    if tokens.len() != 9 {
        return Err(wrong_width(text, &tokens, width));
    }
    let mut cells = [Mark::EMPTY; 9];
    let mut letter = None;
    for (cell, token) in cells.iter_mut().zip(tokens) {
        let is_second_letter =
            matches!(*token, [byte] if is_odd_letter(byte) && *letter.get_or_insert(byte) != byte);
        let mark = Mark::read(token).filter(|_| !is_second_letter);
        *cell = mark.ok_or_else(|| marks::no_cell(&text.written(token)))?;
    }
    Ok(cells)
}

fn wrong_width(text: &Text, tokens: &[&[u8]], width: usize) -> TextError {
    if let Some(word) = tokens.iter().find(|token| token.len() > 1) {
        if marks::side_of(word.len()).is_some() {
            return marks::wrong_length(word);
        }
        let word = text.written(word);
        return bad_text!("found {}; expected one digit a cell, evenly spaced", Quoted(&word));
    }
    let cells = tokens.concat();
    if one_line::is_rounded(&cells) {
        return one_line::rounded(text, text.plain());
    }
    if cells.len() == width && width > 12 {
        return marks::wrong_length(&cells);
    }
    bad_text!("found {width} cells; expected 9 for a row, or 81 for a puzzle")
}

/// `3`, `C`, `r3` or `3:`.
fn label(token: &[u8]) -> Option<u8> {
    match *trim(token, b":.)") {
        [place @ (b'0'..=b'9' | b'A'..=b'K' | b'a'..=b'k')] => Some(place),
        [b'r' | b'R', place] | [b'r' | b'R', b'o', b'w', place] => Some(place),
        _ => None,
    }
}

fn doubt(cells: &[Mark; 9]) -> Option<Doubt> {
    let rises_from = |first: u8| (1..9).all(|at| cells[usize::from(at)] == Mark::Given(first + at));
    match cells[0] {
        Mark::Blank(byte @ (b' ' | b'-' | b'_' | b'*')) if *cells == [cells[0]; 9] => {
            Some(Doubt::Blank(byte))
        }
        Mark::Blank(b'0') if rises_from(0) => Some(Doubt::Heading),
        Mark::Given(1) if rises_from(1) => Some(Doubt::Heading),
        _ => None,
    }
}
