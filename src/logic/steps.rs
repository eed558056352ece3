//! All that can be done in one position.

use super::board::Board;
use super::error::LogicError;
use super::ladder::{Audience, LADDER};
use super::position::Position;
use super::search::findings::{Findings, Keep};
use super::step::Step;
use super::teach::checked_layout;
use super::technique::Technique;
use crate::solve::Solver;

/// From this rating on, a search is slow, and can prove nearly any note of an easy position false.
const LOWEST_OF_A_CHAIN: u8 = 65;

/// The easiest steps from a position, up to `limit` of them, easiest first. No two have one effect.
///
/// With `techniques`, just those are tried. Without, all are, but chains only if nothing simpler
/// has a step. Like [`hint`](super::hint), it refuses a position that has mistakes.
pub fn steps(
    solver: &mut Solver,
    position: &Position,
    techniques: Option<&[Technique]>,
    limit: usize,
) -> Result<Vec<Step>, LogicError> {
    let layout = checked_layout(solver, position)?;
    let board = Board::new(&layout, position);
    let mut found: Vec<Step> = Vec::new();
    if board.blanks.is_empty() || limit == 0 {
        return Ok(found);
    }
    for search in LADDER.iter().filter(|it| it.serves(Audience::Player) && it.suits(&board)) {
        let lowest = search.techniques[0].tenths();
        let is_wanted = match techniques {
            Some(wanted) => search.techniques.iter().any(|it| wanted.contains(it)),
            None => lowest < LOWEST_OF_A_CHAIN || found.is_empty(),
        };
        if !is_wanted || found.get(limit - 1).is_some_and(|last| last.tenths <= lowest) {
            continue;
        }
        let mut findings = Findings::with_lessons(solver);
        (findings.keep, findings.only) = (Keep::Easiest(limit), techniques);
        search.run(&board, &mut findings)?;
        findings.into_steps(&board).into_iter().for_each(|step| add(&mut found, step));
        found.truncate(limit);
    }
    Ok(found)
}

/// Puts a step in its place by rating. Of two that have one effect, the easier stays.
fn add(found: &mut Vec<Step>, step: Step) {
    let is_twin = |it: &Step| it.place == step.place && it.eliminate == step.eliminate;
    let place = found.partition_point(|it| it.tenths <= step.tenths);
    if !found[..place].iter().any(is_twin) {
        found.retain(|it| !is_twin(it));
        found.insert(place, step);
    }
}
