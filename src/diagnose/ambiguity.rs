//! Where a puzzle's solutions differ, and which clues would settle that.

use crate::limits::Timeout;
use crate::model::{Cell, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::solve::{Count, Solver};

/// The cells in which some solution differs from this one, and other solutions that show it.
pub fn undecided_cells(
    solver: &mut Solver,
    puzzle: &Puzzle,
    solution: &Grid,
) -> Result<(Vec<Cell>, Vec<Grid>), Timeout> {
    let mut known = puzzle.clone();
    let (mut undecided, mut others) = (Vec::new(), Vec::<Grid>::new());
    for (cell, digit) in solution.filled().filter(|&(cell, _)| puzzle.givens().get(cell).is_none())
    {
        if others.iter().all(|other| other.get(cell) == Some(digit)) {
            let Some(other) = solver.find_without(&known, cell, digit)? else {
                // Filling it in changes no answer, and shortens the searches to come.
                known.set_given(cell, Some(digit));
                continue;
            };
            others.push(other);
        }
        undecided.push(cell);
    }
    Ok((undecided, others))
}

/// Adds the clue that rules out most of the known rivals until none is left, then drops the clues
/// that later ones made needless.
pub fn settling_clues(
    solver: &mut Solver,
    puzzle: &Puzzle,
    solution: &Grid,
    mut rivals: Vec<Grid>,
) -> Result<Vec<(Cell, Digit)>, Timeout> {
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
            rivals = undecided_cells(solver, &settled, solution)?.1;
        }
    }

    let mut clues = Vec::new();
    let added = *settled.givens();
    for (cell, digit) in added.filled().filter(|&(cell, _)| puzzle.givens().get(cell).is_none()) {
        if solver.is_needed(&settled, &[cell])? {
            clues.push((cell, digit));
        } else {
            settled.set_given(cell, None);
        }
    }
    Ok(clues)
}
