//! Links as setters published them.

use crate::support::oracle::corpus;
use ninefold::format::{ErrorKind, Options, parse_one};
use ninefold::{Count, Puzzle, Solver};

/// Whether a link gives its published solution. It must give no other, or else be refused.
fn is_solved(name: &str, link: &str, solution: &str) -> bool {
    let puzzle = match parse_one(link, &Options::default()) {
        Ok(record) => record.puzzle,
        Err(error) => {
            println!("{name}: {}", error.cause);
            assert_eq!(error.kind, ErrorKind::Unsupported, "{name}");
            return false;
        }
    };
    if solution.is_empty() {
        println!("{name} is read, and has no published solution");
        return false;
    }
    let mut solver = Solver::new();
    let filled = Puzzle::new(solution.parse().unwrap(), puzzle.rules().clone());
    assert_eq!(solver.count(&filled, 2), Ok(1), "{name}");
    assert!(filled.givens().filled().all(|(cell, digit)| puzzle.allowed(cell).contains(digit)));
    assert_eq!(solver.check(&puzzle), Ok(Count::Unique(*filled.givens())), "{name}");
    true
}

/// How many of the links of some kinds are solved.
fn solved_links(is_wanted: fn(&str) -> bool) -> usize {
    let samples = corpus("variants/links.tsv");
    let rows = samples.lines().skip(1).map(|row| Vec::from_iter(row.split('\t')));
    rows.filter(|row| is_wanted(row[0]) && is_solved(row[5], row[1], row[4])).count()
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn those_of_fpuzzles_have_their_solutions() {
    let is_solved = |line: &&str| {
        let case: serde_json::Value = line.parse().unwrap();
        let text = |key: &str| case[key].as_str().unwrap_or_default();
        is_solved(text("name"), text("link"), text("solution"))
    };
    assert_eq!(corpus("variants/fpuzzles.jsonl").lines().filter(is_solved).count(), 46);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn those_of_sudokuwiki_and_sudoku_coach_have_their_solutions() {
    assert_eq!(solved_links(|kind| !kind.starts_with("scl") && kind != "ctc"), 21);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn those_of_sudokupad_have_their_solutions() {
    assert_eq!(solved_links(|kind| kind.starts_with("scl") || kind == "ctc"), 41);
}
