//! Tells the lines that hold no cells from those that hold damaged ones.

use crate::format::cells::characters::{FOREIGN, Text};
use crate::format::marks::{is_blank, is_cell};
use crate::format::plain::{count, find, number, rank, trim, words};
use crate::model::{CELLS, Size};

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
    // A spreadsheet quotes a comment that has a comma.
    let unquoted = if line.starts_with(b"\"") { trim(line, b"\"") } else { line };
    let rest = match unquoted {
        // Markdown's fence, unless the line is all of a piece of code.
        [b'`', b'`', b'`', rest @ ..] if rest.len() < CELLS => return Some(&rest[..0]),
        [b'#' | b'%', rest @ ..] | [b'/', b'/', rest @ ..] => rest,
        _ => return None,
    };
    // A puzzle with `#` for its blanks must be refused, not passed over.
    let is_puzzle = line.len() == CELLS
        && (1..CELLS).contains(&count(line, is_cell))
        && count(line, |byte| is_cell(byte) || byte == b'#') == CELLS;
    let first_field = unquoted.split(|byte| b",;\t\"".contains(byte)).next().unwrap_or_default();
    (!is_puzzle && rank(first_field, SPREADSHEET_ERRORS).is_none()).then_some(rest)
}

/// A frame, a rule between bands, or an underline.
pub fn is_frame(line: &[u8]) -> bool {
    let strokes = count(line, |byte| matches!(byte, b'-' | b'=' | b'_' | b'*' | b'~' | b'+'));
    let dots = count(line, |byte| byte == b'.');
    strokes > dots
        && strokes + dots + count(line, |byte| b" \t|!:'\",;/\\".contains(&byte)) == line.len()
}

pub fn is_remark(line: &[u8]) -> bool {
    REMARKS.iter().any(|remark| find(line, remark.as_bytes()).is_some())
}

/// Whether a line that is no tidy row was never meant as one. `cut` has its would-be cells.
pub fn is_prose(line: &[u8], cut: &[&[u8]]) -> bool {
    let filled = cut.iter().filter(|field| !field.is_empty()).count();
    let single = cut.iter().filter(|field| matches!(field, [byte] if is_cell(*byte))).count();
    let is_row_with_one_word = cut.len() >= 9 && single >= 2 && filled == single + 1;
    !is_row_with_one_word && (has_word(line) || !is_mostly_cells(line))
}

fn is_mostly_cells(line: &[u8]) -> bool {
    let all = words(line, b" \t|,;\"");
    let length: usize = all.iter().map(|word| word.len()).sum();
    let cells = count(line, is_cell);
    // Larger grids write letters, and pencil marks in brackets.
    let is_large_cell = |byte| matches!(byte, b'A'..=b'P' | b'(' | b')' | b'/') || is_cell(byte);
    let is_even = all.len() > 9 || all.iter().all(|word| word.len() == all[0].len());
    let is_large_row = (is_even && count(line, is_large_cell) == length) || all.len() == length;
    let brackets = count(line, |byte| matches!(byte, b'(' | b')'));
    (cells + brackets) * 4 >= length * 3 || (length > 9 && cells > 0 && is_large_row)
}

/// Two different letters in a row, the second of them small.
fn has_word(line: &[u8]) -> bool {
    let is_letter = |byte: u8| byte.is_ascii_alphabetic() && !is_blank(byte);
    line.windows(2).any(|pair| match *pair {
        [FOREIGN, FOREIGN] => true,
        [a, b] => a != b && is_letter(a) && is_letter(b) && b.is_ascii_lowercase(),
        _ => false,
    })
}

/// Whether these are `C1 C2 C3` and so on, with any one letter.
pub fn names_columns(cut: &[&[u8]]) -> bool {
    let names = cut.iter().skip_while(|word| word.is_empty()).zip(1..);
    let is_name = |(word, column): (&&[u8], usize)| matches!(word, [b'A'..=b'z', figures @ ..] if number(figures) == Some(column));
    names.clone().count() >= Size::MIN.get() && names.into_iter().all(is_name)
}

/// Whether a row seems to stand among the words.
pub fn hides_row(line: &[u8]) -> bool {
    let cells_in = |word: &&[u8]| if count(word, is_cell) == word.len() { word.len() } else { 0 };
    !is_remark(line) && words(line, b" \t|,;:\"[]{}").iter().map(cells_in).sum::<usize>() >= 9
}

/// A count of puzzles, a size or a date, as they stand above a grid.
pub fn is_number(line: &[u8]) -> bool {
    let line = trim(line, b" \t,;\"");
    let shape: Vec<u8> =
        line.iter().take(11).map(|&c| if c.is_ascii_digit() { b'9' } else { c }).collect();
    match &shape[..] {
        b"9 9" | b"9, 9" | b"9x9" | b"99 99" | b"99x99" => true,
        b"9999-99-99" | b"99.99.9999" | b"99/99/9999" => true,
        digits => {
            !digits.is_empty() && b"9999999".starts_with(digits) && !matches!(line, [b'0', _, ..])
        }
    }
}

/// The words of a part of a line, if it has any. Ratings and hashes are not titles.
pub fn title(text: &Text, part: &[u8]) -> Option<String> {
    let part = without_outer_quotes(trim(part, b" \t,;:|#=`"));
    let letters = count(part, |byte| byte.is_ascii_alphabetic() || byte == FOREIGN);
    let is_hash = part.len() >= 8 && count(part, |byte| byte.is_ascii_hexdigit()) == part.len();
    (letters > 0 && !is_hash).then(|| text.written(part))
}

/// Drops the quotes of a field, but not those around some words of a title, as in `The "X"`.
fn without_outer_quotes(part: &[u8]) -> &[u8] {
    let inner = trim(part, b" \t,;:|#=`\"");
    if count(inner, |byte| byte == b'"').is_multiple_of(2) {
        return inner;
    }
    let start = inner.as_ptr().addr() - part.as_ptr().addr();
    let end = start + inner.len();
    match part.get(end) {
        Some(b'"') => &part[start..=end],
        _ if part[..start].ends_with(b"\"") => &part[start - 1..end],
        _ => inner,
    }
}
