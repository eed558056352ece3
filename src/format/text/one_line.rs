//! Puzzles that take one line, alone or among ratings, titles and solutions.

use super::jigsaw::{is_jigsaw, is_region_map, read_jigsaw};
use super::prose;
use super::word::{is_rounded, read_word};
use crate::format::alphabet;
use crate::format::error::{Result, bad_text};
use crate::format::marks::{self, is_blank, is_cell};
use crate::format::plain::{Text, count, words};
use crate::format::sites::iss;
use crate::format::{Format, Record};
use crate::model::CELLS;

const SEPARATORS: &[u8] = b" \t,;:|\"'=#()[]/";

/// A word this long that is mostly cells was meant as a puzzle: it is longer than any row.
const SHORTEST_DAMAGED: usize = 36;

const MOST_FAILURES: usize = 8;

pub struct Found {
    pub records: Vec<Result<Record>>,
    pub format: Format,
    /// A full grid stands beside the puzzle.
    pub has_solution: bool,
}

pub fn is_meant_as_puzzle(word: &[u8]) -> bool {
    word.len() >= SHORTEST_DAMAGED && {
        let cells = count(word, is_cell);
        let is_large_grid = cells > 0 && word.len() > CELLS && marks::side_of(word.len()).is_some();
        is_large_grid || cells * 2 >= word.len() || (word.len() == CELLS && cells >= 16)
    }
}

/// The side of the puzzles among some words: that of the longest, unless 81 cells are there.
fn side_among(words: &[&[u8]], in_table: bool) -> usize {
    let (mut longest, mut cells, mut short, mut short_length) = (0, 0, 0, 0);
    for (place, word) in words.iter().enumerate() {
        if word.len() == CELLS {
            return 9;
        }
        cells += if word.len() > 8 && count(word, is_cell) == word.len() { word.len() } else { 0 };
        if is_meant_as_puzzle(word) {
            longest = longest.max(word.len());
        } else if fits_short_line(word) {
            // Alone, after a label or among many of its kind, a short word may be a row.
            short += 1;
            if in_table || place + 1 < words.len() || (place > 0 && words[0].len() > 3) {
                short_length = word.len();
            }
        }
    }
    let length = if longest == 0 && short < 4 && words.len() < 16 { short_length } else { longest };
    marks::side_of(length).filter(|_| cells != CELLS).unwrap_or(9)
}

fn fits_short_line(word: &[u8]) -> bool {
    let fits =
        |side| word.iter().all(|&byte| is_blank(byte) || alphabet::digit(byte, side).is_some());
    marks::side_of(word.len()).is_some_and(fits)
}

/// The puzzles that stand as words in a part of a line. Where solutions are `expected`, a full grid
/// with no puzzle beside it is not taken for one.
pub fn search(
    text: &Text,
    part: &[u8],
    side: Option<usize>,
    solutions_expected: bool,
) -> Option<Found> {
    let (mut records, mut full, mut damaged) = (Vec::new(), Vec::new(), None);
    let mut failures = 0;
    let mut own = &part[..0];
    let all = words(part, SEPARATORS);
    // The rows of a grid have no word as long as the smallest puzzle.
    if all.iter().all(|word| word.len() < 16) {
        return None;
    }
    let side = side.unwrap_or_else(|| side_among(&all, solutions_expected || part.contains(&b',')));
    let area = side * side;
    if let Some(pair) = all.windows(2).find(|pair| is_jigsaw(pair[0], pair[1], side)) {
        let records = vec![read_jigsaw(text, pair[0], pair[1], side)];
        return Some(Found { records, format: Format::Line, has_solution: false });
    }
    for &word in &all {
        if !is_meant_as_puzzle(word) && word.len() != area {
            continue;
        }
        let outcome = read_word(text, word, side);
        let failed = outcome.is_err();
        match outcome {
            Ok(record) if record.is_full() => full.push((record, word)),
            Ok(record) => {
                own = word;
                records.push(Ok(record));
            }
            Err(error) if records.is_empty() && damaged.is_none() => damaged = Some((error, word)),
            // Beside a puzzle, a long word may be a hash or a second puzzle.
            Err(error) if !records.is_empty() && looks_like_givens(word) => {
                records.push(Err(error))
            }
            Err(_) => {}
        }
        // Each error walks the line for its quote, so their number is kept small.
        failures += usize::from(failed);
        if failures == MOST_FAILURES {
            let records = vec![Err(bad_text!("many-damaged"))];
            return Some(Found { records, format: Format::Line, has_solution: false });
        }
    }
    let has_solution = !full.is_empty() && (damaged.is_some() || !records.is_empty());
    if let Some((error, word)) = damaged {
        if records.is_empty() && full.is_empty() && !is_meant_as_puzzle(word) {
            return None;
        }
        if records.is_empty() || looks_like_givens(word) {
            records.insert(0, Err(error));
        }
    } else if records.is_empty() {
        let (record, word) = full.first()?;
        own = word;
        let mut before = all.iter().take_while(|other| !std::ptr::eq(**other, own));
        let remnant = before.find(|other| is_remnant(other));
        records.push(match remnant {
            Some(remnant) => read_word(text, remnant, side),
            None if solutions_expected && full.len() == 1 && own.len() < part.len() => {
                Err(bad_text!("solution-alone"))
            }
            None => Ok(record.clone()),
        });
    }
    let is_map = |&word: &&[u8]| (word != own || records.len() > 1) && is_region_map(word, side);
    if records.iter().any(Result::is_ok) && all.iter().any(is_map) {
        records = vec![Err(bad_text!("map-misplaced"))];
    } else if !own.is_empty() && all.iter().any(|&word| word != own && iss::starts(word)) {
        records = vec![Err(bad_text!("constraints-beside-cells"))];
    } else if let [Ok(record)] = &mut records[..] {
        record.title = title_beside(text, part, own);
    }
    let format = if own.len() > area { Format::Candidates } else { Format::Line };
    Some(Found { records, format, has_solution })
}

/// Whether a row of a table has a map of regions beside its puzzle.
pub fn has_map(line: &[u8], puzzle: &[u8]) -> bool {
    marks::side_of(puzzle.len()).is_some_and(|side| {
        words(line, SEPARATORS).iter().any(|&word| word != puzzle && is_region_map(word, side))
    })
}

fn looks_like_givens(word: &[u8]) -> bool {
    count(word, is_blank) * 4 > word.len()
}

/// What is left of a puzzle that was cut short, or turned into a number.
fn is_remnant(word: &[u8]) -> bool {
    (word.len() > 10 && count(word, is_cell) == word.len()) || is_rounded(word)
}

fn title_beside(text: &Text, part: &[u8], puzzle: &[u8]) -> Option<String> {
    let (before, rest) = part.split_at(text.offset(puzzle) - text.offset(part));
    [&rest[puzzle.len()..], before].into_iter().find_map(|side| {
        let is_data = words(side, SEPARATORS).iter().any(|word| {
            is_meant_as_puzzle(word) || word.len() == puzzle.len() && fits_short_line(word)
        });
        if is_data { None } else { prose::title(text, side) }
    })
}
