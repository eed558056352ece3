//! How likely a cell is to be blank, or to hold each digit as a given or as an entry.

use std::array;

use super::Guess;
use crate::geometry::least_by;

/// Each is by digit, and together they add up to 1. A blank is an entry of 0.
#[derive(Clone, Copy)]
pub struct Odds {
    pub given: [f32; 10],
    pub entry: [f32; 10],
}

impl Odds {
    /// Even so, no digit is ruled out, so that any can be compared with any other.
    pub const BLANK: Self = {
        let mut odds = Self { given: [1e-9; 10], entry: [1e-9; 10] };
        (odds.given[0], odds.entry[0]) = (0.0, 1.0);
        odds
    };

    /// Print is given and handwriting is entered. The network was taught that both are equally
    /// common, but where a grid has little handwriting, a blurred digit is more likely print.
    pub fn of_all(guesses: &[Guess]) -> [Self; 81] {
        let weighted = |writing: f32| array::from_fn(|cell| Self::of(&guesses[cell], writing));
        let mut all: [Self; 81] = weighted(1.0);
        for _ in 0..3 {
            let written: f32 = all.iter().map(|it| it.entry[1..].iter().sum::<f32>()).sum();
            all = weighted(((written + 0.1) / 10.0).min(1.0));
        }
        all
    }

    fn of(guess: &Guess, writing: f32) -> Self {
        // What is taken for no plain cell could hold anything. What seems turned is at least a digit.
        let unknown = (guess.no_cell() + guess.caged()) / 40.0;
        let any_digit = unknown + (1..4).map(|it| guess.turned(it)).sum::<f32>() / 200.0;
        let mut odds = Self { given: [0.0; 10], entry: [guess.blank() + 22.0 * unknown; 10] };
        for digit in 1..=9 {
            odds.given[digit] = guess.printed(digit) + any_digit;
            odds.entry[digit] = (guess.written(digit) + any_digit) * writing;
        }
        let total: f32 = odds.given.iter().chain(&odds.entry).sum();
        Self { given: odds.given.map(|it| it / total), entry: odds.entry.map(|it| it / total) }
    }

    /// Whatever its role. 0 is a blank.
    pub fn of_digit(&self, digit: u8) -> f32 {
        self.given[usize::from(digit)] + self.entry[usize::from(digit)]
    }

    pub fn likeliest_digit(&self) -> u8 {
        least_by(0..=9, |&it| -self.of_digit(it)).unwrap_or(0)
    }

    /// That this is the cell's given, where 0 is none.
    pub fn of_given(&self, digit: u8) -> f32 {
        if digit == 0 { self.entry.iter().sum() } else { self.given[usize::from(digit)] }
    }

    /// That its given is any other. Unlike 1 less `of_given`, it keeps very small odds apart.
    pub fn against(&self, given: u8) -> f32 {
        (0..=9).filter(|&it| it != given).map(|it| self.of_given(it)).sum()
    }

    /// That it is a given, if it holds this digit.
    pub fn as_given(&self, digit: u8) -> f32 {
        self.given[usize::from(digit)] / self.of_digit(digit)
    }

    /// That it holds this digit, if it is no given.
    pub fn without_given(&self, digit: u8) -> f32 {
        self.entry[usize::from(digit)] / self.of_given(0)
    }

    /// Sets how likely its digit is to be a given, whichever it is.
    pub fn set_role(&mut self, as_given: f32) {
        for digit in 1..=9 {
            let either = self.given[digit] + self.entry[digit];
            (self.given[digit], self.entry[digit]) = (either * as_given, either * (1.0 - as_given));
        }
    }
}
