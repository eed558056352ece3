//! The constraints of Interactive Sudoku Solver: `.Type~argument~argument`, one after another.

mod blocks;
mod clues;
mod compiled;
mod outside;
mod programs;
mod reading;

use super::collector::named;
use crate::format::Record;
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::plain::{number, words};
use crate::model::{DigitSet, Size};
use reading::{Reading, again};

const ODD_DIGITS: u32 = 0x5555_5555;

/// Whether a line starts with a constraint.
pub fn starts(line: &[u8]) -> bool {
    match line {
        // Names whose first letters might be cells.
        _ if line.starts_with(b".NoBoxes") || line.starts_with(b".Or.") || line == b".Or" => true,
        [b'.', b'~', ..] | [b'.', b'A'..=b'Z', b'a'..=b'w', b'a'..=b'z', ..] => true,
        [b'.', b'A'..=b'Z', ..] | [b'.', b'.', b'A'..=b'Z' | b'~', ..] => line.contains(&b'~'),
        _ => false,
    }
}

pub fn read(text: &[u8]) -> Result<Record> {
    // A space that passed through a form comes back as a plus.
    let text = words(text, b" \t\r\n+").concat();
    let constraints = words(&text, b".");
    if constraints.is_empty() {
        return Err(bad_text!("iss-empty"));
    }
    // The shape and the boxes come first, as they change what the others mean.
    let (mut shape, mut has_boxes) = (None, true);
    for &constraint in &constraints {
        has_boxes &= constraint != b"NoBoxes";
        if let Some(arguments) = constraint.strip_prefix(b"Shape~") {
            let size = read_shape(arguments)
                .ok_or_else(|| unsupported!("iss-shape", found = Quoted(&decode(constraint))))?;
            if shape.replace(size).is_some_and(|earlier| earlier != size) {
                return Err(again(constraint));
            }
        }
    }
    let size = shape.unwrap_or(Size::CLASSIC);
    has_boxes &= size.usual_box().is_some();
    let is_strict = constraints.contains(&&b"StrictKropki"[..]);
    let mut reading = Reading::new(size, has_boxes, is_strict);
    reading.add_all(&blocks::nest(&constraints)?)?;
    let Reading { mut collector, open, .. } = reading;
    if !has_boxes && !collector.has("regions") {
        collector.switch("box", false);
    }
    let mut cells = Vec::new();
    let all = size.digits().bits();
    for (cell, &bits) in open.iter().enumerate() {
        let is_odd = bits == all & ODD_DIGITS;
        let is_parity = is_odd || bits == all & !ODD_DIGITS;
        if is_parity {
            collector.figure(named(if is_odd { "odd" } else { "even" }), &[cell], None)?;
        }
        cells.push(Mark::from_candidates(DigitSet::from_bits(if is_parity { all } else { bits })));
    }
    collector.finish(marks::record_of(&cells)?)
}

/// `6x6`, `6x6~6` or `6x6~1-6`.
fn read_shape(arguments: &[u8]) -> Option<Size> {
    let parts = words(arguments, b"x~");
    let side = *parts.first()?;
    let agree = parts.iter().all(|&part| part.strip_prefix(b"1-").unwrap_or(part) == side);
    Size::new(number(side)?).filter(|_| agree && parts.len() > 1)
}
