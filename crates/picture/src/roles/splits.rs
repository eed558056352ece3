//! The ways to divide digits by one of their looks.

use super::FEWEST_GIVENS;
use super::board::{Board, Cells};
use super::looks::{Look, tint};

/// How many times the gap between two sides must be the spread of the tighter one.
const CLEAR: f32 = 2.0;
const NEARLY_CLEAR: f32 = 1.2;
const WORTH_A_THOUGHT: f32 = 0.3;

/// A look as a number, and the spread that it has among digits that are meant to be alike.
type Measure = (fn(&Look) -> f32, f32);

const ON_A_SCREEN: [Measure; 6] = [
    (|it| tint(it.ink)[0], 4.0),
    (|it| tint(it.ink)[1], 4.0),
    (|it| tint(it.ink)[2], 4.0),
    (Look::colourfulness, 4.0),
    (|it| it.ink.iter().sum::<f32>() / 3.0, 7.0),
    (|it| it.weight.ln(), 0.03),
];

/// Light and shade change an ink by more than apps do, but not its tint.
const IN_A_PHOTO: [Measure; 3] = [
    (|it| tint(it.ink)[0] - tint(it.ground)[0], 5.0),
    (|it| tint(it.ink)[1] - tint(it.ground)[1], 5.0),
    (|it| tint(it.ink)[2] - tint(it.ground)[2], 5.0),
];

pub struct Split {
    /// They are alike, and are enough for a puzzle.
    pub inside: Cells,
    pub outside: Cells,
    pub clarity: f32,
}

impl Split {
    pub fn is_clear(&self) -> bool {
        self.clarity >= CLEAR
    }

    pub fn is_nearly_clear(&self) -> bool {
        self.clarity >= NEARLY_CLEAR
    }
}

pub fn of(board: &Board, cells: &Cells) -> Vec<Split> {
    let measures: &[Measure] = if board.is_screen { &ON_A_SCREEN } else { &IN_A_PHOTO };
    let mut splits = Vec::from_iter(board.is_screen.then(|| by_ground(board, cells)));
    for (measure, noise) in measures {
        for sign in [1.0, -1.0] {
            let value = |cell: usize| (cell, sign * measure(&board.looks[cell]));
            splits.extend(at_gaps(cells.iter().copied().map(value).collect(), *noise));
        }
    }
    let is_enough = |it: &Split| it.inside.len() + board.hidden.len() >= FEWEST_GIVENS;
    // In a photo, a stain or a shadow may tint a digit or two.
    let fewest_outside = if board.is_screen { 1 } else { 3 };
    splits.retain(|it| is_enough(it) && it.outside.len() >= fewest_outside);
    splits
}

/// The low values are inside.
fn at_gaps(mut values: Vec<(usize, f32)>, noise: f32) -> Vec<Split> {
    values.sort_by(|a, b| a.1.total_cmp(&b.1));
    let split = |at: usize| {
        let (inside, outside) = values.split_at(at);
        let is_a_group = outside.len() >= FEWEST_GIVENS / 2;
        let tightest = variance(inside).min(if is_a_group { variance(outside) } else { f32::MAX });
        let clarity = (outside[0].1 - inside[at - 1].1) / (tightest + noise * noise).sqrt();
        let [inside, outside] = [inside, outside].map(|side| side.iter().map(|it| it.0).collect());
        (clarity >= WORTH_A_THOUGHT).then_some(Split { inside, outside, clarity })
    };
    (1..values.len()).filter_map(split).collect()
}

fn variance(values: &[(usize, f32)]) -> f32 {
    let mean = values.iter().map(|it| it.1).sum::<f32>() / values.len() as f32;
    values.iter().map(|it| (it.1 - mean).powi(2)).sum::<f32>() / values.len() as f32
}

fn by_ground(board: &Board, cells: &Cells) -> Split {
    let (inside, outside) = cells.iter().partition(|&&cell| board.is_shaded(cell));
    Split { inside, outside, clarity: CLEAR }
}
