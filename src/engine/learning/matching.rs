//! Counting arguments, which clause learning takes an age to find: twelve cells of a house cannot
//! share eleven digits.

use super::Problem;
use crate::model::bits::ones;

/// Whether each house can give its cells different digits, and each digit can give the rows of
/// each grid different columns.
pub fn can_be_matched(problem: &Problem, candidates: &[u32]) -> bool {
    let size = problem.size();
    let columns = |row: &[u16], digit: usize| {
        row.iter().rev().fold(0, |bits, &it| bits << 1 | candidates[usize::from(it)] >> digit & 1)
    };
    problem.houses().all(|house| is_matchable(&|place| candidates[usize::from(house[place])], size))
        && problem.grids().all(|grid| {
            (0..size)
                .all(|digit| is_matchable(&|row| columns(&grid[row * size..][..size], digit), size))
        })
}

/// Whether each of `count` takers can have an option of its own.
fn is_matchable(options: &dyn Fn(usize) -> u32, count: usize) -> bool {
    let mut holders = [None; 32];
    (0..count).all(|taker| assign(options(taker), &mut holders, &mut 0))
}

/// Takes one of the options, moving its holder on if need be. A holder is known by its options.
fn assign(options: u32, holders: &mut [Option<u32>; 32], tried: &mut u32) -> bool {
    let untried = options & !*tried;
    *tried |= options;
    let found =
        ones(untried).find(|&it| holders[it].is_none_or(|holder| assign(holder, holders, tried)));
    found.inspect(|&option| holders[option] = Some(options)).is_some()
}
