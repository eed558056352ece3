//! Chance does not lead to an X-Cycle, because a simpler technique sees every short one first. So a
//! long loop is laid out, and the false notes that would spoil it are struck.

use ninefold::logic::{Placement, Position, Technique, steps};
use ninefold::{Cell, Count, Digit, Grid, Puzzle, Size, Solver};
use rand_xoshiro::Xoshiro128PlusPlus as Random;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// One of the hardest puzzles known. In any that the generator makes, the struck notes leave a single.
const OPEN_GRID: &[u8] =
    b"100006080000700100009000004000000050018005000500360000605008030800003010000020008";
const STRONG_LINKS: usize = 5;
const WALKS: usize = 200_000;

pub fn with_a_loop(solver: &mut Solver, seed: u32) -> Option<Puzzle> {
    let digits = Vec::from_iter(OPEN_GRID.iter().map(|symbol| symbol - b'0'));
    let puzzle = Puzzle::from(Grid::from_bytes(&digits).ok()?);
    let Count::Unique(solution) = solver.check(&puzzle).ok()? else { return None };
    let (start, random) = (Position::from(&puzzle), &mut Random::seed_from_u64(seed.into()));
    let digit = Digit::new((seed % 9) as u8 + 1)?;
    let mut notes = notes_of(&start);
    let places = Vec::from_iter(notes.iter().filter(|it| it.digit == digit).map(|it| it.cell));
    let mut position = (0..WALKS).find_map(|_| {
        let position = start.after(&[], &walk(&places, &solution, digit, random)?).ok()?;
        leads_to_the_loop(solver, position.clone()).then_some(position)
    })?;
    // A learner could not finish that, so every false note goes that the loop can spare.
    notes.retain(|it| it.digit != digit && solution.get(it.cell) != Some(it.digit));
    for note in notes {
        let easier = position.after(&[], &[note]).ok()?;
        if leads_to_the_loop(solver, easier.clone()) {
            position = easier;
        }
    }
    Some(puzzle.with_candidates(position.marks))
}

fn notes_of(position: &Position) -> Vec<Placement> {
    let (notes, filled) = (position.candidates(), position.filled());
    let open = Size::CLASSIC.cells().filter(|&cell| filled.get(cell).is_none());
    open.flat_map(|cell| notes[cell.index()].iter().map(move |digit| Placement { cell, digit }))
        .collect()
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
