//! Puzzles with cages, lines or other clues, which have givens only if they need them.

use super::GenerateError;
use super::killer::{with_fresh_cages, with_sums};
use super::search::{Generated, Search};
use crate::logic::Level;
use crate::model::Grid;
use crate::puzzle::Puzzle;
use crate::rules::Rules;
use crate::solve::Count;

/// How many sets of sums are tried, for one that needs no givens.
const MOST_SETS_OF_SUMS: u32 = 300;
/// Some solutions suit hardly any cages.
const CUTS_PER_SOLUTION: u32 = 10;
/// Cages that take the solver longer without givens would be too hard for a person.
const BARE_STEPS_PER_CELL: u64 = 250;
/// Above this size, they nearly always do.
const LARGEST_WITHOUT_GIVENS: usize = 9;
/// A Killer that is rated lower has too few ways to start, unless it has givens.
const LOWEST_WITHOUT_GIVENS: u8 = 17;

/// Tries cages and sums that may need no givens, and digs if it meets none.
pub fn with_clues(search: &mut Search) -> Result<Generated, GenerateError> {
    let request = search.request;
    let (mut base, mut solution) = search.solution()?;
    let may_be_bare = base.size().side() <= LARGEST_WITHOUT_GIVENS
        && *request.tenths.end() >= LOWEST_WITHOUT_GIVENS;
    let (mut tries, mut is_worth_waiting) = (0, false);
    loop {
        let rules = match request.fresh_cages {
            true => with_fresh_cages(&base, &solution, &request.tenths, &mut search.random)?,
            false => with_sums(&base, &solution)?,
        };
        let is_settled = rules == base;
        let bare = Puzzle::new(Grid::empty(rules.size()), rules.clone());
        if is_unique(search, &bare)? {
            if let Some(generated) = if_it_will_do(search, bare, solution, is_settled)? {
                return Ok(generated);
            }
            // Givens would only make it easier, and so are no way to a hard puzzle.
            is_worth_waiting = Level::of(*request.tenths.start()) >= Level::Hard;
        }
        tries += 1;
        let is_early = tries < MOST_SETS_OF_SUMS && search.budget.is_ample();
        let needs_givens = is_settled || !may_be_bare || !(is_early || is_worth_waiting);
        if needs_givens && request.takes_any_rating() {
            return within_reach(search, rules, solution);
        }
        if needs_givens && let Some(generated) = search.walk(rules, solution)? {
            return Ok(generated);
        }
        if needs_givens || !request.fresh_cages || tries % CUTS_PER_SOLUTION == 0 {
            (base, solution) = search.next_solution()?;
        }
    }
}

/// Whether a short search shows that there is just one solution.
fn is_unique(search: &mut Search, puzzle: &Puzzle) -> Result<bool, GenerateError> {
    let area = puzzle.size().area();
    search.budget.charge(area)?;
    let count = search.budget.attempt(area as u64 * BARE_STEPS_PER_CELL, |it| it.check(puzzle))?;
    Ok(matches!(count, Some(Count::Unique(_))))
}

/// A puzzle that is all the caller's own comes back as it is, unless a rating was asked for.
fn if_it_will_do(
    Search { request, budget, digger, .. }: &mut Search,
    puzzle: Puzzle,
    solution: Grid,
    is_own: bool,
) -> Result<Option<Generated>, GenerateError> {
    let is_kept = is_own && request.takes_any_rating();
    let rating = match is_kept {
        true => digger.rate_up_to(u8::MAX, &puzzle, budget)?,
        false => digger.rate(&puzzle, budget)?,
    };
    let will_do = is_kept || rating.is_some_and(|it| request.tenths.contains(&it.tenths));
    Ok(will_do.then_some(Generated { puzzle, solution, rating, position: None }))
}

/// Digs, and then puts givens back until the puzzle is not too hard. That takes far fewer ratings
/// than watching each given go.
fn within_reach(
    Search { random, budget, digger, .. }: &mut Search,
    rules: Rules,
    solution: Grid,
) -> Result<Generated, GenerateError> {
    let mut puzzle = Puzzle::new(solution, rules);
    digger.dig(&mut puzzle, random, budget)?;
    let mut groups = 1;
    loop {
        let rating = digger.rate(&puzzle, budget)?;
        if rating.is_some() || *puzzle.givens() == solution {
            return Ok(Generated { puzzle, solution, rating, position: None });
        }
        digger.refill(puzzle.givens_mut(), &solution, groups, random);
        groups += 1;
    }
}
