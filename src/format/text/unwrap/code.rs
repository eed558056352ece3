//! Rows within the source of a program, in any language with brackets and quotes.

use super::without_comment;
use crate::format::marks::is_cell;
use crate::format::plain::{count, trim, words};
use crate::model::{CELLS, Size};

const BRACKETS: &[u8] = b"{}[]()";
const QUOTES: &[u8] = b"\"'`";

/// The longest cell of a list is `null` or `None`.
const LONGEST_ITEM: usize = 4;

/// The rows in a line of code, which may be none. `None` means that the line is no code.
pub fn rows(line: &[u8]) -> Option<Vec<&[u8]>> {
    let is_sign = |byte: &u8| {
        matches!(byte, b'{' | b'}' | b'[' | b']' | b'(' | b')' | b'"' | b'\'' | b'`' | b'=')
    };
    let code =
        if line.iter().any(is_sign) { without_comment(line).trim_ascii() } else { return None };
    if has_whole_puzzle(code) {
        return None;
    }
    let rows = lists(code).or_else(|| strings(code));
    rows.or_else(|| is_statement(code).then(Vec::new))
}

/// A puzzle of one word, or a link, is found among any others.
fn has_whole_puzzle(code: &[u8]) -> bool {
    code.split(|byte| b" ,".contains(byte) || QUOTES.contains(byte))
        .any(|word| word.len() >= CELLS || word.contains(&b'~'))
}

/// `{5, 3, 0, …},` and its like.
fn lists(code: &[u8]) -> Option<Vec<&[u8]>> {
    let pieces = code
        .split(|byte| BRACKETS.contains(byte) || *byte == b';')
        .map(|piece| trim(piece, b" \t,"));
    let (lists, others): (Vec<_>, Vec<_>) = pieces.partition(|piece| is_list(piece));
    // A title may have a list in brackets, and a row may have its pencil marks so.
    let is_code = others.iter().all(|piece| piece.is_empty())
        || (lists.iter().all(|list| list.contains(&b'0') || list.len() > 16)
            && !others.iter().any(|piece| piece.iter().any(u8::is_ascii_digit)))
        || code.contains(&b'=')
        || code.ends_with(b";");
    (is_code && !lists.is_empty() && code.iter().any(|byte| BRACKETS.contains(byte)))
        .then_some(lists)
}

fn is_list(piece: &[u8]) -> bool {
    let items = Vec::from_iter(words(piece, b", \t").into_iter().map(|item| trim(item, QUOTES)));
    let is_item = |item: &&[u8]| item.len() <= LONGEST_ITEM || is_row(item);
    let cells = items.iter().filter(|item| item.iter().all(|&byte| is_cell(byte))).count();
    let is_plain = !piece.iter().any(|byte| b"=<>;|+".contains(byte));
    items.len() >= Size::MIN.get()
        && items.iter().all(is_item)
        && is_plain
        && (cells > 0 || items.len() >= 9)
}

/// `board = "53..7....\n" +` and its like.
fn strings(code: &[u8]) -> Option<Vec<&[u8]>> {
    let pieces = code
        .split(|byte| QUOTES.contains(byte))
        .map(|piece| piece.strip_suffix(b"\\n").unwrap_or(piece));
    let (rows, others): (Vec<_>, Vec<_>) = pieces.partition(|piece| is_row(piece));
    let has_sign =
        |piece: &&[u8]| piece.iter().any(|byte| b"=+\\".contains(byte) || BRACKETS.contains(byte));
    let is_code = others.iter().any(has_sign)
        || code.ends_with(b"\";")
        || code.windows(2).any(|pair| pair == b"\\n");
    // A smaller puzzle that is given a name is no piece, and keeps the words beside it.
    let is_small_puzzle = matches!(rows[..], [only] if Size::with_area(only.len()).is_some())
        && code.contains(&b'=')
        && !code.ends_with(b"+")
        && !code.contains(&b'(');
    (is_code && !rows.is_empty() && !is_small_puzzle).then_some(rows)
}

/// Nine cells or more, with or without spaces.
fn is_row(piece: &[u8]) -> bool {
    let cells = count(piece, is_cell);
    let is_date = matches!(piece, [_, _, _, _, b'-', _, _, b'-', _, _]);
    cells >= 9
        && cells + count(piece, |byte| matches!(byte, b' ' | b',')) == piece.len()
        && !is_date
}

/// A line that opens or closes something, or ends a statement. It is no title.
fn is_statement(code: &[u8]) -> bool {
    let only_closes = (code.len() > 1 || code == b")")
        && trim(code, b"}]);,\"'").is_empty()
        && code.iter().any(|byte| b"}])".contains(byte));
    let assigns = count(code, |byte| byte == b'=') == 1 && !code.contains(&b'/');
    let opens = matches!(code, [.., b'{' | b'[' | b'('] | [.., b'"', b'"', b'"']);
    let has_name = code.iter().any(u8::is_ascii_lowercase);
    only_closes
        || (has_name
            && (opens
                || (assigns && matches!(code, [.., b' ', b'='] | [.., ..=b':' | b'<'.., b';']))))
}
