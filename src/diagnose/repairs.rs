//! Single slips whose undoing leaves exactly one solution.

use std::collections::VecDeque;

use super::plausibility::plausibility;
use super::slips::{Edit, RepairKind, Undone, undo_each_slip};
use super::wording;
use crate::limits::Timeout;
use crate::model::Cell;
use crate::puzzle::Puzzle;
use crate::solve::{Count, Solver};

/// No classic puzzle with fewer has one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: usize = 17;

/// One slip undone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// What it does.
    pub kind: RepairKind,
    /// The cells that change, in reading order.
    pub edits: Vec<Edit>,
    /// The same in words.
    pub text: String,
}

/// Every repair, likeliest first. `culprits` are givens known to have no solution together, so
/// that a repair must touch one.
pub fn repairs(
    solver: &mut Solver,
    puzzle: &Puzzle,
    culprits: Option<&[Cell]>,
) -> Result<Vec<Repair>, Timeout> {
    let before = puzzle.givens();
    let is_plain = puzzle.rules().is_classic() && !puzzle.has_candidates();
    // A repair adds one given at most.
    if is_plain && before.filled().count() + 1 < FEWEST_GIVENS {
        return Ok(Vec::new());
    }
    let mut ranked: Vec<(f32, Repair)> = Vec::new();
    let mut mended = puzzle.clone();
    let mut untried = VecDeque::from(undo_each_slip(before));
    while let Some(undone) = untried.pop_front() {
        let Undone { givens, kind, weight, .. } = undone;
        let differs = |cell: &Cell| givens.get(*cell) != before.get(*cell);
        if culprits.is_some_and(|cells| !cells.iter().any(differs)) {
            continue;
        }
        *mended.givens_mut() = givens;
        let count = solver.check(&mended)?;
        if count != Count::None {
            untried.extend(undone.with_last_digits());
        }
        if !matches!(count, Count::Unique(_)) {
            continue;
        }
        let edits: Vec<_> =
            puzzle.size().cells().filter(differs).map(|cell| (cell, givens.get(cell))).collect();
        let words = wording::repair(kind, &edits, before);
        let likelihood = weight * plausibility(solver, &mended)?;
        let place = ranked.partition_point(|(earlier, _)| *earlier >= likelihood);
        ranked.insert(place, (likelihood, Repair { kind, edits, text: words.english() }));
    }
    Ok(ranked.into_iter().map(|(_, repair)| repair).collect())
}
