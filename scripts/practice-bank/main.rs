//! Writes the bank of puzzles behind `generate({ technique })`.
//!
//! Run `cargo run --release --example practice-bank` when the techniques or their order change. It
//! keeps the puzzles that still serve, and searches only for what is lacking. Empty the bank to
//! start afresh. Every choice comes from a seed, and every limit counts steps.

mod collection;
mod hardest;
mod resistance;

use std::fs;
use std::process::ExitCode;

use collection::{Collection, PUZZLES_PER_TECHNIQUE};
use hardest::Climb;
use ninefold::generate::puzzle_for;
use ninefold::logic::Technique;
use ninefold::{Limits, Solver};

const BANK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/generate/practice/bank.txt");
/// The work for each technique that has too few puzzles, in the first round. It doubles each round.
const FIRST_STEPS: u64 = 500_000;
/// After so many rounds a technique makes do with one puzzle, and after so many it is given up.
const ROUNDS_FOR_A_CHOICE: u32 = 4;
const ROUNDS: u32 = 10;
const STEPS_FOR_A_PUZZLE: u64 = 3_000_000;
/// The generator seldom meets a puzzle that is rated this.
const LOWEST_TO_CLIMB_FOR: u8 = 90;

fn main() -> ExitCode {
    let mut collection = Collection::read(&fs::read_to_string(BANK).expect(BANK));
    let (mut seeds, mut climb) = (0.., Climb::new(0));
    for round in 0..ROUNDS {
        let enough = if round < ROUNDS_FOR_A_CHOICE { PUZZLES_PER_TECHNIQUE } else { 1 };
        for &technique in &Technique::ALL[1..] {
            let mut spent = 0;
            while collection.count(technique) < enough && spent < FIRST_STEPS << round {
                let mut solver = Solver::new();
                solver.set_limits(Limits { timeout: None, max_work: Some(STEPS_FOR_A_PUZZLE) });
                let seed = seeds.next().unwrap_or_default();
                let puzzle = match technique.tenths() {
                    LOWEST_TO_CLIMB_FOR.. => Some(climb.next_peak()),
                    _ => puzzle_for(&mut solver, technique, seed).ok().map(|made| made.puzzle),
                };
                spent += solver.work() + puzzle.map_or(0, |puzzle| collection.add(puzzle));
            }
            if spent > 0 {
                println!(
                    "{} has {}, after {spent} steps",
                    technique.id(),
                    collection.count(technique)
                );
                fs::write(BANK, collection.write()).expect(BANK);
            }
        }
        println!("After {} puzzles, these lack one: {:?}", seeds.start, lacking(&collection));
    }
    if lacking(&collection).is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn lacking(collection: &Collection) -> Vec<&'static str> {
    let techniques = Technique::ALL[1..].iter().filter(|&&it| collection.count(it) == 0);
    techniques.map(|technique| technique.id()).collect()
}
