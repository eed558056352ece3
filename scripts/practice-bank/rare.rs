//! Ways to the techniques that new puzzles all but never need.

use ninefold::format::parse_rules;
use ninefold::generate::{Request, generate};
use ninefold::logic::{Level, Placement, Position, Technique, steps};
use ninefold::{Puzzle, Size, Solver};

/// Only the hardest of so many puzzles is worth explaining.
const RIVALS: u32 = 200;

/// With diagonals, a minimal puzzle is often harder than nearly any classic one.
pub fn hardest_with_diagonals(solver: &mut Solver, seed: u32) -> Option<Puzzle> {
    let diagonals = parse_rules(Size::CLASSIC, r#"{"diagonals":true}"#).ok()?;
    let request = Request::new(0).rules(diagonals).symmetry(None);
    let seeds = seed * RIVALS..(seed + 1) * RIVALS;
    seeds.filter_map(|seed| minimal(solver, request.clone().seed(seed))).max_by_key(work_to_solve)
}

/// Unlike the generator, this goes on however hard the puzzle gets.
fn minimal(solver: &mut Solver, request: Request) -> Option<Puzzle> {
    let mut puzzle = generate(solver, &request.level(Level::Easy)).ok()?.puzzle;
    for (cell, digit) in Vec::from_iter(puzzle.givens().filled()) {
        puzzle.set_given(cell, None);
        if solver.count(&puzzle, 2).ok()? > 1 {
            puzzle.set_given(cell, Some(digit));
        }
    }
    Some(puzzle)
}

/// A far quicker guide to how hard a puzzle is than its rating.
fn work_to_solve(puzzle: &Puzzle) -> u64 {
    let mut solver = Solver::new();
    solver.check(puzzle).map_or(0, |_| solver.work())
}

/// Goes as far into a hard puzzle as techniques up to this one get. It then strikes false notes of
/// one digit, as long as that allows no easier step, until this technique has one.
pub fn with_notes_struck(solver: &mut Solver, technique: Technique, seed: u32) -> Option<Puzzle> {
    let made = generate(solver, &Request::new(seed).level(Level::Extreme)).ok()?;
    let mut easier = Technique::ALL.to_vec();
    easier.retain(|it| it.tenths() <= technique.tenths());
    let mut easiest = |position: &Position| steps(solver, position, Some(&easier), 1).ok()?.pop();
    let mut stuck = Position::from(&made.puzzle);
    while let Some(step) = easiest(&stuck) {
        stuck = stuck.after(&step.place, &step.eliminate).ok()?;
    }
    for digit in Size::CLASSIC.digits().iter() {
        let (mut position, mut notes) = (stuck.clone(), Position::from(&made.puzzle).marks);
        let is_false = |&cell: &_| made.solution.get(cell) != Some(digit);
        for cell in Size::CLASSIC.cells().filter(is_false) {
            if !position.candidates()[cell.index()].contains(digit) {
                continue;
            }
            let next = position.after(&[], &[Placement { cell, digit }]).ok()?;
            let found = easiest(&next).map(|step| step.technique);
            if found.is_none_or(|found| found == technique) {
                (position, notes[cell.index()]) = (next, notes[cell.index()].without(digit));
            }
            if found == Some(technique) {
                return Some(made.puzzle.with_candidates(notes));
            }
        }
    }
    None
}
