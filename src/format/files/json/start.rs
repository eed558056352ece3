//! Tells where JSON starts, and tells it from the other brackets of a program.

use crate::format::input::Input;
use crate::format::marks::is_cell;
use crate::format::plain::count;
use crate::model::Size;

/// A name before a literal is no longer.
const LONGEST_NAME: usize = 40;
/// So many bytes after a bracket show what it opens.
const LOOK_AHEAD: usize = 200;

pub struct Start {
    pub at: usize,
    /// It follows a name, as in `board = [`.
    pub is_named: bool,
}

/// Where JSON starts in the next line, which has this length.
pub fn find(input: &mut Input, length: usize) -> Option<Start> {
    let line = &input.buffered()[..length];
    let indent = length - line.trim_ascii_start().len();
    let at = indent
        + line[indent..].iter().take(LONGEST_NAME).position(|byte| matches!(byte, b'[' | b'{'))?;
    let (before, bracket, rest) = (line[..at].trim_ascii(), line[at], line[at + 1..].trim_ascii());
    let is_name = |byte: u8| byte.is_ascii_alphabetic() || b" _:.=(".contains(&byte);
    let is_named = matches!(before, [.., b'=' | b'(']) && count(before, is_name) == before.len();
    let opens = match rest {
        _ if bracket == b'{' => true,
        []
        | [b'[' | b'{' | b']' | b'"' | b'\'' | b'0'..=b'9' | b'#', ..]
        | [b'-', b'1', ..]
        | [b'/', b'/' | b'*', ..] => true,
        _ => rest.starts_with(b"null") || rest.starts_with(b"None"),
    };
    // `seen = [0] * 9` is some other list of the program.
    let closes =
        count(line, |byte| b"]}".contains(&byte)) >= count(line, |byte| b"[{".contains(&byte));
    let is_small =
        is_named && closes && count(rest, |byte| is_cell(byte) || byte == b',') < Size::MIN.area();
    // So is the type in `grid := [9][9]int{`.
    let is_small = is_small || (is_named && rest.ends_with(b"{") && rest.contains(&b']'));
    let is_json = (before.is_empty() || is_named) && opens && !is_small && !opens_code(input, at);
    is_json.then_some(Start { at, is_named })
}

/// Whether a bracket opens a block, a list in braces, a list of tuples or a matrix.
fn opens_code(input: &mut Input, at: usize) -> bool {
    let bracket = input.peek_at(at);
    let ahead = (at + 1..at + LOOK_AHEAD).map_while(|offset| input.peek_at(offset));
    let next = Vec::from_iter(
        ahead
            .skip_while(u8::is_ascii_whitespace)
            .take_while(|byte| !b"\r\n:".contains(byte))
            .take(LOOK_AHEAD),
    );
    match (bracket, &next[..]) {
        // MATLAB ends its rows with a semicolon.
        (Some(b'['), next) => {
            next.starts_with(b"(")
                || next
                    .split(|&byte| byte == b']')
                    .next()
                    .is_some_and(|row| row.contains(&b';') && !row.contains(&b'"'))
        }
        (_, [b'{', ..]) => true,
        // A key is one word or one string.
        (_, [quote @ (b'"' | b'\''), rest @ ..]) => {
            rest.split(|byte| byte == quote).nth(1).is_some_and(|after| after.starts_with(b","))
        }
        (_, [b'}' | b'/' | b'#', ..]) => false,
        (_, next) => next.iter().any(|byte| b",;(".contains(byte)),
    }
}
