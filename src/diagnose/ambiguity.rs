//! Where a puzzle's solutions differ, and which clues would settle that.

use super::Diagnosis;
use super::partial::{Found, Partial};
use super::trials::{PATIENT, Stage, Trials};
use crate::limits::Timeout;
use crate::model::{Cell, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::solve::{Count, Solver};

/// Enough for a clue that singles and a few guesses show to be needless, on the largest grid.
const STEPS_PER_EASY_CLUE: u64 = 2048;

/// The diagnosis of a puzzle with several solutions, given the one to report and any two.
pub fn ambiguity(
    trials: &mut Trials,
    puzzle: &Puzzle,
    solution: Grid,
    witnesses: &[Grid],
    partial: &mut Vec<Partial>,
) -> Diagnosis {
    trials.begin(Stage::Patient);
    let mut rivals = Vec::new();
    let search = |solver: &mut Solver| find_rivals(solver, puzzle, &solution, &mut rivals);
    let is_whole = trials.attempt(PATIENT, search).is_some();
    if !is_whole {
        rivals.extend(witnesses.iter().filter(|&&witness| witness != solution));
    }
    let is_undecided = |cell: &Cell| rivals.iter().any(|it| it.get(*cell) != solution.get(*cell));
    let value = Vec::from_iter(puzzle.size().cells().filter(is_undecided));
    let undecided = Found { value, is_whole }.noting(Partial::Undecided, partial);
    let add_clues = clues(trials, puzzle, &solution, &rivals).noting(Partial::AddClues, partial);
    Diagnosis::Multiple { solution, other: rivals[0], undecided, add_clues }
}

/// Adds other solutions until, wherever any solution differs from this one, one of them does.
fn find_rivals(
    solver: &mut Solver,
    puzzle: &Puzzle,
    solution: &Grid,
    rivals: &mut Vec<Grid>,
) -> Result<(), Timeout> {
    let mut known = puzzle.clone();
    for (cell, digit) in added_to(puzzle, solution) {
        if rivals.iter().all(|rival| rival.get(cell) == Some(digit)) {
            match solver.find_without(&known, cell, digit)? {
                Some(rival) => rivals.push(rival),
                // Filling it in changes no answer, and shortens the searches to come.
                None => known.set_given(cell, Some(digit)),
            }
        }
    }
    Ok(())
}

/// Adds enough clues, and then drops those that the others make needless.
fn clues(
    trials: &mut Trials,
    puzzle: &Puzzle,
    solution: &Grid,
    rivals: &[Grid],
) -> Found<Vec<(Cell, Digit)>> {
    let enough =
        trials.attempt(PATIENT, |solver| settle(solver, puzzle, solution, rivals.to_vec()));
    let mut settled = puzzle.clone();
    // Failing a shorter list, the whole solution is sure to be enough.
    *settled.givens_mut() = enough.unwrap_or(*solution);
    trials.begin(Stage::Hasty);
    let added = Vec::from_iter(added_to(puzzle, settled.givens()).map(|clue| clue.0));
    let steps = if enough.is_some() { PATIENT } else { STEPS_PER_EASY_CLUE };
    let is_whole = trials.erase_needless(&mut settled, &added, steps);
    Found { value: added_to(puzzle, settled.givens()).collect(), is_whole }
}

/// Adds the given that rules out most of the known rivals, until no rival is left.
fn settle(
    solver: &mut Solver,
    puzzle: &Puzzle,
    solution: &Grid,
    mut rivals: Vec<Grid>,
) -> Result<Grid, Timeout> {
    let mut settled = puzzle.clone();
    let ruled_out = |rivals: &[Grid], cell| {
        rivals.iter().filter(|rival| rival.get(cell) != solution.get(cell)).count()
    };
    while !rivals.is_empty() {
        let best = puzzle.size().cells().rev().max_by_key(|&cell| ruled_out(&rivals, cell));
        let cell = best.expect("a grid has cells");
        settled.set_given(cell, solution.get(cell));
        rivals.retain(|rival| rival.get(cell) == solution.get(cell));
        if rivals.is_empty() && matches!(solver.check(&settled)?, Count::Multiple(_)) {
            find_rivals(solver, &settled, solution, &mut rivals)?;
        }
    }
    Ok(*settled.givens())
}

/// The digits of a grid that are not among a puzzle's givens.
fn added_to(puzzle: &Puzzle, grid: &Grid) -> impl Iterator<Item = (Cell, Digit)> {
    grid.filled().filter(|&(cell, _)| puzzle.givens().get(cell).is_none())
}
