//! How much a puzzle looks like one that somebody would publish.

use crate::limits::Timeout;
use crate::model::{Cell, Puzzle, Symmetry};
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
    for (cell, _) in givens.filled() {
        let group = images(cell, &symmetries);
        if group.iter().all(|&image| image >= cell) && !solver.is_needed(puzzle, &group)? {
            factor *= EACH_NEEDLESS;
        }
    }
    if factor == 1.0 {
        factor = NOTHING_NEEDLESS;
    }
    Ok(if symmetries.is_empty() { factor } else { factor * SYMMETRIC })
}

/// The cell, and every cell that the symmetries carry it to.
fn images(cell: Cell, symmetries: &[Symmetry]) -> Vec<Cell> {
    let mut images = vec![cell];
    let mut next = 0;
    while let Some(&cell) = images.get(next) {
        for image in symmetries.iter().map(|symmetry| symmetry.image(cell)) {
            if !images.contains(&image) {
                images.push(image);
            }
        }
        next += 1;
    }
    images
}
