//! Chance does not lead to an X-Cycle, because a simpler technique sees every short one first. So a
//! long loop is laid out, and the false notes that would spoil it are struck.

use ninefold::generate::{Request, generate};
use ninefold::logic::{Level, Placement, Position, Technique, steps};
use ninefold::{Cell, Digit, Grid, Puzzle, Size, Solver};
use rand_xoshiro::Xoshiro128PlusPlus as Random;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const STRONG_LINKS: usize = 5;
const WALKS: usize = 200_000;
/// With fewer, the struck notes nearly always leave a single.
const FEWEST_PLACES: usize = 26;

pub fn with_a_loop(solver: &mut Solver, seed: u32) -> Option<Puzzle> {
    let made = generate(solver, &Request::new(seed).level(Level::Extreme).symmetry(None)).ok()?;
    let start = Position::from(&made.puzzle);
    let mut stuck = start.clone();
    while let Some(next) = after_a_simpler_step(solver, &stuck) {
        stuck = next;
    }
    let (notes, filled) = (stuck.candidates(), stuck.filled());
    let random = &mut Random::seed_from_u64(seed.into());
    for digit in Size::CLASSIC.digits().iter() {
        let is_open = |it: &Cell| filled.get(*it).is_none() && notes[it.index()].contains(digit);
        let places = Vec::from_iter(Size::CLASSIC.cells().filter(is_open));
        for _ in (0..WALKS).take_while(|_| places.len() >= FEWEST_PLACES) {
            let Some(spoilers) = walk(&places, &made.solution, digit, random) else { continue };
            if leads_to_the_loop(solver, stuck.after(&[], &spoilers).ok()?) {
                return Some(made.puzzle.with_candidates(start.after(&[], &spoilers).ok()?.marks));
            }
        }
    }
    None
}

/// Goes at random from a true place of the digit to a false one, on to a true one, and so forth. If
/// that closes, these are the notes that keep the links from true to false from being strong.
fn walk(
    places: &[Cell],
    solution: &Grid,
    digit: Digit,
    random: &mut Random,
) -> Option<Vec<Placement>> {
    let is_true = |cell: &Cell| solution.get(*cell) == Some(digit);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let (mut path, mut spoilers) = (vec![places[below(places.len())]], Vec::new());
    for link in 0..2 * STRONG_LINKS {
        let (here, kind, is_strong) = (path[link], below(3), link % 2 == 0);
        let is_beside = |it: &Cell| *it != here && houses_of(*it)[kind] == houses_of(here)[kind];
        let mut others = Vec::from_iter(places.iter().copied().filter(is_beside));
        others.retain(|it| is_strong || is_true(it));
        if others.is_empty() || is_true(&here) != is_strong || path[..link].contains(&here) {
            return None;
        }
        path.push(others.swap_remove(below(others.len())));
        spoilers.extend(others.into_iter().map(|cell| Placement { cell, digit }));
    }
    let is_whole = spoilers.iter().all(|it| !path.contains(&it.cell));
    (is_whole && path.first() == path.last()).then_some(spoilers)
}

fn houses_of(cell: Cell) -> [usize; 3] {
    let (row, column) = (cell.index() / 9, cell.index() % 9);
    [row, column, row / 3 * 3 + column / 3]
}

/// Whether an X-Cycle outlasts the simpler steps.
fn leads_to_the_loop(solver: &mut Solver, mut position: Position) -> bool {
    while steps(solver, &position, Some(&[Technique::XCycle]), 1).is_ok_and(|it| !it.is_empty()) {
        let Some(next) = after_a_simpler_step(solver, &position) else { return true };
        position = next;
    }
    false
}

fn after_a_simpler_step(solver: &mut Solver, position: &Position) -> Option<Position> {
    let mut simpler = Technique::ALL.to_vec();
    simpler.retain(|it| it.tenths() < Technique::XCycle.tenths());
    let step = steps(solver, position, Some(&simpler), 1).ok()?.pop()?;
    position.after(&step.place, &step.eliminate).ok()
}
