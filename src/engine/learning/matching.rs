//! Counting arguments, which clause learning takes an age to find: twelve cells of a house cannot
//! share eleven digits.

use super::Problem;
use crate::model::bits::is_matchable;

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
