//! The short form of Sudoku Exchange and SudokuPad: each character is a cell and up to five blanks.

use crate::format::Record;
use crate::format::error::{Result, bad_text};
use crate::model::{CELLS, Grid};

/// The puzzle, and what follows its last cell.
pub fn read(mut text: &[u8]) -> Result<(Record, &[u8])> {
    let mut cells = [0; CELLS];
    let mut count = 0;
    while count < CELLS {
        let index = match text.first() {
            Some(&c @ b'0'..=b'9') => c - b'0',
            Some(&c @ b'A'..=b'Z') => c - b'A' + 10,
            Some(&c @ b'a'..=b'x') => c - b'a' + 36,
            _ => break,
        };
        cells[count] = index % 10;
        count += 1 + usize::from(index / 10);
        text = &text[1..];
    }
    if count != CELLS {
        return Err(bad_text!("link-length", count));
    }
    Ok((Grid::from(crate::model::ClassicGrid(cells)).into(), text))
}
