//! A JSON value as one cell.

use super::value::Value;
use crate::format::Options;
use crate::format::error::Result;
use crate::format::marks::{self, Mark, is_odd_letter};
use crate::format::plain::plain_byte;

pub fn read_cell(cell: &Value, side: usize, options: &Options) -> Result<Mark> {
    let text = if cell.is_null() { "" } else { cell.describe() };
    read_symbol(text, side, options).map_err(|error| error.at(cell.line))
}

pub fn read_symbol(text: &str, side: usize, options: &Options) -> Result<Mark> {
    let alphabet = options.alphabet.as_ref();
    let token: Vec<u8> = text.chars().map(|c| plain_byte(c, alphabet)).collect();
    match Mark::read(token.trim_ascii(), side) {
        Some(Mark::Given(digit)) if token.len() < side => Ok(Mark::Given(digit)),
        Some(Mark::Number(digit)) if alphabet.is_none() => Ok(Mark::Given(digit)),
        Some(Mark::Blank(byte)) if !is_odd_letter(byte) => Ok(Mark::Blank(byte)),
        _ => Err(marks::no_cell(text, side)),
    }
}
