//! Other sites' links, decoded from their text alone.

mod address;
mod lz_string;
mod packed;
mod payload;
mod sudokupad;

use super::collector::Collector;
use super::{iss, notation};
use crate::format::error::{Result, bad_text, unsupported};
use crate::format::marks::{is_cell, wrong_length};
use crate::format::plain::{self, count, trim, words};
use crate::format::sink::ReadNested;
use crate::format::{Options, Record, TextError};
use crate::model::{CELLS, Size};
use address::{Address, unescape};
use payload::{read_fpuzzles, unread_form};
use std::ops::Range;

/// What shows that a word is an address, with or without its scheme.
const SIGNS: [&str; 8] = ["://", "www.", ".app/", ".coach/", ".com/", ".org/", ".io/", "?bd="];
/// How the data of a link starts, where it is pasted without the rest.
const BARE_STARTS: [&str; 7] = ["fpuz", "scf", "scl", "ctc", "N4Ig", "S9B", "SCv7_"];
/// Pages of SudokuWiki that take `bd=` too, and their rules.
const VARIANT_PAGES: [(&str, &str); 7] = [
    ("sudokux", "diagonals"),
    ("jigsaw", "jigsaw"),
    ("killer", "killer"),
    ("windoku", "windoku"),
    ("colour", "colour"),
    ("ken", "kenken"),
    ("str8ts", "str8ts"),
];

/// Where a line has a link.
pub fn find(line: &[u8]) -> Option<Range<usize>> {
    let content = line.trim_ascii();
    let ends_link = |byte: &u8| b" \t\"<>,;".contains(byte);
    let is_bare = BARE_STARTS.iter().any(|start| content.starts_with(start.as_bytes()));
    let sign = if is_bare {
        line.len() - line.trim_ascii_start().len()
    } else if line.contains(&b'/') || line.contains(&b'=') {
        SIGNS.iter().filter_map(|sign| plain::find(line, sign.as_bytes())).min()?
    } else {
        return None;
    };
    let start = line[..sign].iter().rposition(ends_link).map_or(0, |at| at + 1);
    let rest = &line[start..];
    let mut link = &rest[..rest.iter().position(ends_link).unwrap_or(rest.len())];
    // SudokuPad's titles are often pasted with their spaces, and rules may follow them.
    if plain::find(link, b"scf").is_some() && link.contains(&b'*') {
        link = &rest[..plain::find(rest, b"\"").unwrap_or(rest.len())];
    }
    // So are the constraints of Interactive Sudoku Solver.
    if plain::find(link, b"q=").is_some() {
        let rest = &rest[..plain::find(rest, b"\"").unwrap_or(rest.len())];
        for word in words(rest, b" \t<>,;") {
            if iss::starts(word) || word.contains(&b'~') {
                link = &rest[..word.as_ptr_range().end.addr() - rest.as_ptr().addr()];
            }
        }
    }
    Some(start..start + link.len())
}

/// The constraints in a link of Interactive Sudoku Solver. Further lines may add to them.
pub fn constraints(link: &str) -> Option<Vec<u8>> {
    let query = solver_query(&Address::new(without_brackets(link)))?;
    let start = trim(&query, b" \t\r\n+");
    (start.is_empty() || iss::starts(start)).then_some(query)
}

fn solver_query(address: &Address) -> Option<Vec<u8>> {
    let query = address.parameter("q=")?;
    (address.has_host("sigh.github") || (query.starts_with(b".") && query.contains(&b'~')))
        .then_some(query)
}

/// Drops the brackets of a sentence or of Markdown, where the link has none of its own.
fn without_brackets(link: &str) -> &[u8] {
    let link = trim(link.as_bytes(), b" \t'");
    match plain::find(link, b"(").filter(|&at| at == 0 || link[at - 1] == b']') {
        Some(at) => words(&link[at + 1..], b")").first().copied().unwrap_or_default(),
        None => link,
    }
}

