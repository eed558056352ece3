//! Writes the bank of puzzles behind `generate({ technique })`.
//!
//! Run `cargo run --release --example practice-bank` when the techniques or their order change. It
//! keeps the puzzles that still serve, and searches only for what is lacking. Empty the bank to
//! start afresh. Every choice comes from a seed, and every limit counts steps.

mod collection;
mod rare;
mod x_cycle;

use std::fs;
use std::process::ExitCode;

use collection::{Collection, PUZZLES_PER_TECHNIQUE};
use ninefold::generate::puzzle_for;
use ninefold::logic::{Family, Technique};
use ninefold::{Limits, Puzzle, Solver};

const BANK: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/generate/practice/bank.txt");
/// The work for each technique that has too few puzzles, in the first round. It doubles each round.
const FIRST_STEPS: u64 = 500_000;
const ROUNDS: u32 = 9;
/// From this round on, a technique makes do with one puzzle, and a classic one with struck notes.
const FIRST_ROUND_OF_MAKING_DO: u32 = 2;
const STEPS_FOR_A_PUZZLE: u64 = 3_000_000;
/// No classic puzzle that the generator meets needs a technique that is rated this.
const LOWEST_BEYOND_CLASSIC: u8 = 90;

fn main() -> ExitCode {
    let mut collection = Collection::read(&fs::read_to_string(BANK).expect(BANK));
    let mut seed = 0;
    for round in 0..ROUNDS {
        let makes_do = round >= FIRST_ROUND_OF_MAKING_DO;
        let enough = if makes_do { 1 } else { PUZZLES_PER_TECHNIQUE };
        for &technique in &Technique::ALL[1..] {
            let mut spent = 0;
            while collection.count(technique) < enough && spent < FIRST_STEPS << round {
                let mut solver = Solver::new();
                let max_work = (technique != Technique::XCycle).then_some(STEPS_FOR_A_PUZZLE);
                solver.set_limits(Limits { timeout: None, max_work });
                seed += 1;
                let puzzle = new_puzzle(&mut solver, technique, seed, makes_do);
                spent += solver.work() + puzzle.map_or(0, |it| collection.add(it, &[technique]));
            }
            if spent > 0 {
                println!("Round {round}: {} has {}", technique.id(), collection.count(technique));
            }
            fs::write(BANK, collection.write()).expect(BANK);
        }
    }
    let lacking =
        Vec::from_iter(Technique::ALL[1..].iter().filter(|&&it| collection.count(it) == 0));
    println!("{} techniques lack a puzzle: {lacking:?}", lacking.len());
    if lacking.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn new_puzzle(
    solver: &mut Solver,
    technique: Technique,
    seed: u32,
    makes_do: bool,
) -> Option<Puzzle> {
    if technique.tenths() >= LOWEST_BEYOND_CLASSIC {
        rare::hardest_with_diagonals(solver, seed)
    } else if technique == Technique::XCycle {
        x_cycle::with_a_loop(solver, seed)
    } else if makes_do && technique.family() == Family::Classic {
        rare::with_notes_struck(solver, technique, seed)
    } else {
        Some(puzzle_for(solver, technique, seed).ok()?.puzzle)
    }
}
