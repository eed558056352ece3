//! Checks that the puzzle which was read is the one that was meant.
//!
//! A puzzle with exactly one solution passes them all: a further rule could not change its answer.

use super::error::{Quoted, Result, bad_text, unsupported};
use super::rule_names::{is_form_of, rules_meant_by, sure_names};
use super::{Options, Record};
use crate::limits::Limits;
use crate::model::{CELLS, Size};
use crate::solve::{Count, Solver};

/// Further words that seldom stand near a classic puzzle, and the rule that would account for each.
const HINTS: [(&str, &str); 6] = [
    ("diagonal", "diagonals"),
    ("hyper", "windoku"),
    ("consecutive", "nonConsecutive"),
    ("parity", "parities"),
    ("evenodd", "even"),
    ("oddeven", "odd"),
];

/// Far more steps than any published puzzle of up to 16 × 16 takes.
const MOST_WORK: u64 = 200_000;

/// The words of a text or of a name such as `killerCages`, in lower case.
pub fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (before, c) in " ".chars().chain(text.chars()).zip(text.chars()) {
        spaced.extend((c.is_ascii_uppercase() && before.is_ascii_lowercase()).then_some(' '));
        spaced.push(if c.is_ascii_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_ascii_whitespace().map(String::from).collect()
}

/// The names of rules among some words. "Sudoku X" and "non-consecutive" come as one word each.
fn rules_named_in(text: &str) -> Vec<String> {
    let is_rule = |word: &String| {
        sure_names().chain(HINTS.map(|hint| hint.0)).any(|name| is_form_of(word, name))
    };
    let mut all = words_of(text);
    for at in 1..all.len() {
        if is_harmless(&all[at - 1], &all[at]) {
            all[at - 1..=at].fill(String::new());
        }
    }
    all.windows(2).map(<[String]>::concat).chain(all.iter().cloned()).filter(is_rule).collect()
}

/// Two words that only look like the name of a rule.
fn is_harmless(first: &str, second: &str) -> bool {
    matches!(
        (first, second),
        ("x", "wing" | "wings" | "chain" | "chains" | "cycle" | "cycles")
            | ("king", "of")
            | ("symmetry", "diagonal")
    ) || (first == "diagonal" && second.starts_with("symmetr"))
}

pub fn names_rule(text: &str) -> bool {
    !rules_named_in(text).is_empty()
}

fn count(record: &Record) -> Option<Count> {
    let mut solver = Solver::new();
    solver.set_limits(Limits { max_work: Some(MOST_WORK), ..Limits::default() });
    solver.check(&record.puzzle).ok()
}

pub fn needs_no_rule(record: &Record) -> bool {
    matches!(count(record), Some(Count::Unique(_)))
}

/// Refuses a puzzle if some words about it name a rule that it lacks and may need.
pub fn check_words(record: &Record, words: &str, options: &Options) -> Result<()> {
    if words.is_empty() || options.nested || options.ignore_description {
        return Ok(());
    }
    let has = |word: &str| {
        let hinted = HINTS.iter().filter(|hint| is_form_of(word, hint.0)).map(|hint| hint.1);
        let mut keys = rules_meant_by(word).map(|rule| rule.key).chain(hinted);
        record.rules().is_some_and(|rules| keys.any(|key| rules.settings().get(key).is_some()))
    };
    match rules_named_in(words).iter().find(|word| !has(word)) {
        Some(word) if !needs_no_rule(record) => {
            Err(unsupported!("described-rule", word = Quoted(word)).with_description(words))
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