/// The puzzle of a link, or `None` for an address that has nothing to do with one.
pub fn read(link: &str, read_nested: ReadNested) -> Option<Result<Record>> {
    let link = without_brackets(link);
    if plain::find(link, b"SCv7_").is_some() {
        return Some(Err(unread_form("Sudoku Coach", "SCv7")));
    }
    if link.starts_with(b"S9B") || plain::find(link, b"=S9B").is_some() {
        return Some(Err(unread_form("SudokuWiki", "S9B")));
    }
    match link {
        [b'N', b'4', b'I', b'g', ..] => Some(read_fpuzzles(&unescape(link))),
        _ => sudokupad::read(&unescape(link))
            .or_else(|| read_address(&Address::new(link), link, read_nested)),
    }
}

fn read_address(address: &Address, link: &[u8], read_nested: ReadNested) -> Option<Result<Record>> {
    let read_cells = |cells: &[u8]| match cells.len() {
        CELLS => read_nested(cells, &Options::default()),
        length => Err(wrong_length(length, 9)),
    };
    let is_pad = ["sudokupad", "crackingthecryptic", "cracking-the-cryptic"]
        .iter()
        .any(|host| address.has_host(host));
    let in_path = || {
        let path = trim(address.path, b"/");
        unescape(path.strip_prefix(b"sudoku/").or(path.strip_prefix(b"puzzle/")).unwrap_or(path))
    };
    if let Some(id) = address.parameter("puzzleid=").or_else(|| is_pad.then(in_path)) {
        return sudokupad::read(&id).or_else(|| (!id.is_empty()).then(|| Err(stored())));
    }
    if let Some(data) = address.parameter("load=") {
        return Some(read_fpuzzles(&data));
    }
    if let Some(cells) = address.parameter("bd=") {
        let page =
            VARIANT_PAGES.iter().find(|it| plain::find(&address.place, it.0.as_bytes()).is_some());
        return Some(match page {
            None => read_cells(&cells),
            Some((_, key @ ("diagonals" | "windoku"))) => read_cells(&cells).and_then(|record| {
                let mut collector = Collector::new(Size::CLASSIC);
                collector.switch(key, true);
                collector.finish(record)
            }),
            Some((_, name)) => Err(unread_form("SudokuWiki", name)),
        });
    }
    if let Some(query) = solver_query(address) {
        let query = query.trim_ascii();
        return Some(match notation::read(query) {
            Some(record) => record,
            // Links within links would have no end.
            None if find(query).is_some() => Err(stored()),
            None => read_nested(query, &Options::default()),
        });
    }
    if let Some(cells) = address.parameter("s=").filter(|_| address.has_host("sudokuexchange")) {
        return Some(match packed::read(&cells) {
            Ok((record, [] | [b'.'])) => Ok(record),
            Err(error) if cells.len() < CELLS => Err(error),
            _ => read_cells(&cells),
        });
    }
    if let Some(cells) = address.parameter("p=")
        && (address.has_host("sudokui") || plain::find(link, b"#p=").is_some())
    {
        return Some(read_cells(&cells));
    }
    let pieces = words(link, b"/?&#=");
    let cells = pieces.iter().find(|piece| piece.len() > 40 && count(piece, is_cell) > 40);
    let is_coach = address.has_host("sudoku.coach");
    match cells {
        Some(cells) if is_coach || address.has_host("sudokui") => Some(read_cells(cells)),
        // Its rules may be any.
        Some(_) => Some(Err(unsupported!("link-unknown-site"))),
        None => {
            let names_puzzle = (is_coach && plain::find(address.path, b"/s/").is_some())
                || (address.has_host("f-puzzles") && address.parameter("id=").is_some())
                || address.has_host("tinyurl");
            names_puzzle.then(|| Err(stored()))
        }
    }
}

fn stored() -> TextError {
    bad_text!("link-stored")
}
