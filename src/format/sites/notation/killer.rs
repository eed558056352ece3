//! The two one-line notations of the Killer forums.

use crate::format::Record;
use crate::format::error::{Result, bad_text};
use crate::format::plain::{count, find, number, words};
use crate::format::sites::collector::{Collector, groups};
use crate::model::{CELLS, Cell, Grid, Size};

/// In the order of the eight neighbours, with a gap for the cell itself.
const POINTERS: &[u8] = b"`^'< >,v.";

const SUMS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// The puzzle, if the text is in either notation.
pub fn read(text: &[u8]) -> Option<Result<Record>> {
    let mut collector = Collector::new(Size::CLASSIC);
    let arrows = count(text, |byte| matches!(byte, b'<' | b'>' | b'^'));
    let outcome = match text {
        _ if text.starts_with(b"3x3::k:") => numbered(&text[7..], &mut collector),
        _ if text.starts_with(b"3x3:d:k:") => {
            collector.switch("diagonals", true);
            numbered(&text[8..], &mut collector)
        }
        _ if (9..text.len()).contains(&arrows) && count(text, is_foreign) == 0 => {
            pointing(text, &mut collector)
        }
        _ => return None,
    };
    Some(outcome.and_then(|()| collector.finish(Grid::empty(Size::CLASSIC).into())))
}

fn is_foreign(byte: u8) -> bool {
    byte == b' ' || !(byte.is_ascii_alphanumeric() || find(POINTERS, &[byte]).is_some())
}

/// Each cell has a number: 256 times its cage's sum, plus the cage's own number.
fn numbered(text: &[u8], collector: &mut Collector) -> Result<()> {
    let (fields, mut numbers) = (words(text, b":"), Vec::new());
    fields.iter().filter_map(|field| number(field)).for_each(|number| numbers.push(number));
    if numbers.len() != CELLS || fields.len() != CELLS {
        return Err(bad_text!("killer-damaged"));
    }
    for cells in groups(&numbers) {
        if let sum @ 1.. = numbers[cells[0]] / 256 {
            collector.cage(&cells, sum)?;
        }
    }
    Ok(())
}

/// Each cell has its cage's sum, from `0` to `j`, or points at a neighbour in its cage.
fn pointing(text: &[u8], collector: &mut Collector) -> Result<()> {
    if text.len() != CELLS {
        return Err(bad_text!("killer-length", cells = text.len()));
    }
    let astray = |cell: Cell| bad_text!("killer-no-sum", cell);
    let mut heads = Vec::new();
    for start in Size::CLASSIC.cells() {
        let mut cell = start;
        let mut steps = 0;
        while let Some(way) = find(POINTERS, &text[cell.index()..][..1]) {
            // No cage is larger, so a longer way is a loop.
            steps += 1;
            let next = cell.step(way as isize / 3 - 1, way as isize % 3 - 1).filter(|_| steps < 9);
            cell = next.ok_or_else(|| astray(start))?;
        }
        heads.push(cell.index());
    }
    for cells in groups(&heads) {
        let head = heads[cells[0]];
        let sum = find(SUMS, &text[head..][..1])
            .ok_or_else(|| astray(Size::CLASSIC.at(head / 9, head % 9)))?;
        if sum > 0 || cells.len() > 1 {
            collector.cage(&cells, sum)?;
        }
    }
    Ok(())
}
