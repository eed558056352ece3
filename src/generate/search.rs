//! Makes a solution and its rules, and then tries puzzles until one has the rating asked for.

use super::budget::Budget;
use super::digger::Digger;
use super::filling::full_grid;
use super::jigsaw::jigsaw;
use super::killer::{with_fresh_cages, with_sums};
use super::random::Random;
use super::{GenerateError, Request};
use crate::logic::{Position, Rating};
use crate::model::Grid;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::{Count, Solver};

/// The work after which a search gives up, so that no request runs for ever.
const MOST_CLASSIC_STEPS: u64 = 30_000_000;
const MOST_VARIANT_STEPS: u64 = 8_000_000;
const FEWEST_STEPS: u64 = 400_000;
/// A walk that has come no nearer for this many puzzles starts again from a new grid.
const PATIENCE: u32 = 30;
const GROUPS_PUT_BACK: usize = 3;
/// How many sets of sums are tried, for one that needs no givens.
const MOST_SETS_OF_SUMS: u32 = 300;
/// Some solutions suit hardly any cages.
const CUTS_PER_SOLUTION: u32 = 10;
/// Cages that take the solver longer without givens would be too hard for a person.
const BARE_STEPS_PER_CELL: u64 = 250;
/// Above this size, they nearly always do.
const LARGEST_WITHOUT_GIVENS: usize = 9;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// The givens, and the rules with any new regions, cages and sums.
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Grid,
    /// Its rating, if its rules have any.
    pub rating: Option<Rating>,
    /// If a [technique](Request::technique) was asked for, the position whose hint is of it.
    pub position: Option<Position>,
}

/// For a request that has passed its check, and names no technique.
pub fn make_puzzle(solver: &mut Solver, request: &Request) -> Result<Generated, GenerateError> {
    // A small grid has few puzzles to meet, so there is no point in looking for long.
    let steps =
        ((request.rules.size().area() as u64).pow(3) * 32).clamp(FEWEST_STEPS, MOST_VARIANT_STEPS);
    let steps = if request.is_classic() { MOST_CLASSIC_STEPS } else { steps };
    let mut search = Search {
        request,
        random: Random::new(request.seed),
        budget: Budget::new(solver, steps),
        digger: Digger::new(request),
    };
    if request.can_be_rated() { search.rated() } else { search.unrated() }
}

struct Search<'a> {
    request: &'a Request,
    random: Random,
    budget: Budget<'a>,
    digger: Digger,
}

impl Search<'_> {
    fn rated(&mut self) -> Result<Generated, GenerateError> {
        let mut start = self.solution()?;
        loop {
            if let Some(generated) = self.walk(start.0, start.1)? {
                return Ok(generated);
            }
            start = match self.solution() {
                Err(GenerateError::NoGrid) => return Err(GenerateError::GaveUp),
                start => start?,
            };
        }
    }

    /// Tries cages and sums that may need no givens, and digs if it meets none.
    fn unrated(&mut self) -> Result<Generated, GenerateError> {
        let (mut base, mut solution) = self.solution()?;
        let (size, is_killer) = (base.size(), self.request.fresh_cages);
        let mut tries = 0;
        loop {
            let rules = match is_killer {
                true => with_fresh_cages(&base, &solution, &mut self.random)?,
                false => with_sums(&base, &solution)?,
            };
            let is_settled = rules == base || size.side() > LARGEST_WITHOUT_GIVENS;
            let mut puzzle = Puzzle::new(Grid::empty(size), rules);
            let steps = size.area() as u64 * BARE_STEPS_PER_CELL;
            self.budget.charge(size.area())?;
            let count = self.budget.attempt(steps, |solver| solver.check(&puzzle))?;
            tries += 1;
            if !matches!(count, Some(Count::Unique(_))) {
                if !is_settled && tries < MOST_SETS_OF_SUMS && self.budget.is_ample() {
                    if !is_killer || tries % CUTS_PER_SOLUTION == 0 {
                        (base, solution) = self.solution()?;
                    }
                    continue;
                }
                *puzzle.givens_mut() = solution;
                self.digger.dig(&mut puzzle, &mut self.random, &mut self.budget)?;
            }
            return Ok(Generated { puzzle, solution, rating: None, position: None });
        }
    }

    fn solution(&mut self) -> Result<(Rules, Grid), GenerateError> {
        let Self { request: Request { rules, fresh_regions, .. }, random, budget, .. } = self;
        match fresh_regions {
            true => jigsaw(rules, random, budget),
            false => Ok((rules.clone(), full_grid(rules, random, budget)?)),
        }
    }

    /// Similar puzzles have similar ratings. So from one that is too easy, this puts a few givens
    /// back, digs again, and moves on whenever that is no step down.
    fn walk(&mut self, rules: Rules, solution: Grid) -> Result<Option<Generated>, GenerateError> {
        let Self { request, random, budget, digger } = self;
        let mut puzzle = Puzzle::new(solution, rules);
        let (mut current, mut height) = (solution, 0);
        let mut patience = 1;
        while patience > 0 && !budget.is_spent() {
            patience -= 1;
            *puzzle.givens_mut() = current;
            digger.refill(puzzle.givens_mut(), &solution, GROUPS_PUT_BACK, random);
            digger.dig(&mut puzzle, random, budget)?;
            if *puzzle.givens() == current {
                continue;
            }
            let Some(rating) = digger.rate(&puzzle, budget)? else { continue };
            if request.tenths.contains(&rating.tenths) {
                return Ok(Some(Generated {
                    puzzle,
                    solution,
                    rating: Some(rating),
                    position: None,
                }));
            }
            if rating.tenths > height {
                patience = PATIENCE;
            }
            if rating.tenths >= height {
                (current, height) = (*puzzle.givens(), rating.tenths);
            }
        }
        Ok(None)
    }
}
