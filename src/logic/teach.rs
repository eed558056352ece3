//! The questions that techniques answer.

use super::board::Board;
use super::error::LogicError;
use super::findings::Findings;
use super::ladder::{Audience, LADDER, next_deduction};
use super::layout::Layout;
use super::position::Position;
use super::rating::Rating;
use super::step::{Placement, Step};
use super::technique::Technique;
use crate::limits::Timeout;
use crate::model::Grid;
use crate::solve::{Count, Solver};

/// Where a position has left the solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mistakes {
    /// The entries that are not the solution's.
    pub wrong: Vec<Placement>,
    /// The true digits that are struck out of blanks.
    pub missing: Vec<Placement>,
}

/// Compares a position with the one solution of its givens.
pub fn mistakes(solver: &mut Solver, position: &Position) -> Result<Mistakes, LogicError> {
    let filled = position.filled();
    let mut mistakes = Mistakes::default();
    for (cell, digit) in only_solution(solver, &position.givens)?.filled() {
        match filled.get(cell) {
            Some(entry) if entry != digit => mistakes.wrong.push(Placement { cell, digit: entry }),
            None if !position.marks[cell.index()].contains(digit) => {
                mistakes.missing.push(Placement { cell, digit });
            }
            _ => {}
        }
    }
    Ok(mistakes)
}

/// The simplest step from a position, or `None` when the grid is full.
pub fn hint(solver: &mut Solver, position: &Position) -> Result<Option<Step>, LogicError> {
    let mut board = checked_board(solver, position)?;
    Ok(take_step(solver, &mut board)?)
}

/// Hint after hint, from a position to the solution.
pub fn explain(solver: &mut Solver, position: &Position) -> Result<Vec<Step>, LogicError> {
    let mut board = checked_board(solver, position)?;
    let mut steps = Vec::new();
    while let Some(step) = take_step(solver, &mut board)? {
        steps.push(step);
    }
    Ok(steps)
}

/// The steps that one technique finds in a position, whether or not simpler ones exist.
///
/// The position is taken on trust: the steps are true if it has no mistakes and its givens have
/// one solution. Several steps may have the same effect.
pub fn find_steps(
    solver: &mut Solver,
    position: &Position,
    technique: Technique,
) -> Result<Vec<Step>, Timeout> {
    let mut findings = Findings::with_lessons(solver);
    if let Some(rung) = LADDER.iter().find(|rung| rung.techniques.contains(&technique)) {
        findings.solver.charge(rung.cost.into())?;
        findings.run(rung.finder, &position.board())?;
    }
    let found = findings.deductions.iter().zip(findings.lessons.unwrap_or_default());
    let wanted = found.filter(|(deduction, _)| deduction.technique == technique);
    Ok(wanted.map(|(deduction, lesson)| lesson.into_step(deduction)).collect())
}

/// Rates givens by their hardest step.
pub fn rate(solver: &mut Solver, givens: &Grid) -> Result<Rating, LogicError> {
    only_solution(solver, givens)?;
    rate_up_to(solver, givens, u8::MAX)?.ok_or(LogicError::SeveralSolutions)
}

/// [`rate`] for givens that are known to have one solution. It gives up with `None` as soon as a
/// step above `ceiling` tenths is needed. On other givens its answer means nothing.
pub fn rate_up_to(
    solver: &mut Solver,
    givens: &Grid,
    ceiling: u8,
) -> Result<Option<Rating>, Timeout> {
    let mut board = Board::new(Layout::classic(), givens);
    let mut findings = Findings::silent(solver);
    let mut hardest = Rating { tenths: 0, technique: Technique::None };
    while !board.blanks.is_empty() {
        let next = next_deduction(&board, &mut findings, Audience::Scale, ceiling)?;
        let Some(deduction) = next.filter(|next| next.rating <= ceiling) else { return Ok(None) };
        if deduction.rating > hardest.tenths {
            hardest = Rating { tenths: deduction.rating, technique: deduction.technique };
        }
        board.apply(&deduction);
    }
    Ok(Some(hardest))
}

#[inline(never)]
fn only_solution(solver: &mut Solver, givens: &Grid) -> Result<Grid, LogicError> {
    match solver.check(&(*givens).into())? {
        Count::Unique(solution) => Ok(solution),
        Count::None => Err(LogicError::NoSolution),
        Count::Multiple(_) => Err(LogicError::SeveralSolutions),
    }
}

fn checked_board(solver: &mut Solver, position: &Position) -> Result<Board<'static>, LogicError> {
    let Mistakes { wrong, missing } = mistakes(solver, position)?;
    match (wrong.first(), missing.first()) {
        (Some(&entry), _) => Err(LogicError::WrongEntry(entry)),
        (_, Some(struck)) => Err(LogicError::MissingCandidate(struck.cell)),
        (None, None) => Ok(position.board()),
    }
}

fn take_step(solver: &mut Solver, board: &mut Board) -> Result<Option<Step>, Timeout> {
    if board.blanks.is_empty() {
        return Ok(None);
    }
    let mut findings = Findings::with_lessons(solver);
    let deduction = next_deduction(board, &mut findings, Audience::Player, u8::MAX)?;
    let lesson = findings.lessons.and_then(|mut lessons| lessons.pop());
    Ok(deduction.zip(lesson).map(|(deduction, lesson)| {
        board.apply(&deduction);
        lesson.into_step(&deduction)
    }))
}
