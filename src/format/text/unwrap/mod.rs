//! Stage 1: takes off what a mail, a forum, a program or a document has put around the cells.
//!
//! Each function gives back a line that it does not recognise as it was.

mod code;
pub mod html;
mod latex;
pub mod sections;

use std::borrow::Cow;

use crate::format::plain::{find, trim};
use crate::model::Size;

/// The lines within a line. There are several where code has several rows on one.
pub fn lines(line: &[u8]) -> Vec<Cow<'_, [u8]>> {
    let line = without_forum_tags(without_quote_marks(line));
    if has_hashes_for_gaps(line) {
        return vec![line.iter().map(|&byte| if byte == b'#' { b'_' } else { byte }).collect()];
    }
    if let Some(lines) = latex::lines(line) {
        return lines.into_iter().map(Cow::from).collect();
    }
    code::rows(line).unwrap_or_else(|| vec![line]).into_iter().map(Cow::from).collect()
}

/// A row of overlapping grids, or all their rows, with `#` between them. It is then no comment.
fn has_hashes_for_gaps(line: &[u8]) -> bool {
    if !line.contains(&b'#') {
        return false;
    }
    let cells = Vec::from_iter(line.iter().copied().filter(|byte| !b" \t,".contains(byte)));
    let is_of_cells = |three: &[u8]| three.iter().all(|byte| matches!(byte, b'.' | b'0'..=b'9'));
    let side = Size::with_area(cells.len()).map_or(cells.len(), Size::side);
    (12..=Size::MAX.side()).contains(&side)
        && cells.len().is_multiple_of(3)
        && cells.chunks(3).all(|three| three == b"###" || is_of_cells(three))
        && cells.windows(9).any(is_of_cells)
        // A heading in Markdown.
        && !line.starts_with(b"### ")
}

/// The `>` of a reply. A Killer's notation starts with such marks too, but has more further on.
fn without_quote_marks(line: &[u8]) -> &[u8] {
    let is_mark = |byte: &&u8| matches!(byte, b'>' | b' ');
    let (marks, rest) = line.split_at(line.iter().take_while(is_mark).count());
    match marks.iter().rposition(|&byte| byte == b'>') {
        Some(last) if last + 1 < marks.len() => &line[last + 2..],
        Some(_) if !rest.iter().any(|byte| b"<>^".contains(byte)) => rest,
        _ => line,
    }
}

fn without_forum_tags(line: &[u8]) -> &[u8] {
    let line = line.strip_prefix(b"[code]").unwrap_or(line);
    line.trim_ascii_end().strip_suffix(b"[/code]").unwrap_or(line)
}

/// A row without the comment at its end.
pub fn without_comment(line: &[u8]) -> &[u8] {
    if !line.iter().any(|byte| matches!(byte, b'#' | b'/' | b'%')) {
        return line;
    }
    let start = [" #", " //", " /* ", " %", "\t//"]
        .iter()
        .filter_map(|sign| find(line, sign.as_bytes()))
        .min();
    &line[..start.unwrap_or(line.len())]
}

/// A cell of a Markdown table without its bold, its italics or its backticks.
pub fn without_emphasis(cell: &[u8]) -> &[u8] {
    let inner = trim(cell, b"*_`");
    let margin = (cell.len() - inner.len()) / 2;
    let is_even = cell[..margin].iter().eq(cell[margin + inner.len()..].iter().rev());
    if is_even && matches!(inner.len(), 1 | 2) { inner } else { cell }
}
