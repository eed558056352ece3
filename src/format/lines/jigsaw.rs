//! A puzzle on one line, followed by a map of its regions.

use super::one_line::read_word;
use crate::format::Record;
use crate::format::error::Result;
use crate::format::marks::is_blank;
use crate::format::sheet::{Sheet, labels};
use crate::format::text::{Text, count};
use crate::model::Grid;

/// Neighbours in a solution always differ, and in a jigsaw's map they mostly agree.
pub fn is_region_map(word: &[u8], side: usize) -> bool {
    (1..word.len()).filter(|&at| word[at] == word[at - 1]).count() * 4 > word.len()
        && count(word, is_blank) <= side
}

pub fn is_jigsaw(cells: &[u8], map: &[u8], side: usize) -> bool {
    cells.len() == side * side && map.len() == cells.len() && is_region_map(map, side)
}

pub fn read_jigsaw(text: &Text, cells: &[u8], map: &[u8], side: usize) -> Result<Record> {
    // Interactive Sudoku Solver writes a large grid in letters alone, with A for 1.
    let in_letters = |&byte: &u8| match byte {
        b'.' => Some(0),
        b'A'..=b'Y' if side > 9 => Some(byte - b'@'),
        _ => None,
    };
    let digits: Vec<u8> = cells.iter().filter_map(in_letters).collect();
    let record = match Grid::from_bytes(&digits) {
        Ok(grid) if digits.len() == cells.len() => grid.into(),
        _ => read_word(text, cells, side)?,
    };
    let mut sheet = Sheet::new(record.puzzle.size());
    sheet.regions(&labels(map));
    sheet.finish(record)
}
