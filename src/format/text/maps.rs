//! Maps, which have a label for each cell. The cells with one label form a region or a cage.

use crate::format::cells::token::Token;
use crate::format::error::{Result, unsupported};
use crate::format::marks::is_blank;
use crate::format::sites::collector::{Collector, labels};
use crate::format::{Record, TextError};
use crate::model::{ClassicGrid, Size};

/// Labels of two figures count from here, past the characters.
const NUMBERED: u8 = 128;

/// The label that a token is, if it can be one.
pub const fn label(token: Token) -> Option<u8> {
    match token {
        Token::Symbol(byte) | Token::Blank(byte @ b'0') => Some(byte),
        Token::Number(number) => Some(NUMBERED + number),
        _ => None,
    }
}

/// A label as it was written.
pub fn name_of(label: u8) -> String {
    label
        .checked_sub(NUMBERED)
        .map_or_else(|| char::from(label).into(), |number| number.to_string())
}

/// How often each label occurs, unless one covers more than two regions could.
fn counts(map: &[u8], size: Size) -> Option<[usize; 256]> {
    let mut counts = [0; 256];
    map.iter().for_each(|&label| counts[usize::from(label)] += 1);
    counts.iter().all(|&count| count <= 2 * size.get()).then_some(counts)
}

/// Whether it has too many labels for regions, even with some slips.
pub fn is_of_cages(map: &[u8], size: Size) -> bool {
    let is_many = |counts: [usize; 256]| {
        counts.iter().filter(|&&count| count > 0).count() > size.get() + size.get() / 4
    };
    counts(map, size).is_some_and(is_many)
}

/// Whether what could be a grid of its own is a map, as its equal labels lie together in patches.
pub fn is_map(map: &[u8], size: Size) -> bool {
    let side = size.get();
    if map.len() != size.area() || counts(map, size).is_none() {
        return false;
    }
    let equals =
        |cell: usize, before: usize| map[cell] == map[before] && !matches!(map[cell], b'.' | b'0');
    let across = (1..map.len()).filter(|&cell| cell % side > 0 && equals(cell, cell - 1)).count();
    let down = (side..map.len()).filter(|&cell| equals(cell, cell - side)).count();
    // One row written nine times is a faulty grid.
    (across + down) * 3 > map.len() && (across.min(down) > 1 || is_of_cages(map, size))
}

/// Whether a word beside a puzzle is a map of regions, perhaps a damaged one. It has about as many
/// of each symbol as a solution has, but repeats them along its rows and columns.
pub fn is_of_regions(word: &[u8], size: Size) -> bool {
    let (side, area) = (size.get(), size.area());
    if word.len().abs_diff(area) > area / 4 || counts(word, size).is_none() {
        return false;
    }
    let repeats = |&cell: &usize| {
        let mut earlier = (cell - cell % side..cell).chain((cell % side..cell).step_by(side));
        !is_blank(word[cell]) && earlier.any(|other| word[other] == word[cell])
    };
    !is_of_cages(word, size) && (0..word.len()).filter(repeats).count() * 3 > word.len()
}

/// A quick test before [`is_map`]: puzzles seldom have two equal digits side by side.
#[inline]
fn has_runs(digits: &[u8]) -> bool {
    let pairs = digits.iter().zip(&digits[1..]);
    pairs.map(|(&left, &right)| u16::from((left == right) & (left != 0))).sum::<u16>() > 1
}

/// [`is_map`] for a grid of a long list.
#[inline]
pub fn is_listed_map(grid: &ClassicGrid) -> bool {
    has_runs(&grid.0) && is_map(&grid.0.map(|label| b'0' + label), Size::CLASSIC)
}

/// The labels of what was read as a puzzle, if it is a map.
pub fn in_place_of_puzzle(record: &Record) -> Option<Vec<u8>> {
    let digits = Some(record.puzzle.givens().as_bytes()).filter(|digits| has_runs(digits))?;
    let map = Vec::from_iter(digits.iter().map(|digit| b'0' + digit));
    (record.rules().is_none() && is_map(&map, record.puzzle.size())).then_some(map)
}

pub fn with_regions(record: Record, map: &[u8]) -> Result<Record> {
    let mut collector = Collector::new(record.puzzle.size());
    collector.regions(&labels(map));
    collector.finish(record)
}

pub fn cages_without_sums() -> TextError {
    unsupported!("cage-map-without-sums")
}
