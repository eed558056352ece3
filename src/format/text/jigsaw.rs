//! A puzzle on one line, followed by a map of its regions.

use super::word::read_word;
use crate::format::Record;
use crate::format::error::{Result, bad_text};
use crate::format::marks::is_blank;
use crate::format::plain::Text;
use crate::format::sites::collector::{Collector, labels};
use crate::model::Grid;

/// Whether a word is a map, perhaps a damaged one. It has about as many of each symbol as a solution
/// has, but repeats them along its rows and columns.
pub fn is_region_map(word: &[u8], side: usize) -> bool {
    let area = side * side;
    if word.len().abs_diff(area) > area / 4 {
        return false;
    }
    let (mut counts, mut symbols, mut repeats) = ([0_u8; 256], 0, 0);
    // For each symbol, a bit for each column that has it, and the last row that has it, from 1.
    let mut seen = [(0_u32, 0_u32); 256];
    for (row, bytes) in (1..).zip(word.chunks(side)) {
        for (column, &byte) in bytes.iter().enumerate() {
            let (count, seen) = (&mut counts[usize::from(byte)], &mut seen[usize::from(byte)]);
            symbols += usize::from(*count == 0);
            *count += 1;
            if usize::from(*count) > 2 * side {
                return false;
            }
            repeats += usize::from((seen.0 >> column & 1 == 1 || seen.1 == row) && !is_blank(byte));
            *seen = (seen.0 | 1 << column, row);
        }
    }
    symbols <= side + side / 4 && repeats * 3 > word.len()
}

pub fn is_jigsaw(cells: &[u8], map: &[u8], side: usize) -> bool {
    cells.len() == side * side && is_region_map(map, side)
}

pub fn read_jigsaw(text: &Text, cells: &[u8], map: &[u8], side: usize) -> Result<Record> {
    if map.len() != cells.len() {
        let (found, expected) = (map.len(), cells.len());
        return Err(bad_text!("map-length", found, expected));
    }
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
    let mut collector = Collector::new(record.puzzle.size());
    collector.regions(&labels(map));
    collector.finish(record)
}
