//! Puzzles that are known to need each technique.

use crate::format::parse_rules;
use crate::logic::Technique;
use crate::model::{CELLS, Digit, Grid, Size};
use crate::puzzle::Puzzle;

/// A line has the givens, the rules, and the ids of the techniques that the puzzle is kept for.
/// For the rarest, some false notes are struck from the start: `-40:7` is a 7 in cell 40.
/// `cargo run --release --example practice-bank` writes it.
const BANK: &str = include_str!("bank.txt");

pub fn banked_puzzles(technique: Technique) -> Vec<Puzzle> {
    let serves = |line: &&str| line.split(' ').any(|field| field == technique.id());
    BANK.lines().filter(serves).filter_map(read_banked).collect()
}

/// The puzzle on a line of the bank.
pub fn read_banked(line: &str) -> Option<Puzzle> {
    let mut fields = line.split(' ');
    let digits = Vec::from_iter(fields.next()?.bytes().map(|symbol| symbol.saturating_sub(b'0')));
    let rules = parse_rules(Size::CLASSIC, fields.next()?).ok()?;
    let mut notes = vec![Size::CLASSIC.digits(); CELLS];
    for (cell, digit) in fields.filter_map(|field| field.strip_prefix('-')?.split_once(':')) {
        let notes = notes.get_mut(cell.parse::<usize>().ok()?)?;
        *notes = notes.without(Digit::new(digit.parse().ok()?)?);
    }
    Some(Puzzle::new(Grid::from_bytes(&digits).ok()?, rules).with_candidates(notes))
}

#[test]
fn every_technique_has_puzzles_that_need_it() {
    use crate::logic::explain_until;

    let solver = &mut crate::Solver::new();
    for &technique in &Technique::ALL[1..] {
        let puzzles = banked_puzzles(technique);
        let mut needs_it = |puzzle: &Puzzle| {
            let steps = explain_until(solver, &puzzle.into(), technique).unwrap();
            steps.last().is_some_and(|step| step.technique == technique)
        };
        let serves = !puzzles.is_empty() && puzzles.iter().all(&mut needs_it);
        assert!(serves, "{technique:?}: run `cargo run --release --example practice-bank`");
    }
}
