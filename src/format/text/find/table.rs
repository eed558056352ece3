//! Fields as spreadsheets save them, and the header of a table.

use crate::format::cells::characters::Text;
use crate::format::plain::{find, rank};

/// What a column or a key that holds puzzles is called, surest first.
pub const PUZZLE_NAMES: &str = "puzzle puzzles quiz quizzes question mission grid board sudoku problem givens cells value data";
pub const TITLE_NAMES: &str = "title name";

/// The commonest of tab, semicolon and comma, outside quotes.
pub fn delimiter(line: &[u8]) -> Option<u8> {
    let mut counts = [(0_usize, b','), (0, b';'), (0, b'\t')];
    let mut quoted = false;
    for &byte in line {
        quoted ^= byte == b'"';
        for (count, delimiter) in &mut counts {
            *count += usize::from(byte == *delimiter && !quoted);
        }
    }
    counts.into_iter().max_by_key(|&(count, _)| count).filter(|best| best.0 > 0).map(|best| best.1)
}

/// The fields, empty ones included, without their quotes and padding.
pub fn split(line: &[u8], delimiter: u8) -> Vec<&[u8]> {
    let mut quoted = false;
    let ends_field = |&byte: &u8| {
        quoted ^= byte == b'"';
        byte == delimiter && !quoted
    };
    line.split(ends_field).map(unwrap).collect()
}

fn unwrap(field: &[u8]) -> &[u8] {
    match field.trim_ascii() {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner.trim_ascii(),
        bare => bare,
    }
}

/// A field of text, in which two quotes stand for one.
pub fn unquote(text: &Text, field: &[u8]) -> Option<String> {
    let (mut unquoted, mut in_pair) = (String::new(), false);
    for c in text.written(field).chars() {
        in_pair = c == '"' && !in_pair;
        if c != '"' || in_pair {
            unquoted.push(c);
        }
    }
    Some(unquoted).filter(|text| !text.is_empty())
}

/// The header of a table with one puzzle a row.
pub struct Header {
    delimiter: u8,
    width: usize,
    /// It has a space after a delimiter, as a title with a comma would.
    may_be_title: bool,
    puzzle: usize,
    title: Option<usize>,
}

impl Header {
    pub fn read(line: &[u8]) -> Option<Self> {
        let delimiter = delimiter(line).unwrap_or(b',');
        let names = split(line, delimiter);
        let column = |list| {
            let ranked = names.iter().enumerate();
            ranked.filter_map(|(at, name)| Some((rank(name, list)?, at))).min().map(|best| best.1)
        };
        let (puzzle, title) = (column(PUZZLE_NAMES)?, column(TITLE_NAMES));
        let width = names.iter().filter(|name| !name.is_empty()).count();
        let may_be_title = find(line, &[delimiter, b' ']).is_some();
        Some(Self { delimiter, width, may_be_title, puzzle, title })
    }

    /// Whether the line can only be a row of this table.
    pub fn is_shape_of(&self, line: &[u8]) -> bool {
        !self.may_be_title && self.pick(line).is_some()
    }

    /// The puzzle and the title of a row, if the line has the table's shape.
    pub fn pick<'a>(&self, line: &'a [u8]) -> Option<(&'a [u8], Option<&'a [u8]>)> {
        let fields = split(line, self.delimiter);
        let title = self.title.and_then(|column| fields.get(column).copied());
        (self.width > 1 && fields.len() >= self.width).then_some((fields.get(self.puzzle)?, title))
    }
}
