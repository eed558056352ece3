//! Sum limits: a digit that is too large or too small for the other cells to make up the rest.

use super::arithmetic::{formula, value, working};
use super::cage::introduce_sum;
use super::prelude::*;
use crate::rules::Demand;

/// Finding the limits takes time by the cube of the blanks, so longer sums are left to the fillings.
const MOST_BLANKS: usize = 30;

/// Blanks that, each times its weight, add up to a total.
#[derive(PartialEq, Eq, Hash)]
pub struct Sum {
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

/// How far one cell of a sum can go.
pub struct Limit {
    cell: Cell,
    is_upper: bool,
    /// What each of the other cells adds, when they leave this one the most room.
    others: Vec<i32>,
    lost: DigitSet,
}

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    for clue in &board.layout.clues {
        for constraint in board.layout.constraints_of(clue) {
            let Demand::Sum { weights, total } = &constraint.demand else { continue };
            let terms = constraint.cells.iter().copied().zip(weights.iter().copied());
            let sum = Sum::left_of(board, terms, *total);
            findings.charge(sum.terms.len())?;
            let limits = sum.limits(board);
            findings.offer(sum.deduction(board, &limits, Technique::SumBounds), &|| {
                let mut lesson = Lesson::default();
                match clue.sum {
                    Some(_) => introduce_sum(&mut lesson, board, clue),
                    None => lesson.state(clue),
                }
                lesson.mark_placed(board, &constraint.cells);
                sum.teach(&mut lesson, board, &limits);
                lesson
            })?;
        }
    }
    Ok(())
}

impl Sum {
    /// What the filled cells leave of a sum.
    fn left_of(board: &Board, terms: impl Iterator<Item = (Cell, i32)>, total: i32) -> Self {
        let mut sum = Self { terms: Vec::new(), total };
        for (cell, weight) in terms {
            match board.grid.get(cell) {
                Some(digit) => sum.total -= weight * value(digit),
                None => sum.terms.push((cell, weight)),
            }
        }
        sum
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|term| term.0).collect()
    }

    /// Those that remove something.
    pub fn limits(&self, board: &Board) -> Vec<Limit> {
        let mut limits = Vec::new();
        let is_usable = (2..=MOST_BLANKS).contains(&self.terms.len())
            && self.terms.iter().all(|term| !board.candidates(term.0).is_empty());
        for &(cell, weight) in self.terms.iter().filter(|_| is_usable) {
            for is_upper in [true, false] {
                let others = self.extremes(board, cell, is_upper == (weight > 0));
                let room = (self.total - others.iter().sum::<i32>()) * weight.signum();
                let is_lost = |&digit: &Digit| match is_upper {
                    true => weight.abs() * value(digit) > room,
                    false => weight.abs() * value(digit) < room,
                };
                let lost: DigitSet = board.candidates(cell).iter().filter(is_lost).collect();
                if !lost.is_empty() {
                    limits.push(Limit { cell, is_upper, others, lost });
                }
            }
        }
        limits
    }

    /// The least, or the most, that each cell but one adds. Cells that see each other differ.
    fn extremes(&self, board: &Board, but: Cell, are_least: bool) -> Vec<i32> {
        let mut left = Vec::from_iter(self.terms.iter().copied().filter(|term| term.0 != but));
        let (mut parts, mut apart) = (Vec::with_capacity(left.len()), Vec::new());
        while let Some(&(_, weight)) = left.first() {
            apart.clear();
            left.retain(|&(cell, own)| {
                let joins = own == weight && apart.iter().all(|&it| board.layout.sees(it, cell));
                apart.extend(joins.then_some(cell));
                !joins
            });
            let start = parts.len();
            push_extreme_digits(&mut parts, board, &apart, are_least == (weight > 0));
            parts[start..].iter_mut().for_each(|part| *part *= weight);
        }
        parts
    }

    pub fn deduction(&self, board: &Board, limits: &[Limit], technique: Technique) -> Deduction {
        let mut removals = Removals::default();
        limits.iter().for_each(|limit| removals.add_at(board, limit.lost, limit.cell));
        Deduction::removing(technique, &self.cells(), removals)
    }

    pub fn teach(&self, lesson: &mut Lesson, board: &Board, limits: &[Limit]) {
        let is_plain = self.terms.iter().all(|term| term.1 == 1);
        for (index, limit) in limits.iter().enumerate() {
            let is_alike =
                |it: &&Limit| (it.is_upper, &it.others) == (limit.is_upper, &limit.others);
            if !is_plain {
                self.teach_formula(lesson, limit);
            } else if !limits[..index].iter().any(|it| is_alike(&it)) {
                let cells: CellSet = limits.iter().filter(is_alike).map(|it| it.cell).collect();
                self.teach_plain(lesson, limit, &cells);
            }
        }
        lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &self.cells());
    }

    fn teach_plain(&self, lesson: &mut Lesson, limit: &Limit, cells: &CellSet) {
        let id = if limit.is_upper { "limit-others-least" } else { "limit-others-most" };
        let (count, others) = (limit.others.len(), working(limit.others.iter().copied()));
        let left = working([self.total, -limit.others.iter().sum::<i32>()]);
        say!(lesson, id, count, cells = any(cells), others, left);
    }

    fn teach_formula(&self, lesson: &mut Lesson, limit: &Limit) {
        let (own, others): (Vec<_>, Vec<_>) = self.terms.iter().partition(|it| it.0 == limit.cell);
        let (cell, weight): (Cell, i32) = own[0];
        let sign = weight.signum();
        let others = others.iter().map(|(cell, by): &(Cell, i32)| (-sign * by, cell.to_string()));
        let constant =
            (self.total != 0).then(|| (sign * self.total.signum(), self.total.abs().to_string()));
        let numbers = limit.others.iter().map(|part| -sign * part).chain([sign * self.total]);
        let id = if limit.is_upper { "limit-formula-most" } else { "limit-formula-least" };
        let (cell, equal) = (formula([(weight.abs(), cell)]), formula(others.chain(constant)));
        say!(lesson, id, cell, formula = equal, working = working(numbers));
    }
}

/// Different digits that add up to no more, or no less, than any that the cells can take.
fn push_extreme_digits(out: &mut Vec<i32>, board: &Board, cells: &[Cell], are_low: bool) {
    // The highest digits are the lowest of the mirror image.
    let facing =
        |digits: DigitSet| if are_low { digits.bits() } else { digits.bits().reverse_bits() };
    let start = out.len();
    let mut offered = 0;
    for &cell in cells {
        offered |= facing(board.candidates(cell));
        out.push(facing(board.candidates(cell)).trailing_zeros() as i32);
    }
    out[start..].sort_unstable();
    for first in &mut out[start..] {
        let bit = ones(offered >> *first << *first).next().map_or(*first, |bit| bit as i32);
        offered &= !(1 << bit);
        *first = if are_low { bit + 1 } else { u32::BITS as i32 - bit };
    }
}
