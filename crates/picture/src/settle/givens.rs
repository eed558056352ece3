//! The likeliest givens that have one solution, by a best-first search among doubtful cells.

use std::array;

use crate::cells::Odds;
use crate::geometry::least_by;
use crate::solver::{Grid, Solutions, Solve};

/// A reading that is less likely than this, beside the cell's best, is never taken. Such a cell is
/// confident, and if the puzzle is then broken, it may really be.
const LEAST_LIKELY_CHANGE: f32 = 0.005;
/// The same for all changes together.
const LEAST_LIKELY_READING: f32 = 0.000_1;
const MOST_READINGS_TRIED: usize = 400;

#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    /// 0 for no given.
    digit: u8,
    /// Beside the cell's best reading.
    likelihood: f32,
}

/// With their solution. Where none have one, they are simply what each cell looks like.
pub fn likeliest(odds: &[Odds; 81], solve: Solve) -> (Grid, Option<Grid>) {
    let seen: Grid =
        array::from_fn(|cell| least_by(0..=9, |&it| -odds[cell].of_given(it)).unwrap_or(0));
    let changes = changes(odds, &seen);
    let (mut open, mut tried) = (vec![(seen, 1.0_f32)], Vec::new());
    while let Some(best) = least_by(0..open.len(), |&at| -open[at].1) {
        let (givens, likelihood) = open.swap_remove(best);
        if tried.len() == MOST_READINGS_TRIED {
            break;
        } else if tried.contains(&givens) {
            continue;
        }
        tried.push(givens);
        // Only a change in one of these cells can help.
        let at_fault = match solve(&givens) {
            Solutions::One(solution) => return (givens, Some(solution)),
            Solutions::Several => Vec::from_iter(0..81),
            Solutions::None => contradicting(&givens),
        };
        for change in changes.iter().filter(|it| at_fault.contains(&it.cell)) {
            let (mut changed, likelihood) = (givens, likelihood * change.likelihood);
            changed[change.cell] = change.digit;
            if givens[change.cell] == seen[change.cell] && likelihood >= LEAST_LIKELY_READING {
                open.push((changed, likelihood));
            }
        }
    }
    (seen, None)
}

fn changes(odds: &[Odds; 81], seen: &Grid) -> Vec<Change> {
    let all = (0..81).flat_map(|cell| (0..=9).map(move |digit| (cell, digit)));
    let change = |(cell, digit): (usize, u8)| {
        let likelihood = odds[cell].of_given(digit) / odds[cell].of_given(seen[cell]);
        (digit != seen[cell] && likelihood >= LEAST_LIKELY_CHANGE).then_some(Change {
            cell,
            digit,
            likelihood,
        })
    };
    all.filter_map(change).collect()
}

/// Givens without a solution have a wrong one among these.
fn contradicting(givens: &Grid) -> Vec<usize> {
    match clashing(givens).first() {
        Some(&first) => (0..81).filter(|&it| it == first || clash(givens, first, it)).collect(),
        None => (0..81).filter(|&it| givens[it] != 0).collect(),
    }
}

/// The cells whose digit is repeated in a row, a column or a box.
pub fn clashing(givens: &Grid) -> Vec<usize> {
    (0..81).filter(|&cell| (0..81).any(|other| clash(givens, cell, other))).collect()
}

fn clash(givens: &Grid, one: usize, other: usize) -> bool {
    let houses = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let shares_a_house = houses(one).iter().zip(houses(other)).any(|(&a, b)| a == b);
    one != other && givens[one] != 0 && givens[one] == givens[other] && shares_a_house
}
