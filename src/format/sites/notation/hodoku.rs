//! The lines of HoDoKu's library, each a position on the way to a solution.
//!
//! ```text
//! :technique:digits:cells:deleted candidates:eliminations:placements:extra
//! ```
//!
//! A `+` stands before each digit that a player placed. A candidate is a digit, a row and a column.

use crate::format::Record;
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::marks::{self, Mark};
use crate::format::plain::{count, words};
use crate::model::{CELLS, DigitSet, Size};

/// The puzzle, if this is such a line, or just its cells with some `+` among them.
pub fn read(line: &[u8]) -> Option<Result<Record>> {
    let Some(fields) = line.strip_prefix(b":") else {
        return is_bare_position(line).then(|| read_position(line, b""));
    };
    let mut fields = fields.split(|&byte| byte == b':');
    let (technique, cells) = (fields.next()?, fields.nth(1)?.trim_ascii());
    let has_technique = technique.get(..4)?.iter().all(u8::is_ascii_digit);
    (has_technique && cells.len() > CELLS / 2 && is_position(cells))
        .then(|| read_position(cells, fields.next().unwrap_or_default()))
}

fn is_position(text: &[u8]) -> bool {
    text.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'+'))
        && text.split(|&byte| byte == b'+').skip(1).all(|it| matches!(it, [b'1'..=b'9', ..]))
}

/// Some people join the rows, the bands or the boxes of a grid with `+`.
fn is_bare_position(line: &[u8]) -> bool {
    line.len() > CELLS && is_position(line) && count(line, |byte| byte != b'+') == CELLS && {
        let mut parts = line.split(|&byte| byte == b'+').map(<[u8]>::len);
        let first = parts.next();
        first == Some(1) || parts.any(|length| Some(length) != first)
    }
}

fn read_position(cells: &[u8], deleted: &[u8]) -> Result<Record> {
    let mut marks = Vec::new();
    let mut is_placed = false;
    for &byte in cells {
        match byte {
            b'+' => {}
            b'.' | b'0' => marks.push(Mark::Open(Size::CLASSIC.digits())),
            _ if is_placed => marks.push(Mark::Entry(byte - b'0')),
            _ => marks.push(Mark::Given(byte - b'0')),
        }
        is_placed = byte == b'+';
    }
    if marks.len() != CELLS {
        return Err(marks::wrong_length(marks.len(), 9));
    }
    for candidate in words(deleted, b" ") {
        let [digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = *candidate else {
            return Err(bad_text!("hodoku-candidate", found = Quoted(&decode(candidate))));
        };
        let cell = usize::from(row - b'1') * 9 + usize::from(column - b'1');
        if let Mark::Open(open) = &mut marks[cell] {
            *open = DigitSet::from_bits(open.bits() & !(1 << (digit - b'1')));
        }
    }
    marks::record_of(&marks)
}
