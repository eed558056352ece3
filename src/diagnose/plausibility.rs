//! How much a puzzle looks like one that somebody would publish.

use crate::limits::Timeout;
use crate::model::Symmetry;
use crate::puzzle::Puzzle;
use crate::solve::Solver;

/// Most published patterns are symmetric, and hardly any pattern is so by accident.
const SYMMETRIC: f32 = 1000.0;
/// Generators remove givens until no more can go, which again is rare by accident.
const NOTHING_NEEDLESS: f32 = 10.0;
const EACH_NEEDLESS: f32 = 0.7;

/// A factor on the likelihood of a puzzle, which must have exactly one solution.
pub fn plausibility(solver: &mut Solver, puzzle: &Puzzle) -> Result<f32, Timeout> {
    let givens = puzzle.givens();
    let symmetries: Vec<_> = Symmetry::ALL.into_iter().filter(|it| it.is_kept_by(givens)).collect();
    let mut factor = 1.0;
    // In a symmetric puzzle a given is needless only if its images can go with it.
    for group in Symmetry::groups(puzzle.rules().canvas(), &symmetries) {
        if givens.get(group[0]).is_some() && !solver.is_needed(puzzle, &group)? {
            factor *= EACH_NEEDLESS;
        }
    }
    if factor == 1.0 {
        factor = NOTHING_NEEDLESS;
    }
    Ok(if symmetries.is_empty() { factor } else { factor * SYMMETRIC })
}
