//! One line as a row of a grid, judged without its neighbours.

use super::cells::Cells;
use super::{prose, word};
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::marks::{self, Mark, is_odd_letter};
use crate::format::plain::{Text, trim};
use crate::format::{Record, Style, TextError};
use crate::model::Size;

/// Why a line that passes for a row may be none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LookAlike {
    /// A row of this blank: also a rule, or a spreadsheet's empty row.
    Blank(u8),
    /// Rising digits: also the numbers of the columns.
    Heading,
    /// A damaged row that is also a count or a date.
    Number,
}

/// What the lines above a puzzle said.
#[derive(Default)]
pub struct Preamble {
    pub title: Option<String>,
    /// The first line of text, comments aside.
    pub prose: Option<usize>,
    pub after_gap: bool,
    /// The text announced a solution.
    pub is_solution: bool,
}

impl Preamble {
    /// Adds what stood further down.
    pub fn absorb(&mut self, later: Self) {
        self.title = self.title.take().or(later.title);
        self.prose = self.prose.or(later.prose);
        self.after_gap |= later.after_gap;
        self.is_solution |= later.is_solution;
    }
}

pub struct Row {
    /// The cells, if they start at the left edge.
    pub cells: Result<Vec<Mark>>,
    /// The cells, if they follow a label or an empty margin.
    pub inset: Option<Vec<Mark>>,
    /// The place of the label in its sequence.
    pub label: Option<u8>,
    /// How many cells or fields there are.
    pub width: usize,
    pub style: Style,
    pub look_alike: Option<LookAlike>,
    pub line: usize,
    pub preamble: Preamble,
    /// The line, in case it belongs to a grid of another size than it was read for.
    source: Vec<u8>,
}

impl Row {
    pub fn new(cells: Result<Vec<Mark>>, width: usize, style: Style, line: usize) -> Self {
        let cells = cells.map_err(|error| error.at(line));
        let preamble = Preamble::default();
        let source = Vec::new();
        Self {
            cells,
            inset: None,
            label: None,
            width,
            style,
            look_alike: None,
            line,
            preamble,
            source,
        }
    }

    pub fn read(text: &Text, Cells { tokens, style }: &Cells, side: usize, line: usize) -> Self {
        let mut row = Self::new(read_cells(text, tokens, side), tokens.len(), *style, line);
        row.source = text.written(text.plain()).into();
        if let [first, rest @ ..] = &tokens[..]
            && rest.len() >= side
            // A label stands apart.
            && first.as_ptr_range().end != rest[0].as_ptr()
        {
            row.label = label(first);
            if row.label.is_some() || first.is_empty() {
                row.inset = read_cells(text, rest, side).ok();
            }
        }
        let readings = [row.cells.as_ref().ok(), row.inset.as_ref()];
        if readings.iter().flatten().any(|cells| cells.iter().any(|c| matches!(c, Mark::Open(_)))) {
            row.style = Style::Candidates;
        }
        row.look_alike = match readings {
            [Some(cells), _] if tokens.len() == side || tokens[0].is_empty() => look_alike(cells),
            [None, Some(cells)] if row.label.is_none() => look_alike(cells),
            [None, None] if tokens.iter().all(|token| token.is_empty()) => {
                Some(LookAlike::Blank(0))
            }
            // The first row of a larger grid may hold a single number.
            [None, None] if is_wide_row(text, tokens) => None,
            [None, None] if prose::is_number(text.plain()) => Some(LookAlike::Number),
            _ => None,
        };
        row
    }

    /// The same line as a row of this many cells, without its preamble.
    pub fn read_again(&self, side: usize) -> Self {
        let text = Text::new(&self.source, None);
        Self::read(&text, &Cells::cut(text.plain(), side), side, self.line)
    }

    /// The line as a whole puzzle with this side.
    pub fn read_as_puzzle(&self, side: usize) -> Result<Record> {
        let text = Text::new(&self.source, None);
        word::read_cells(&text, &Cells::cut(text.plain(), side * side).tokens, side)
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

fn read_cells(text: &Text, tokens: &[&[u8]], side: usize) -> Result<Vec<Mark>> {
    let mut tokens = tokens.to_vec();
    // Empty fields may set the boxes apart. With just one more field, there may be a label instead.
    if tokens.len() > side + 1 && tokens.iter().filter(|it| !it.is_empty()).count() == side {
        tokens.retain(|token| !token.is_empty());
    }
    let width = tokens.len();
    while tokens.len() > side && tokens.pop_if(|last| last.is_empty()).is_some() {}
    if tokens.len() != side {
        return Err(wrong_width(text, &tokens, width, side));
    }
    let mut cells = Vec::with_capacity(side);
    let mut letter = None;
    for token in tokens {
        let mark = Mark::read(token, side).filter(|mark| {
            !matches!(*mark, Mark::Blank(byte) if is_odd_letter(byte) && *letter.get_or_insert(byte) != byte)
        });
        cells.push(mark.ok_or_else(|| marks::no_cell(&text.written(token), side))?);
    }
    Ok(cells)
}

fn is_wide_row(text: &Text, tokens: &[&[u8]]) -> bool {
    (10..=Size::MAX.get()).contains(&tokens.len())
        && tokens.iter().any(|token| token.is_empty())
        && read_cells(text, tokens, tokens.len()).is_ok()
}

fn wrong_width(text: &Text, tokens: &[&[u8]], width: usize, side: usize) -> TextError {
    if let Some(word) = tokens.iter().find(|token| {
        token.len() > 1 && Mark::read(token, side).is_none_or(|mark| mark.given() == 0)
    }) {
        let word = text.written(word);
        return bad_text!("uneven-cells", found = Quoted(&word));
    }
    if word::is_rounded(&tokens.concat()) {
        return word::rounded(text, text.plain());
    }
    if width > Size::MAX.get() {
        return marks::wrong_length(width, side);
    }
    bad_text!("row-width", width, side, cells = side * side)
}

/// `3`, `C`, `r3` or `3:`.
fn label(token: &[u8]) -> Option<u8> {
    match *trim(token, b":.)") {
        [place @ (b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'w')] => Some(place),
        [tens @ (b'1' | b'2'), unit @ b'0'..=b'9'] => Some((tens - b'0') * 10 + unit),
        [b'r' | b'R', place] | [b'r' | b'R', b'o', b'w', place] => Some(place),
        _ => None,
    }
}

fn look_alike(cells: &[Mark]) -> Option<LookAlike> {
    let rises_from = |first: u8| (1..cells.len()).all(|at| cells[at].given() == first + at as u8);
    match cells[0] {
        Mark::Blank(byte @ (b' ' | b'-' | b'_' | b'*'))
            if cells.iter().all(|&cell| cell == cells[0]) =>
        {
            Some(LookAlike::Blank(byte))
        }
        Mark::Blank(b'0') if rises_from(0) => Some(LookAlike::Heading),
        Mark::Given(1) if rises_from(1) => Some(LookAlike::Heading),
        _ => None,
    }
}
