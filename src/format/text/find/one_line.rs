//! Puzzles that are one word, alone or among ratings, titles, solutions and maps.

use super::{prose, word};
use crate::format::cells::characters::Text;
use crate::format::error::{Result, bad_text};
use crate::format::marks::{is_blank, is_cell};
use crate::format::plain::{count, words};
use crate::format::sites::iss;
use crate::format::text::maps;
use crate::format::{Format, Record, alphabet};
use crate::model::{CELLS, Grid, Size};

const SEPARATORS: &[u8] = b" \t,;:|\"'`=#()[]{}<>/";

/// A word this long that is mostly cells was meant as a puzzle: it is longer than any row.
const SHORTEST_DAMAGED: usize = 36;

/// More than a sentence or Markdown puts on one side of a word.
const MOST_PUNCTUATION: usize = 8;

pub struct Found {
    pub records: Vec<Result<Record>>,
    pub format: Format,
    /// A full grid stands beside the puzzle.
    pub has_solution: bool,
}

impl Found {
    pub fn one(record: Result<Record>) -> Self {
        Self { records: vec![record], format: Format::Line, has_solution: false }
    }
}

/// The puzzles that stand as words in a part of a line. Where solutions are `expected`, a full grid
/// with no puzzle beside it is not taken for one.
pub fn search(
    text: &Text,
    part: &[u8],
    size: Option<Size>,
    expects_solution: bool,
) -> Option<Found> {
    let all = split(part);
    if all.iter().all(|word| word.len() < Size::MIN.area()) {
        return None;
    }
    let size = size.unwrap_or_else(|| size_among(&all, expects_solution || part.contains(&b',')));
    let is_map =
        |&at: &usize| all[at - 1].len() == size.area() && maps::is_of_regions(all[at], size);
    if let Some(at) = (1..all.len()).find(is_map) {
        // The solution may stand between a puzzle and its map.
        let is_puzzle = |word: &&&[u8]| word.len() == size.area() && count(word, is_blank) > 0;
        let cells = all[..at].iter().rfind(is_puzzle).unwrap_or(&all[at - 1]);
        return Some(Found::one(read_jigsaw(text, cells, all[at], size)));
    }

    let meant = all.iter().filter(|word| is_meant_as_puzzle(word) || word.len() == size.area());
    let (full, mut others): (Vec<_>, Vec<_>) = meant
        .map(|&word| (word, word::read(text, word, size)))
        .partition(|(_, record)| record.as_ref().is_ok_and(Record::is_full));
    let has_solution = !full.is_empty() && !others.is_empty();
    if others.iter().any(|(_, record)| record.is_ok()) {
        // Beside a puzzle, another long word may be a hash.
        others.retain(|(word, record)| record.is_ok() || count(word, is_blank) * 4 > word.len());
    } else if let Some((word, _)) = others.first() {
        if full.is_empty() && !is_meant_as_puzzle(word) {
            return None;
        }
        others.truncate(1);
    } else {
        let is_alone = full.len() == 1;
        let (word, record) = full.into_iter().next()?;
        let mut before = all.iter().take_while(|other| !std::ptr::eq(**other, word));
        others.push(match before.find(|other| is_remnant(other)) {
            Some(remnant) => (remnant, word::read(text, remnant, size)),
            None if expects_solution && is_alone && word.len() < part.len() => {
                (word, Err(bad_text!("solution-alone")))
            }
            None => (word, record),
        });
    }

    let Some(own) = others.iter().rfind(|(_, record)| record.is_ok()).map(|found| found.0) else {
        return Some(Found { has_solution, ..Found::one(others.swap_remove(0).1) });
    };
    if let Err(error) = check_beside(&all, Some(own).filter(|_| others.len() == 1), size) {
        return Some(Found::one(Err(error)));
    }
    let mut records = Vec::from_iter(others.into_iter().map(|found| found.1));
    if let [Ok(record)] = &mut records[..] {
        record.title = title_beside(text, part, own);
    }
    let format = if own.len() > size.area() { Format::Candidates } else { Format::Line };
    Some(Found { records, format, has_solution })
}

/// The words of a line. A puzzle comes without the punctuation of a sentence, and apart from a map
/// or a solution that was written right after it.
fn split(part: &[u8]) -> Vec<&[u8]> {
    let mut all = Vec::new();
    for word in words(part, SEPARATORS).into_iter().map(without_punctuation) {
        let (first, second) = word.split_at(word.len() / 2);
        let size = Size::with_area(first.len())
            .filter(|&size| size > Size::MIN && word.len().is_multiple_of(2));
        let is_solution = || {
            first.contains(&b'.') != first.contains(&b'0')
                && first
                    .iter()
                    .zip(second)
                    .all(|(&given, &digit)| !is_blank(digit) && (given == digit || is_blank(given)))
        };
        match size {
            Some(size) if maps::is_of_regions(second, size) || is_solution() => {
                all.extend([first, second])
            }
            _ => all.push(word),
        }
    }
    all
}

