//! The two one-line notations of the Killer forums.

use super::Record;
use super::error::{Result, bad_text};
use super::sheet::{Sheet, groups};
use super::text::{count, number, words};
use crate::model::{CELLS, Grid, Size};

/// In the order of the eight neighbours, with a gap for the cell itself.
const POINTERS: &[u8; 9] = b"`^'< >,v.";

/// The puzzle, if the text is in either notation.
pub fn read(text: &[u8]) -> Option<Result<Record>> {
    let mut sheet = Sheet::new(Size::CLASSIC);
    let arrows = count(text, |byte| matches!(byte, b'<' | b'>' | b'^'));
    let outcome = match text {
        [b'3', b'x', b'3', b':', b':', b'k', b':', numbers @ ..] => numbered(numbers, &mut sheet),
        [b'3', b'x', b'3', b':', b'd', b':', b'k', b':', numbers @ ..] => {
            sheet.switch("diagonals", true);
            numbered(numbers, &mut sheet)
        }
        _ if (9..text.len()).contains(&arrows) && count(text, is_foreign) == 0 => {
            pointing(text, &mut sheet)
        }
        _ => return None,
    };
    Some(outcome.and_then(|()| sheet.finish(Grid::empty(Size::CLASSIC).into())))
}

fn is_foreign(byte: u8) -> bool {
    byte == b' ' || !(byte.is_ascii_alphanumeric() || POINTERS.contains(&byte))
}

/// Each cell has a number: 256 times its cage's sum, plus the cage's own number.
fn numbered(text: &[u8], sheet: &mut Sheet) -> Result<()> {
    let (fields, mut numbers) = (words(text, b":"), Vec::new());
    fields.iter().filter_map(|field| number(field)).for_each(|number| numbers.push(number));
    if numbers.len() != CELLS || fields.len() != CELLS {
        return Err(bad_text!("found a damaged Killer; expected 81 numbers after \"k:\""));
    }
    for cells in groups(&numbers) {
        if let sum @ 1.. = numbers[cells[0]] / 256 {
            sheet.cage(&cells, sum)?;
        }
    }
    Ok(())
}

/// Each cell has its cage's sum, from `0` to `j`, or points at a neighbour in its cage.
fn pointing(text: &[u8], sheet: &mut Sheet) -> Result<()> {
    if text.len() != CELLS {
        return Err(bad_text!("found {} cells; expected 81 for a Killer", text.len()));
    }
    let astray = |cell| bad_text!("found no sum for the cage of {cell} in the Killer");
    let mut heads = Vec::new();
    for start in Size::CLASSIC.cells() {
        let mut cell = start;
        // No cage is larger, so a longer way is a loop.
        for _ in 0..9 {
            if let Some(way) = POINTERS.iter().position(|&byte| byte == text[cell.index()]) {
                let next = cell.step(way as isize / 3 - 1, way as isize % 3 - 1);
                cell = next.ok_or_else(|| astray(start))?;
            }
        }
        if sum(text[cell.index()]).is_none() {
            return Err(astray(start));
        }
        heads.push(cell.index());
    }
    for cells in groups(&heads) {
        let sum = sum(text[heads[cells[0]]]).unwrap_or(0);
        if sum > 0 || cells.len() > 1 {
            sheet.cage(&cells, sum.into())?;
        }
    }
    Ok(())
}

const fn sum(symbol: u8) -> Option<u8> {
    match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        b'A'..=b'Z' => Some(symbol - b'A' + 10),
        b'a'..=b'j' => Some(symbol - b'a' + 36),
        _ => None,
    }
}
