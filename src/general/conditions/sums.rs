//! Chooses how each sum is stated.

use super::at_most::AtMost;
use super::digit_sets::DigitSets;
use super::related::Related;
use crate::general::Problem;

/// A sum of different digits that has more ways than this is bounded, not listed.
const MOST_SETS: usize = 64;

/// Different cells, each times its weight, add up to the total.
pub struct Equation {
    pub terms: Vec<(u16, i32)>,
    pub total: i32,
}

pub fn add_equations(problem: &mut Problem, equations: &[Equation]) {
    equations.iter().for_each(|equation| add_equation(problem, equation));
}

fn add_equation(problem: &mut Problem, &Equation { ref terms, total }: &Equation) {
    let cells: Vec<_> = terms.iter().map(|term| term.0).collect();
    let differs =
        |place: usize| cells[..place].iter().all(|&it| problem.are_peers(it, cells[place]));
    let is_cage = terms.iter().all(|term| term.1 == 1) && (0..cells.len()).all(differs);
    let mut sets = Vec::new();
    if is_cage && list_sets(problem.size() as i32, cells.len() as i32, total, 0, &mut sets) {
        problem.add(DigitSets::new(problem, cells, sets));
    } else if let [(first, a), (second, b)] = terms[..] {
        let size = problem.size() as i32;
        let fits = |x: usize, y: &i32| a * (x as i32 + 1) + b * (y + 1) == total;
        let after = |x| (0..size).find(|y| fits(x, y)).map_or(0, |y| 1 << y);
        problem.add(Related::with(problem, [first, second], &after));
    } else {
        let negated: Vec<_> = terms.iter().map(|&(cell, weight)| (cell, -weight)).collect();
        problem.add(AtMost::new(problem, terms, total));
        problem.add(AtMost::new(problem, &negated, -total));
    }
}

/// Lists the ways to add `count` different digits up to `largest` to those `chosen`, so that they
/// make `total`. It returns `false` if they are too many.
fn list_sets(largest: i32, count: i32, total: i32, chosen: u32, sets: &mut Vec<u32>) -> bool {
    let (least, most) = (count * (count + 1) / 2, count * (2 * largest - count + 1) / 2);
    if count > largest || total < least || total > most {
        return true;
    }
    if count == 0 {
        sets.push(chosen);
        return sets.len() <= MOST_SETS;
    }
    list_sets(largest - 1, count - 1, total - largest, chosen | 1 << (largest - 1), sets)
        && list_sets(largest - 1, count, total, chosen, sets)
}
