//! Checks that the puzzle which was read is the one that was meant.
//!
//! A puzzle with exactly one solution passes them all: a further rule could not change its answer.

use super::error::{Quoted, Result, bad_text, unsupported};
use super::plain::rank;
use super::{Options, Record};
use crate::limits::Limits;
use crate::model::{CELLS, Size};
use crate::solve::{Count, Solver};

/// Words that seldom stand near a classic puzzle, in the singular.
const RULE_WORDS: &str = "killer cage jigsaw squiggly nonomino irregular diagonal xsudoku sudokux \
    windoku hyper hypersudoku disjoint knight antiknight king antiking consecutive nonconsecutive \
    thermo thermometer arrow whisper renban palindrome kropki xv sandwich skyscraper futoshiki \
    inequality inequalitie quadruple parity evenodd oddeven entropic";

/// Far more steps than any published puzzle of up to 16 × 16 takes.
const MOST_WORK: u64 = 200_000;

/// The words of a text or of a name such as `killerCages`, in lower case.
pub fn words_of(text: &[u8]) -> Vec<String> {
    let mut spaced = String::new();
    for (at, &byte) in text.iter().enumerate() {
        if byte.is_ascii_uppercase() && at > 0 && text[at - 1].is_ascii_lowercase() {
            spaced.push(' ');
        }
        spaced.push(if byte.is_ascii_alphabetic() {
            byte.to_ascii_lowercase().into()
        } else {
            ' '
        });
    }
    spaced.split_ascii_whitespace().map(String::from).collect()
}

/// The first name of a rule among some words.
pub fn rule_named_in(text: &[u8]) -> Option<String> {
    let is_rule =
        |word: &str| rank(word.strip_suffix('s').unwrap_or(word).as_bytes(), RULE_WORDS).is_some();
    let all = words_of(text);
    // "Sudoku X" and "non-consecutive" are named whole.
    let named = |(at, word): (usize, &String)| match all.get(at + 1) {
        Some(next) if word.len().min(next.len()) <= 4 && is_rule(&format!("{word}{next}")) => {
            Some(format!("{word}-{next}"))
        }
        _ => is_rule(word).then(|| word.clone()),
    };
    all.iter().enumerate().find_map(named)
}

fn count(record: &Record) -> Option<Count> {
    let mut solver = Solver::new();
    solver.set_limits(Limits { max_work: Some(MOST_WORK), ..Limits::default() });
    solver.check(&record.puzzle).ok()
}

pub fn needs_no_rule(record: &Record) -> bool {
    matches!(count(record), Some(Count::Unique(_)))
}

/// Refuses a puzzle without rules, if its title or some `mention` near it names one that it needs.
pub fn check_words(record: &Record, mention: Option<&str>, options: &Options) -> Result<()> {
    if record.rules().is_some() || options.nested {
        return Ok(());
    }
    let in_title = record.title.as_ref().and_then(|title| rule_named_in(title.as_bytes()));
    match mention.or(in_title.as_deref()) {
        Some(word) if !needs_no_rule(record) => {
            Err(unsupported!("described-rule", word = Quoted(word)))
        }
        _ => Ok(()),
    }
}

/// Refuses a line that has no solution as a small puzzle, but might be the start of a 9 × 9 one.
pub fn check_length(record: &Record, options: &Options) -> Result<()> {
    let (size, cells) = (record.puzzle.size(), record.puzzle.givens().as_bytes());
    // Sixteen cells of a 9 × 9 puzzle hold too few digits to tell.
    let may_be_cut = size > Size::MIN && size < Size::CLASSIC && record.rules().is_none();
    if !may_be_cut || options.nested || options.named_size().is_some() {
        return Ok(());
    }
    let mut start = [0; CELLS];
    start[..cells.len()].copy_from_slice(cells);
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let clashes = |cell: usize| {
        start[cell] != 0 && (0..cell).any(|other| start[other] == start[cell] && sees(cell, other))
    };
    if (0..cells.len()).any(clashes) || !matches!(count(record), Some(Count::None)) {
        return Ok(());
    }
    Err(bad_text!("line-cut-short", cells = cells.len(), size))
}
