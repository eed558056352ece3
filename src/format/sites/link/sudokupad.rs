//! The puzzle ids of SudokuPad.

use super::address::{Address, unescape};
use super::payload::{read_fpuzzles, read_json};
use super::{lz_string, packed};
use crate::format::encoding::decode;
use crate::format::error::{Result, bad_text};
use crate::format::plain::trim;
use crate::format::sites::collector::Collector;
use crate::format::sites::pad;
use crate::format::{Options, Record};

/// Shorter ids are names of stored puzzles, which may start with any letters.
const SHORTEST_PAYLOAD: usize = 14;

const HOSTS: [&str; 3] = ["sudokupad", "crackingthecryptic", "cracking-the-cryptic"];

/// The id in an address, if that is one of SudokuPad's.
pub fn id(address: &Address) -> Option<Vec<u8>> {
    let path = trim(address.path, b"/");
    let path = path.strip_prefix(b"sudoku/").or(path.strip_prefix(b"puzzle/")).unwrap_or(path);
    let is_pad = HOSTS.iter().any(|host| address.has_host(host));
    address.parameter("puzzleid=").or_else(|| is_pad.then(|| unescape(path)))
}

/// The puzzle, if the id holds one and does not just name it.
pub fn read(id: &[u8], options: &Options) -> Option<Result<Record>> {
    let after = |prefix: &[u8]| id.strip_prefix(prefix).filter(|it| it.len() >= SHORTEST_PAYLOAD);
    if let Some(data) = after(b"fpuzzles").or_else(|| after(b"fpuz")) {
        return Some(read_fpuzzles(data, options));
    }
    if let Some(data) = after(b"scl").or_else(|| after(b"ctc")).filter(|it| it.starts_with(b"N4")) {
        let json = lz_string::decompress(data).map(|text| pad::lengthened(&text));
        return Some(json.and_then(|json| read_json(&json, &|object| pad::read(object, options))));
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
