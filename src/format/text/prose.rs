//! Tells the lines that hold no cells from those that hold damaged ones.

use crate::format::marks::{is_cell, is_odd_letter};
use crate::format::plain::{FOREIGN, Text, count, find, rank, trim, words};
use crate::model::CELLS;

/// What QQWing prints below a puzzle.
const REMARKS: [&str; 8] = [
    "Number of ",
    "Difficulty: ",
    "Time: ",
    "Round: ",
    "Solve Instructions",
    " to the puzzle",
    " generated in ",
    " solved in ",
];

const SPREADSHEET_ERRORS: &str = "#DIV/0! #N/A #NAME? #NULL! #NUM! #REF! #VALUE!";

/// What follows the sign of a comment.
pub fn comment(line: &[u8]) -> Option<&[u8]> {
    // A puzzle with `#` for its blanks must be refused, not passed over.
    let is_puzzle = line.len() == CELLS
        && (1..CELLS).contains(&count(line, is_cell))
        && count(line, |byte| is_cell(byte) || byte == b'#') == CELLS;
    let first_field = line.split(|byte| b",;\t\"".contains(byte)).next().unwrap_or_default();
    let is_puzzle = is_puzzle || rank(first_field, SPREADSHEET_ERRORS).is_some();
    match line {
        // Markdown's fence.
        [b'`', b'`', b'`', ..] => Some(&line[..0]),
        [b'#' | b'%', rest @ ..] | [b'/', b'/', rest @ ..] if !is_puzzle => Some(rest),
        _ => None,
    }
}

/// A frame, a rule between bands, or an underline.
pub fn is_rule(line: &[u8]) -> bool {
    let drawn = |byte| matches!(byte, b'-' | b'=' | b'_' | b'*' | b'~' | b'+');
    let strokes = count(line, drawn);
    let dots = count(line, |byte| byte == b'.');
    strokes > dots
        && strokes + dots + count(line, |byte| b" \t|!:'\",;/\\".contains(&byte)) == line.len()
}

pub fn is_remark(line: &[u8]) -> bool {
    REMARKS.iter().any(|remark| find(line, remark.as_bytes()).is_some())
}

/// Whether a line that is no row was never meant as one.
pub fn is_prose(line: &[u8], fields: &[&[u8]]) -> bool {
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    let single = fields.iter().filter(|field| matches!(field, [byte] if is_cell(*byte))).count();
    // A row with a word in one of its cells.
    if fields.len() >= 9 && single >= 2 && filled == single + 1 {
        return false;
    }
    let tokens = words(line, b" \t|,;\"");
    let length: usize = tokens.iter().map(|token| token.len()).sum();
    let cells = count(line, is_cell);
    // Larger grids write letters up to P, and pencil marks in brackets.
    let is_large_row = length > 9
        && cells > 0
        && count(line, |byte| matches!(byte, b'A'..=b'P' | b'(' | b')' | b'/') || is_cell(byte))
            == length
        && (tokens.len() > 9 || tokens.iter().all(|token| token.len() == tokens[0].len()));
    let is_large_row = is_large_row || (tokens.len() > 9 && tokens.len() == length && cells > 0);
    let cells = cells + count(line, |byte| matches!(byte, b'(' | b')'));
    has_word(line) || (cells * 4 < length * 3 && !is_large_row)
}

fn has_word(line: &[u8]) -> bool {
    line.windows(2).any(|pair| match *pair {
        [FOREIGN, FOREIGN] => true,
        [a, b] => a != b && is_odd_letter(a) && is_odd_letter(b) && b.is_ascii_lowercase(),
        _ => false,
    })
}

/// Whether a row seems to stand among the words.
pub fn hides_row(line: &[u8]) -> bool {
    let cells_in = |word: &&[u8]| if count(word, is_cell) == word.len() { word.len() } else { 0 };
    !is_remark(line) && words(line, b" \t|,;:\"[]{}").iter().map(cells_in).sum::<usize>() >= 9
}

/// A count of puzzles, a size or a date, as they stand above a grid.
pub fn is_number(line: &[u8]) -> bool {
    let line = trim(line, b" \t,;\"");
    let shape: Vec<u8> = line.iter().map(|&c| if c.is_ascii_digit() { b'9' } else { c }).collect();
    match &shape[..] {
        b"9 9" | b"9, 9" | b"9x9" | b"99 99" | b"99x99" => true,
        b"9999-99-99" | b"99.99.9999" | b"99/99/9999" => true,
        digits => b"9999999".starts_with(digits) && !matches!(line, [b'0', _, ..]),
    }
}

/// The words of a part of a line, if it has any. Ratings and hashes are not titles.
pub fn title(text: &Text, part: &[u8]) -> Option<String> {
    let part = trim(part, b" \t,;:|\"#=");
    let letters = count(part, |byte| byte.is_ascii_alphabetic() || byte == FOREIGN);
    let is_hash = part.len() >= 8 && count(part, |byte| byte.is_ascii_hexdigit()) == part.len();
    (letters > 0 && !is_hash).then(|| text.written(part))
}
