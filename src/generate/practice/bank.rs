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
