//! The givens that are to blame for there being no solution.

use crate::limits::Timeout;
use crate::model::Cell;
use crate::puzzle::Puzzle;
use crate::solve::Solver;

/// Drops each given in turn, unless that would let a solution in. The puzzle must have none.
pub fn minimal_core(solver: &mut Solver, puzzle: &Puzzle) -> Result<Vec<Cell>, Timeout> {
    let mut rest = puzzle.clone();
    let mut core = Vec::new();
    for (cell, digit) in puzzle.givens().filled() {
        rest.set_given(cell, None);
        // With the same digit there, a solution is already known not to exist.
        if solver.find_without(&rest, cell, digit)?.is_some() {
            rest.set_given(cell, Some(digit));
            core.push(cell);
        }
    }
    Ok(core)
}
