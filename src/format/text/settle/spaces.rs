//! A 9 × 9 grid with spaces for its blanks, in which only its place gives a digit's column.

use crate::format::Style;
use crate::format::cells::token::Token;
use crate::format::text::find::row::Row;

/// Reads the rows again, by place, if they are such grids.
pub fn read_by_place(rows: &mut [Row]) {
    // A row without blanks may have come the short way.
    let is_full = |row: &Row| {
        row.width == 9 && row.tokens().iter().all(|token| matches!(token, Token::Symbol(..=b'9')))
    };
    if !rows.len().is_multiple_of(9) || !rows.iter().all(|row| row.spaced.is_some() || is_full(row))
    {
        return;
    }
    let lines = || rows.iter().filter_map(|row| row.spaced.as_deref());
    let is_ragged = rows.iter().any(|row| row.width != rows[0].width) || rows[0].width < 4;
    let has_blanks = lines().filter(|line| line.contains(&b' ')).count() * 2 > rows.len();
    // The cells touch, or have one space between them. Some line must reach the last column.
    let step = match lines()
        .map(|line| line.trim_ascii_end().len())
        .max()
        .max(lines().map(<[u8]>::len).min())
    {
        Some(9) => 1,
        Some(17 | 18)
            if lines().all(|line| line.iter().skip(1).step_by(2).all(|&byte| byte == b' ')) =>
        {
            2
        }
        _ => return,
    };
    let is_sparse = rows.iter().filter(|row| !is_full(row)).count() * 2 > rows.len();
    if !(is_ragged && has_blanks && is_sparse) {
        return;
    }
    for row in rows {
        let Some(line) = row.spaced.take() else { continue };
        let token = |column: usize| {
            line.get(column * step)
                .filter(|&&byte| byte != b' ')
                .map_or(Token::Blank(b'.'), |&byte| Token::of(byte))
        };
        let preamble = std::mem::take(&mut row.preamble);
        *row = Row::new(
            (0..9).map(token).collect(),
            if step == 1 { Style::Sdk } else { Style::Judge },
            row.line,
        );
        row.preamble = preamble;
    }
}
