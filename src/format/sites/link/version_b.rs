//! Version B of SudokuWiki's strings, such as `S9B…`, in either letter case.
//!
//! The header is the kind of puzzle, its side in base 36, and the version. Then each cell is one
//! base-36 number of a fixed width. From high to low, its bits hold those of these parts that the
//! kind has: the region, the colour of the cage, the cage's sum, and the content.

use super::payload::{base36, damaged, unread_form};
use crate::format::Record;
use crate::format::error::{Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::sites::collector::{Collector, groups, patches};
use crate::model::Size;

const HEADER_LENGTH: usize = 3;

const SUDOKU_KINDS: &[u8] = b"SXWCJLM";
const OTHER_KINDS: [(&[u8], &str); 3] = [(b"K", "KenKen"), (b"D", "KenDoku"), (b"TBUV", "Str8ts")];

/// Five colours keep the cages apart.
const LAST_COLOUR: u64 = 4;

struct Header {
    /// In upper case, as is the version.
    kind: u8,
    side: usize,
    version: u8,
}

impl Header {
    fn read(text: &[u8]) -> Option<Self> {
        let [kind, side, version] = text.first_chunk()?.map(|byte| byte.to_ascii_uppercase());
        let side = char::from(side).to_digit(36)? as usize;
        let header = Self { kind, side, version };
        let is_known = SUDOKU_KINDS.contains(&kind) || header.other_kind().is_some();
        (is_known && (3..=25).contains(&side) && matches!(version, b'B' | b'C')).then_some(header)
    }

    fn other_kind(&self) -> Option<&'static str> {
        OTHER_KINDS.iter().find(|other| other.0.contains(&self.kind)).map(|other| other.1)
    }

    const fn has_regions(&self) -> bool {
        matches!(self.kind, b'J' | b'M')
    }

    const fn has_cages(&self) -> bool {
        matches!(self.kind, b'L' | b'M')
    }

    /// The largest region, colour, sum and content. A part that is absent takes no bits.
    fn largest_parts(&self) -> [u64; 4] {
        let side = self.side as u64;
        let region = if self.has_regions() { side - 1 } else { 0 };
        let (colour, sum) = if self.has_cages() { (LAST_COLOUR, (1..=side).sum()) } else { (0, 0) };
        [region, colour, sum, 2 * side + (1 << side) - 1]
    }
}

const fn bits_for(largest: u64) -> u32 {
    u64::BITS - largest.leading_zeros()
}

/// Whether a link's board is in this form. The other forms can start with the same characters.
pub fn has_header(board: &[u8]) -> bool {
    Header::read(board).is_some() && ![81, 162].contains(&board.len())
        || board.get(..HEADER_LENGTH).is_some_and(|start| start.eq_ignore_ascii_case(b"S9B"))
}

/// Whether a word with no link around it is such a string, and not the cells of a large grid.
pub fn is_one(word: &[u8]) -> bool {
    let Some(header) = Header::read(word) else { return false };
    let cells = &word[HEADER_LENGTH..];
    let is_whole = cells.len().is_multiple_of(header.side * header.side);
    let has_site_case = word[0].is_ascii_uppercase() && cells.iter().any(u8::is_ascii_lowercase);
    let is_long = word.len() > Size::MAX.get() || (is_whole && header.kind == b'S');
    (is_whole || has_site_case || header.kind == b'S')
        && is_long
        && !cells.is_empty()
        && cells.iter().all(u8::is_ascii_alphanumeric)
        && (header.kind == b'S' || Size::with_area(word.len()).is_none())
}

pub fn read(text: &[u8]) -> Result<Record> {
    let header = Header::read(text).ok_or_else(damaged)?;
    if let Some(name) = header.other_kind() {
        return Err(unsupported!("link-no-sudoku", name));
    }
    let Some(size) = Size::new(header.side).filter(|_| header.version == b'B') else {
        return Err(unread_form("SudokuWiki", &String::from_utf8_lossy(&text[..HEADER_LENGTH])));
    };
    let cells = read_parts(&header, size, &text[HEADER_LENGTH..])?;
    let part = |index: usize| cells.iter().map(|parts| parts[index]).collect::<Vec<usize>>();
    let mut collector = Collector::new(size);
    match header.kind {
        b'X' => collector.switch("diagonals", true),
        b'W' => collector.switch("windoku", true),
        b'C' => collector.switch("disjointGroups", true),
        _ if header.has_regions() => collector.regions(&part(0)),
        _ => {}
    }
    if header.has_cages() {
        collector.summed_cages(&cages_by_colour(size, &part(1)), &part(2))?;
    }
    let marks: Vec<Mark> = part(3).iter().map(|&content| mark(content, header.side)).collect();
    let record = marks::record_of(&marks)?;
    if collector.is_empty() { Ok(record) } else { collector.finish(record) }
}

/// The region, colour, sum and content of each cell.
fn read_parts(header: &Header, size: Size, text: &[u8]) -> Result<Vec<[usize; 4]>> {
    let largest = header.largest_parts();
    let largest_cell = largest.iter().fold(0, |cell, &part| cell << bits_for(part) | part);
    let width = largest_cell.ilog(36) as usize + 1;
    if text.len() != width * size.area() {
        return Err(bad_text!("wiki-length", count = text.len(), expected = width * size.area()));
    }
    let read_cell = |figures: &[u8]| {
        let mut number = base36(figures)?;
        let mut parts = [0; 4];
        for (part, &most) in parts.iter_mut().zip(&largest).rev() {
            *part = (number & ((1 << bits_for(most)) - 1)) as usize;
            number >>= bits_for(most);
        }
        (number == 0 && parts[3] as u64 <= largest[3]).then_some(parts)
    };
    let cells = size.cells().zip(text.chunks(width));
    cells.map(|(cell, it)| read_cell(it).ok_or_else(|| bad_text!("wiki-cell", cell))).collect()
}

/// Content above twice the side is a player's candidates. They may be wrong, so they are left out.
const fn mark(content: usize, side: usize) -> Mark {
    match content {
        1.. if content <= side => Mark::Given(content as u8),
        1.. if content <= 2 * side => Mark::Entry((content - side) as u8),
        _ => Mark::Blank,
    }
}

/// A cage is a patch of one colour.
pub fn cages_by_colour(size: Size, colours: &[usize]) -> Vec<Vec<usize>> {
    groups(&patches(size, &|cell, next| colours[cell] == colours[next]))
}
