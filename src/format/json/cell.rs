//! A JSON value as one cell.

use super::value::Value;
use crate::format::Options;
use crate::format::alphabet;
use crate::format::cells::characters::plain_byte;
use crate::format::cells::token::Token;
use crate::format::error::Result;
use crate::format::marks::{self, Mark};

/// A cell in the usual symbols, which needs no others to be understood.
pub fn read_cell(cell: &Value, side: usize, options: &Options) -> Result<Mark> {
    let mark = match token(cell, options) {
        blank if blank.is_blank() => Some(Mark::Blank),
        Token::Symbol(symbol) => alphabet::digit(symbol, side).map(Mark::Given),
        Token::Number(digit) => (usize::from(digit) <= side).then_some(Mark::Given(digit)),
        _ => None,
    };
    mark.ok_or_else(|| marks::no_cell(cell.describe(), side).at(cell.line))
}

pub fn token(cell: &Value, options: &Options) -> Token {
    if cell.is_null() { Token::EMPTY } else { symbol(cell.describe(), options) }
}

/// JSON has its own place for candidates and entries, so a cell is a digit or a blank.
pub fn symbol(text: &str, options: &Options) -> Token {
    let alphabet = options.alphabet.as_ref();
    let word: Vec<u8> = text.chars().map(|c| plain_byte(c, alphabet)).collect();
    match Token::read(word.trim_ascii()) {
        Token::Number(_) if alphabet.is_some() => Token::Other,
        token @ (Token::Symbol(_) | Token::Number(_) | Token::Blank(_) | Token::Missing) => token,
        _ => Token::Other,
    }
}

/// The cells of a row, which is a list or a string.
pub fn row_tokens(row: &Value, options: &Options) -> Vec<Token> {
    let characters = row.text().unwrap_or_default().chars();
    let symbols = characters.map(|c| symbol(c.encode_utf8(&mut [0; 4]), options));
    symbols.chain(row.items().iter().map(|item| token(item, options))).collect()
}
