//! Tries puzzles until one has the rating asked for.

use super::digger::Digger;
use super::{GenerateError, Request};
use crate::limits::Timeout;
use crate::logic::{Rating, rate_up_to};
use crate::model::Grid;
use crate::solve::Solver;

/// The work after which a search gives up, so that no request runs for ever.
const MOST_STEPS: u64 = 30_000_000;
/// A walk that has come no nearer for this many puzzles starts again from a new grid.
const PATIENCE: u32 = 30;
const GROUPS_PUT_BACK: usize = 3;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// No given or symmetric group of them can go, unless the rating would leave its range.
    pub givens: Grid,
    /// Its solution.
    pub solution: Grid,
    /// Its rating.
    pub rating: Rating,
}

/// Makes a puzzle. Within a release, the same request gives the same one on every platform.
pub fn generate(solver: &mut Solver, request: &Request) -> Result<Generated, GenerateError> {
    request.check()?;
    let mut digger = Digger::new(request.seed, request.symmetry, *request.tenths.end());
    let stop = solver.work() + MOST_STEPS;
    while solver.work() < stop {
        if let Some(generated) = walk(solver, &mut digger, request)? {
            return Ok(generated);
        }
    }
    Err(GenerateError::GaveUp)
}

/// Similar puzzles have similar ratings. So from one that is too easy, this puts a few givens back,
/// digs again, and moves on whenever that is no step down.
fn walk(
    solver: &mut Solver,
    digger: &mut Digger,
    request: &Request,
) -> Result<Option<Generated>, Timeout> {
    let solution = digger.full_grid(solver)?;
    let (mut current, mut height) = (solution, 0);
    let mut patience = 1;
    while patience > 0 {
        patience -= 1;
        let refilled = digger.refill(current, &solution, GROUPS_PUT_BACK);
        let givens = digger.dig(solver, refilled)?;
        if givens == current {
            continue;
        }
        let Some(rating) = rate_up_to(solver, &givens.into(), *request.tenths.end())? else {
            continue;
        };
        if request.tenths.contains(&rating.tenths) {
            return Ok(Some(Generated { givens, solution, rating }));
        }
        if rating.tenths > height {
            patience = PATIENCE;
        }
        if rating.tenths >= height {
            (current, height) = (givens, rating.tenths);
        }
    }
    Ok(None)
}
