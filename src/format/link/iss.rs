//! The constraints of Interactive Sudoku Solver: `.Type~argument~argument`, one after another.

use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::text::{find, words};
use crate::format::{Record, TextError};
use crate::model::Size;
use crate::model::{CELLS, DigitSet};

pub fn read(text: &[u8]) -> Result<Record> {
    let mut givens = Vec::new();
    // Rules and shape come first, as they change what a given means.
    for constraint in words(text, b".") {
        let name = constraint.split(|&byte| byte == b'~').next().unwrap_or_default();
        let arguments = words(&constraint[name.len()..], b"~ \t\r\n");
        match (name.trim_ascii(), &arguments[..]) {
            (b"" | b"Given", _) => givens.extend(arguments),
            (b"Shape", [b"9x9"] | [b"9x9", b"9" | b"1-9"]) => {}
            (b"Shape", _) => {
                let shape = decode(constraint);
                return Err(unsupported!("found {}; only 9×9 is supported", Quoted(&shape)));
            }
            // It comes with the rule that replaces the boxes, which is the one to name.
            (b"NoBoxes", _) if find(text, b".Jigsaw").is_some() => {
                return Err(TextError::rule("Jigsaw"));
            }
            (name, _) => return Err(TextError::rule(&decode(name))),
        }
    }
    let mut open = [Size::CLASSIC.digits().bits(); CELLS];
    for given in givens {
        let (cell, set) = read_given(given).ok_or_else(|| {
            bad_text!("found {} in the link; expected a given like R1C2_3", Quoted(&decode(given)))
        })?;
        open[cell] &= set.bits();
    }
    marks::record_of(&open.map(|bits| Mark::from_candidates(DigitSet::from_bits(bits))))
}

fn read_given(given: &[u8]) -> Option<(usize, DigitSet)> {
    let [b'R' | b'r', row @ b'1'..=b'9', b'C' | b'c', column @ b'1'..=b'9', b'_', ..] = *given
    else {
        return None;
    };
    let digits = words(&given[5..], b"_");
    let are_single = !digits.is_empty() && digits.iter().all(|digit| digit.len() == 1);
    let set = marks::listed(&digits.concat()).filter(|_| are_single)?;
    Some((usize::from((row - b'1') * 9 + (column - b'1')), set))
}
