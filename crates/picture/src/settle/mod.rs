//! From the odds of each cell to a puzzle and its doubts.
//!
//! One solution does not prove a reading, and players make mistakes. So only the givens must fit
//! together, a confident cell is never changed, and whatever the solver settles is a doubt.

mod givens;

use std::array;

use crate::cells::Odds;
use crate::geometry::least_by;
use crate::solver::{Grid, Solutions, Solve};

/// The digits of a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The print.
    pub givens: Grid,
    /// What a player wrote or typed, mistakes included.
    pub entries: Grid,
    /// Whether the givens have one solution.
    pub is_proper: bool,
    /// In reading order.
    pub doubts: Vec<Doubt>,
}

/// A cell for a person to check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// From 0, row by row.
    pub cell: usize,
    /// Its other readings, the likeliest first, with 0 for a blank.
    pub digits: Vec<u8>,
    /// Whether a given may be an entry, or an entry a given.
    pub is_role_unsure: bool,
}

/// A digit of the solution has the givens to vouch for it. A blank has only its looks.
const SURE_OF_A_FIT: f32 = 0.8;
const SURE_OF_THE_REST: f32 = 0.95;
/// An entry that is not the solution's is more often misread than mistaken, so it must be surer.
const SURE_OF_A_MISTAKE: f32 = 0.999;
const SURE_OF_A_ROLE: f32 = 0.8;
/// How much likelier a player is to write the right digit than one particular wrong one.
const ODDS_ON_THE_SOLUTION: f32 = 200.0;
/// Where the givens are no proper puzzle, so many of the least sure cells are doubts.
const SUSPECTS: usize = 3;
const LEAST_WORTH_OFFERING: f32 = 0.01;

pub fn settle(odds: &[Odds; 81], solve: Solve) -> Puzzle {
    let (givens, solution) = givens::likeliest(odds, solve);
    let right = |cell: usize| solution.map(|it| it[cell]);
    let entries: Grid =
        array::from_fn(|at| if givens[at] == 0 { entry(&odds[at], right(at)) } else { 0 });
    let suspects = if solution.is_some() { Vec::new() } else { suspects(odds, &givens, solve) };
    let doubt = |cell: usize| {
        let (odds, is_given) = (&odds[cell], givens[cell] != 0);
        let digit = givens[cell] + entries[cell];
        let enough = match right(cell) {
            Some(right) if digit == right => SURE_OF_A_FIT,
            Some(_) if digit != 0 => SURE_OF_A_MISTAKE,
            _ => SURE_OF_THE_REST,
        };
        let is_unsure = odds.of_digit(digit) < enough || suspects.contains(&cell);
        let as_read = if is_given { odds.as_given(digit) } else { 1.0 - odds.as_given(digit) };
        let is_role_unsure = digit != 0 && as_read < SURE_OF_A_ROLE;
        let digits = if is_unsure { other_readings(odds, digit) } else { Vec::new() };
        (is_unsure || is_role_unsure).then_some(Doubt { cell, digits, is_role_unsure })
    };
    let doubts = (0..81).filter_map(doubt).collect();
    Puzzle { givens, entries, is_proper: solution.is_some(), doubts }
}

/// For a cell that is no given. The solution only breaks ties between digits.
fn entry(odds: &Odds, right: Option<u8>) -> u8 {
    let seen = least_by(0..=9, |&digit| -odds.without_given(digit)).unwrap_or(0);
    let is_likelier = |right: &u8| {
        seen != 0 && ODDS_ON_THE_SOLUTION * odds.without_given(*right) > odds.without_given(seen)
    };
    right.filter(is_likelier).unwrap_or(seen)
}

/// The givens that repeat in a house, or else the cells that are least sure.
fn suspects(odds: &[Odds; 81], givens: &Grid, solve: Solve) -> Vec<usize> {
    let clashing = givens::clashing(givens);
    if !clashing.is_empty() {
        return clashing;
    }
    // Several solutions tell of a given that was missed, and none of one that was misread.
    let lacks_one = solve(givens) == Solutions::Several;
    let mut cells = Vec::from_iter((0..81).filter(|&cell| (givens[cell] == 0) == lacks_one));
    let unsureness = |cell: usize| odds[cell].against(givens[cell]);
    cells.sort_by(|&a, &b| unsureness(b).total_cmp(&unsureness(a)));
    cells.truncate(SUSPECTS);
    cells
}

/// There is always at least one.
fn other_readings(odds: &Odds, read: u8) -> Vec<u8> {
    let mut others = Vec::from_iter((0..=9).filter(|&it| it != read));
    others.sort_by(|&a, &b| odds.of_digit(b).total_cmp(&odds.of_digit(a)));
    let likely = others.iter().filter(|&&it| odds.of_digit(it) >= LEAST_WORTH_OFFERING).count();
    others.truncate(likely.clamp(1, 3));
    others
}

#[cfg(test)]
mod tests;
