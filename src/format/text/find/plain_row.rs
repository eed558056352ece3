//! The commonest rows, which need no unwrapping and no search: nine digits and blanks, evenly apart.

use super::row::Row;
use crate::format::Style;
use crate::format::cells::token::Token;

pub struct PlainRow {
    /// Figures and dots, and a space for an empty field.
    pub cells: [u8; 9],
    pub style: Style,
}

const fn is_plain(byte: u8) -> bool {
    matches!(byte, b'.' | b'0'..=b'9')
}

impl PlainRow {
    #[inline]
    pub fn read(line: &[u8]) -> Option<Self> {
        let (cells, style) = match *line {
            [a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f, b' ', g, b' ', h, b' ', i]
            | [a, b' ', b, b' ', c, b' ', d, b' ', e, b' ', f, b' ', g, b' ', h, b' ', i, b' '] => {
                ([a, b, c, d, e, f, g, h, i], Style::Judge)
            }
            [b',', ..] | [_, b',', ..] => return Self::with_commas(line),
            _ => (line.try_into().ok()?, Style::Sdk),
        };
        cells.iter().fold(true, |all, &byte| all & is_plain(byte)).then_some(Self { cells, style })
    }

    pub fn to_row(&self, line: usize) -> Row {
        let token = |byte| if byte == b' ' { Token::EMPTY } else { Token::of(byte) };
        Row::new(self.cells.map(token).into(), self.style, line)
    }

    /// Two rows are not plain: commas alone may be a gap, and `,1,2,…` may head an 8 × 8 grid.
    fn with_commas(line: &[u8]) -> Option<Self> {
        let (mut cells, mut column, mut is_plain_row) = ([b' '; 9], 0, line.len() > 8);
        for &byte in line {
            // Without a branch, as blanks and digits follow no pattern.
            let (cell, is_comma) = (cells.get_mut(column)?, byte == b',');
            is_plain_row &= is_comma | (is_plain(byte) & (*cell == b' '));
            *cell = if is_comma { *cell } else { byte };
            column += usize::from(is_comma);
        }
        (is_plain_row && column == 8 && cells != *b" 12345678")
            .then_some(Self { cells, style: Style::Csv })
    }
}
