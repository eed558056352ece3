//! Puzzles that are known to need each technique.

use crate::format::parse_rules;
use crate::logic::Technique;
use crate::model::{Grid, Size};
use crate::puzzle::Puzzle;

/// A line has the givens, the rules, and the ids of the techniques that the puzzle is kept for.
/// `cargo run --release --example practice-bank` writes it.
const BANK: &str = include_str!("bank.txt");

pub fn banked_puzzles(technique: Technique) -> Vec<Puzzle> {
    let read = |line: &str| {
        let mut fields = line.split(' ');
        let (givens, rules) = (fields.next()?, fields.next()?);
        fields.find(|&id| id == technique.id())?;
        let digits = Vec::from_iter(givens.bytes().map(|symbol| symbol.saturating_sub(b'0')));
        Some(Puzzle::new(Grid::from_bytes(&digits).ok()?, parse_rules(Size::CLASSIC, rules).ok()?))
    };
    BANK.lines().filter_map(read).collect()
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
