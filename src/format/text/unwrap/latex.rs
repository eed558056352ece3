//! Rows of LaTeX: of a `tabular` or a matrix, of the package `sudoku`, and of TikZ's `\setrow`.

use crate::format::plain::{count, find};
use crate::model::Size;

/// The row as fields with commas, and a frame for a rule. Other commands give no line.
pub fn lines(line: &[u8]) -> Option<Vec<Vec<u8>>> {
    let mut lines = Vec::from_iter(Some(row(line)?).filter(|row| !row.is_empty()));
    if find(line, b"\\hline").is_some() {
        lines.insert(
            if line.trim_ascii_start().starts_with(b"\\hline") { 0 } else { lines.len() },
            b"+".into(),
        );
    }
    Some(lines)
}

fn row(line: &[u8]) -> Option<Vec<u8>> {
    let line = line.trim_ascii();
    // The package ends each row with a full stop, and has spaces for blanks.
    if let [b'|', .., b'|', b'.'] = line
        && count(line, |byte| byte == b'.') == 1
        && Size::new(count(line, |byte| byte == b'|') - 1).is_some()
    {
        return Some(line[..line.len() - 1].into());
    }
    let is_command = matches!(line, [b'\\', b'a'..=b'z', b'a'..=b'z', ..]);
    let fields: Vec<&[u8]> = if line.starts_with(b"\\setrow") {
        line.split(|&byte| byte == b'{').skip(1).collect()
    } else if line.contains(&b'&') {
        line[..find(line, b"\\\\").unwrap_or(line.len())].split(|&byte| byte == b'&').collect()
    } else {
        Vec::new()
    };
    let cells = Vec::from_iter(fields.into_iter().map(without_commands));
    if cells.len() >= 4 && cells.iter().all(|cell| cell.len() <= 2) {
        return Some(cells.join(&b','));
    }
    let is_text = line.len() > 80 || count(line, |byte| byte.is_ascii_digit()) > 16;
    (is_command && !is_text).then(Vec::new)
}

/// `5` from `\textbf{5}`, and nothing from `\phantom{0}` or `\cdot`.
fn without_commands(field: &[u8]) -> Vec<u8> {
    let mut cell = Vec::new();
    let mut in_name = false;
    for &byte in field {
        in_name = byte == b'\\' || (in_name && byte.is_ascii_alphabetic());
        if !in_name && !b" \t{}$~".contains(&byte) {
            cell.push(byte);
        }
    }
    if find(field, b"phantom").is_some() { Vec::new() } else { cell }
}