/// A full stop or a star at either end is a cell only if the puzzle has such blanks elsewhere.
fn without_punctuation(word: &[u8]) -> &[u8] {
    if word.len() <= CELLS {
        return word;
    }
    let middle = &word[word.len() / 8..word.len() * 7 / 8];
    let is_cell = |byte: &u8| byte.is_ascii_alphanumeric() || middle.contains(byte);
    let start = word.iter().take(MOST_PUNCTUATION).take_while(|byte| !is_cell(byte)).count();
    let end = word.len()
        - word.iter().rev().take(MOST_PUNCTUATION).take_while(|byte| !is_cell(byte)).count();
    let is_whole = |word: &[u8]| Size::with_area(word.len()).is_some();
    let is_puzzle =
        middle.iter().any(|&byte| is_blank(byte)) && middle.iter().any(u8::is_ascii_digit);
    if !is_whole(word) && is_puzzle && is_whole(&word[start..end]) {
        &word[start..end]
    } else {
        word
    }
}

pub fn is_meant_as_puzzle(word: &[u8]) -> bool {
    word.len() >= SHORTEST_DAMAGED && {
        let cells = count(word, is_cell);
        let is_large_grid =
            cells > 0 && word.len() > CELLS && Size::with_area(word.len()).is_some();
        is_large_grid || cells * 2 >= word.len() || (word.len() == CELLS && cells >= 16)
    }
}

/// The size of the puzzles among some words: that of the longest, unless 81 cells are there.
fn size_among(all: &[&[u8]], in_table: bool) -> Size {
    let pieces = all.iter().filter(|word| word.len() >= 9 && count(word, is_cell) == word.len());
    if all.iter().any(|word| word.len() == CELLS)
        || pieces.map(|word| word.len()).sum::<usize>() == CELLS
    {
        return Size::CLASSIC;
    }
    let longest = all.iter().filter(|word| is_meant_as_puzzle(word)).map(|word| word.len()).max();
    // Alone, after a label or among many of its kind, a short word may be a row.
    let short = Vec::from_iter((0..all.len()).filter(|&at| is_small_puzzle(all[at])));
    let is_no_row = |&&at: &&usize| in_table || at + 1 < all.len() || (at > 0 && all[0].len() > 3);
    let is_few = short.len() < Size::MIN.get() && all.len() < Size::MIN.area();
    let short = short.iter().rfind(is_no_row).filter(|_| is_few).map(|&at| all[at].len());
    longest.or(short).and_then(Size::with_area).unwrap_or(Size::CLASSIC)
}

fn is_small_puzzle(word: &[u8]) -> bool {
    let fits = |size: Size| {
        word.iter().all(|&byte| is_blank(byte) || alphabet::digit(byte, size.get()).is_some())
    };
    Size::with_area(word.len()).is_some_and(fits)
}

/// What is left of a puzzle that was cut short, or turned into a number.
fn is_remnant(word: &[u8]) -> bool {
    (word.len() > 10 && count(word, is_cell) == word.len()) || word::is_rounded(word)
}

/// Whether a row of a table has a map beside its puzzle.
pub fn has_map(line: &[u8], puzzle: &[u8]) -> bool {
    let is_map = |word, size| maps::is_of_regions(word, size) || maps::is_map(word, size);
    Size::with_area(puzzle.len()).is_some_and(|size| {
        split(line).into_iter().any(|word| word != puzzle && is_map(word, size))
    })
}

/// Refuses the rules that stand on the line, and were not read.
fn check_beside(all: &[&[u8]], own: Option<&[u8]>, size: Size) -> Result<()> {
    for &word in all.iter().filter(|&&word| Some(word) != own) {
        if maps::is_of_regions(word, size) {
            return Err(bad_text!("map-misplaced"));
        } else if maps::is_map(word, size) {
            return Err(maps::cages_without_sums());
        } else if iss::starts(word) {
            return Err(bad_text!("constraints-beside-cells"));
        }
    }
    Ok(())
}

fn read_jigsaw(text: &Text, cells: &[u8], map: &[u8], size: Size) -> Result<Record> {
    if map.len() != cells.len() {
        return Err(bad_text!("map-length", found = map.len(), expected = cells.len()));
    }
    // Interactive Sudoku Solver writes a large grid in letters alone, with A for 1.
    let in_letters = |&byte: &u8| match byte {
        b'.' => Some(0),
        b'A'..=b'Y' if size > Size::CLASSIC => Some(byte - b'@'),
        _ => None,
    };
    let digits: Option<Vec<u8>> = cells.iter().map(in_letters).collect();
    let record =
        match (word::read(text, cells, size), digits.and_then(|it| Grid::from_bytes(&it).ok())) {
            (Ok(record), Some(grid)) if *record.puzzle.givens() != grid => grid.into(),
            (record, _) => record?,
        };
    maps::with_regions(record, map)
}

fn title_beside(text: &Text, part: &[u8], puzzle: &[u8]) -> Option<String> {
    let (before, rest) = part.split_at(text.offset(puzzle) - text.offset(part));
    let is_data = |word: &&[u8]| {
        is_meant_as_puzzle(word) || (word.len() == puzzle.len() && is_small_puzzle(word))
    };
    let sides = [&rest[puzzle.len()..], before].into_iter();
    sides.filter(|side| !split(side).iter().any(is_data)).find_map(|side| prose::title(text, side))
}
