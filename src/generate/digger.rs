//! Takes givens out of a puzzle, and puts them back.

use super::budget::{Budget, UNBOUNDED};
use super::random::Random;
use super::{GenerateError, Request};
use crate::logic::{Level, Rating, rate_up_to};
use crate::model::{Cell, Grid, Symmetry};
use crate::puzzle::Puzzle;

/// A classic puzzle with nothing left to remove always needs a hidden single, which is rated this.
const LOWEST_OF_A_MINIMAL_PUZZLE: u8 = 12;
/// Variants with nothing left to remove are seldom easier than this.
const LOWEST_OF_AN_EXPERT: u8 = 50;
/// A larger grid with nothing left to remove is too hard for a person, and takes too long.
const LARGEST_MINIMAL: usize = 9;
/// Pairs and X-wings: as hard as a large grid gets, unless more is asked for.
const CEILING_OF_A_LARGE_GRID: u8 = 34;
/// How far a large grid may pass the lowest rating asked for.
const HEADROOM: u8 = 22;
/// For each cell, the steps in which a variant's solution must be shown to stay the only one.
const PROOF_STEPS: u64 = 200;
/// Under clues, with no level asked for, a short proof keeps most puzzles within a person's reach.
const SHORT_PROOF_STEPS: u64 = 10;
/// Sums take the solver far more steps before it makes a single guess.
const KILLER_PROOF_STEPS: u64 = 30;
/// The highest rating below those of the chains.
const HIGHEST_WITHOUT_A_CHAIN: u8 = 64;
/// For each cell, the steps that a rating may take. Chains through clues need more.
const RATING_STEPS: u64 = 2000;
const EXTREME_RATING_STEPS: u64 = 6000;

pub struct Digger {
    /// The sets of cells that stay or go together.
    groups: Vec<Vec<Cell>>,
    /// The highest rating that will do.
    ceiling: u8,
    /// Whether the rating has to be watched at each step.
    is_watched: bool,
    /// The rating at which watched digging stops.
    goal: u8,
    proof_steps: u64,
    rating_steps: u64,
}

impl Digger {
    pub fn new(request: &Request) -> Self {
        let (lowest, highest) = (*request.tenths.start(), *request.tenths.end());
        let canvas = request.rules.canvas();
        let area = canvas.cells().count() as u64;
        let mut digger = Self {
            groups: Symmetry::groups(canvas, request.symmetry.as_slice()),
            ceiling: highest,
            is_watched: highest < LOWEST_OF_AN_EXPERT,
            goal: if lowest >= LOWEST_OF_AN_EXPERT { lowest } else { u8::MAX },
            proof_steps: area * PROOF_STEPS,
            rating_steps: area * RATING_STEPS,
        };
        if request.is_classic() {
            digger.is_watched = highest < LOWEST_OF_A_MINIMAL_PUZZLE;
            (digger.proof_steps, digger.rating_steps) = (UNBOUNDED, UNBOUNDED);
        } else if request.has_clues() && request.takes_any_rating() {
            let has_cages = request.fresh_cages || request.rules.settings().get("cages").is_some();
            digger.proof_steps =
                area * if has_cages { KILLER_PROOF_STEPS } else { SHORT_PROOF_STEPS };
            digger.ceiling = HIGHEST_WITHOUT_A_CHAIN;
        } else if request.rules.size().side() > LARGEST_MINIMAL {
            digger.is_watched = true;
            digger.ceiling = highest.min(CEILING_OF_A_LARGE_GRID.max(lowest + HEADROOM));
        } else if request.has_clues() {
            // With nothing left to remove, such a puzzle is often beyond any level.
            digger.is_watched = true;
            if Level::of(lowest) == Level::Extreme {
                digger.rating_steps = area * EXTREME_RATING_STEPS;
            }
        }
        digger
    }

    /// Removes groups in random order while one solution is left. A group that is needed once stays
    /// needed, so one round leaves none that could go.
    pub fn dig(
        &mut self,
        puzzle: &mut Puzzle,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Result<(), GenerateError> {
        random.shuffle(&mut self.groups);
        for group in &self.groups {
            if puzzle.givens().get(group[0]).is_none()
                || budget.attempt(self.proof_steps, |it| it.is_needed(puzzle, group))?
                    != Some(false)
            {
                continue;
            }
            let before = self.is_watched.then(|| *puzzle.givens());
            group.iter().for_each(|&cell| puzzle.set_given(cell, None));
            if let Some(before) = before {
                match self.rate(puzzle, budget)? {
                    None => *puzzle.givens_mut() = before,
                    Some(rating) if rating.tenths >= self.goal => break,
                    Some(_) => {}
                }
            }
        }
        Ok(())
    }

    /// The rating, unless the puzzle is too hard.
    pub fn rate(
        &self,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Rating>, GenerateError> {
        self.rate_up_to(self.ceiling, puzzle, budget)
    }

    pub fn rate_up_to(
        &self,
        ceiling: u8,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Rating>, GenerateError> {
        Ok(budget.attempt(self.rating_steps, |it| rate_up_to(it, puzzle, ceiling))?.flatten())
    }

    /// Puts some groups back at random.
    pub fn refill(
        &mut self,
        givens: &mut Grid,
        solution: &Grid,
        count: usize,
        random: &mut Random,
    ) {
        random.shuffle(&mut self.groups);
        let before = *givens;
        let blank = self.groups.iter().filter(|group| before.get(group[0]).is_none());
        blank.take(count).flatten().for_each(|&cell| givens.set(cell, solution.get(cell)));
    }
}
