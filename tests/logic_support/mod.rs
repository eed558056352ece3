//! What the tests of the techniques share.
#![allow(dead_code, reason = "each test file uses a part")]

use ninefold::Size;
use ninefold::logic::{self, Placement, Position, Step};
use ninefold::{Digit, Grid, Solver};

pub fn solution_of(givens: &Grid) -> Grid {
    Solver::new().solve(&(*givens).into()).unwrap().unwrap()
}

/// From a digit, a row and a column as a person counts them.
pub fn placement(digit: u8, row: u8, column: u8) -> Placement {
    let cell = Size::CLASSIC.cell(usize::from((row - 1) * 9 + column - 1)).unwrap();
    Placement { cell, digit: Digit::new(digit).unwrap() }
}

/// Checks that a step is true, makes progress, and draws only candidates that are there.
pub fn assert_sound(position: &Position, solution: &Grid, step: &Step) {
    let candidates = position.candidates();
    let is_open = |it: &Placement| candidates[it.cell.index()].contains(it.digit);
    let is_true = |it: &Placement| solution.get(it.cell) == Some(it.digit);
    let check = |holds: bool, fault: &str| {
        assert!(holds, "{fault} in {}: {step:?}", position.filled());
    };
    check(step.place.len() + step.eliminate.len() > 0, "no progress");
    check(step.place.iter().all(|it| is_open(it) && is_true(it)), "a wrong placement");
    check(step.eliminate.iter().all(|it| is_open(it) && !is_true(it)), "a wrong elimination");
    check(step.tenths >= step.technique.tenths(), "too low a rating");
    check(!step.cells.is_empty() && step.text.ends_with('.'), "no explanation");
    for link in &step.links {
        check(!link.from.is_empty() && !link.to.is_empty(), "a loose link");
        if link.strong {
            check(link.from.iter().chain(&link.to).all(is_open), "a link to nothing");
            check(link.from.iter().chain(&link.to).any(is_true), "a false strong link");
        }
    }
}

/// Explains a puzzle, checks every step, and returns each with the position before it.
pub fn checked_explanation(givens: &Grid) -> Vec<(Position, Step)> {
    let solution = solution_of(givens);
    let mut position = Position::from(*givens);
    let mut path = Vec::new();
    for step in logic::explain(&mut Solver::new(), &position).unwrap() {
        assert_sound(&position, &solution, &step);
        let next = position.after(&step.place, &step.eliminate).unwrap();
        path.push((std::mem::replace(&mut position, next), step));
    }
    assert_eq!(position.filled(), solution, "{givens} was not explained to the end");
    path
}
