//! What the network makes of a cell.

use std::array;

// The classes, as training/cells.py numbers them. A digit or a number of turns is added.
const BLANK: usize = 0;
const PRINTED: usize = 0;
const WRITTEN: usize = 9;
const TURNED: usize = 18;
const NO_CELL: usize = 22;
const CAGED: usize = 23;
const CLASSES: usize = 24;

/// The probability of each class.
#[derive(Clone, Copy)]
pub struct Guess([f32; CLASSES]);

impl Guess {
    pub fn from_scores(scores: &[f32]) -> Self {
        let best = scores[..CLASSES].iter().copied().fold(f32::MIN, f32::max);
        // No class is ever ruled out, so that any of them can be compared with any other.
        let odds: [f32; CLASSES] = array::from_fn(|class| (scores[class] - best).max(-40.0).exp());
        let total: f32 = odds.iter().sum();
        Self(odds.map(|it| it / total))
    }

    pub fn mean(guesses: &[Self]) -> Self {
        let sum = |class: usize| guesses.iter().map(|it| it.0[class]).sum::<f32>();
        Self(array::from_fn(|class| sum(class) / guesses.len() as f32))
    }

    /// Of its likeliest reading as a blank or an upright digit.
    pub fn sureness(&self) -> f32 {
        self.0[..=TURNED].iter().copied().fold(0.0, f32::max)
    }

    /// Empty, or with notes alone.
    pub fn blank(&self) -> f32 {
        self.0[BLANK]
    }

    pub fn printed(&self, digit: usize) -> f32 {
        self.0[PRINTED + digit]
    }

    pub fn written(&self, digit: usize) -> f32 {
        self.0[WRITTEN + digit]
    }

    /// Any digit that is turned clockwise by so many quarters, from 0 to 3.
    pub fn turned(&self, quarters: usize) -> f32 {
        if quarters == 0 { self.0[1..=TURNED].iter().sum() } else { self.0[TURNED + quarters] }
    }

    /// Text, or parts of several cells.
    pub fn no_cell(&self) -> f32 {
        self.0[NO_CELL]
    }

    /// A cell of a Killer.
    pub fn caged(&self) -> f32 {
        self.0[CAGED]
    }
}
