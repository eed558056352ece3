//! The givens that are to blame for there being no solution.

use super::partial::Found;
use super::trials::{PATIENT, Stage, Trials};
use crate::model::Cell;
use crate::puzzle::Puzzle;

/// Drops each given in turn, unless that would let a solution in. The puzzle must have none.
pub fn core(trials: &mut Trials, puzzle: &Puzzle) -> Found<Vec<Cell>> {
    trials.begin(Stage::Patient);
    let patient = needed_givens(trials, puzzle, PATIENT);
    if patient.is_whole {
        return patient;
    }
    // It may have dropped the givens of the short proof, and kept those of a long one. So start
    // again, and drop a given only while the proof stays short.
    trials.begin(Stage::Hasty);
    let hasty = needed_givens(trials, puzzle, trials.easy_steps());
    if hasty.is_whole || hasty.value.len() < patient.value.len() { hasty } else { patient }
}

fn needed_givens(trials: &mut Trials, puzzle: &Puzzle, steps: u64) -> Found<Vec<Cell>> {
    let cells_of = |puzzle: &Puzzle| Vec::from_iter(puzzle.givens().filled().map(|given| given.0));
    let mut rest = puzzle.clone();
    let is_whole = trials.erase_needless(&mut rest, &cells_of(puzzle), steps);
    Found { value: cells_of(&rest), is_whole }
}
