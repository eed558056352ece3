//! The puzzle ids of SudokuPad.

use super::packed;
use super::payload::{read_fpuzzles, unread_form};
use crate::format::Record;
use crate::format::encoding::decode;
use crate::format::error::{Result, bad_text};
use crate::format::sites::collector::Collector;

/// Shorter ids are names of stored puzzles, which may start with any letters.
const SHORTEST_PAYLOAD: usize = 14;

/// The puzzle, if the id holds one and does not just name it.
pub fn read(id: &[u8]) -> Option<Result<Record>> {
    let after = |prefix: &[u8]| id.strip_prefix(prefix).filter(|it| it.len() >= SHORTEST_PAYLOAD);
    if let Some(data) = after(b"fpuzzles").or_else(|| after(b"fpuz")) {
        return Some(read_fpuzzles(data));
    }
    if after(b"scl").or_else(|| after(b"ctc")).is_some() {
        return Some(Err(unread_form("SudokuPad", &decode(&id[..3]))));
    }
    after(b"scf").map(read_compact)
}

fn read_compact(text: &[u8]) -> Result<Record> {
    let (mut record, mut rest) = packed::read(text)?;
    let mut collector = Collector::new(record.puzzle.size());
    while let [flag, after @ ..] = rest {
        rest = after;
        match flag {
            b'*' => {}
            b'x' => collector.switch("diagonals", true),
            b'w' => collector.switch("windoku", true),
            b't' => record.title = Some(take_text(&mut rest)).filter(|title| !title.is_empty()),
            b'a' => drop(take_text(&mut rest)),
            _ => return Err(bad_text!("link-goes-on")),
        }
    }
    collector.finish(record)
}

/// Text up to a star. Two stars stand for one.
fn take_text(rest: &mut &[u8]) -> String {
    let mut text = Vec::new();
    while let [b'*', byte @ b'*', after @ ..] | [byte @ (..=b')' | b'+'..), after @ ..] = *rest {
        text.push(*byte);
        *rest = after;
    }
    decode(&text).into_owned()
}
