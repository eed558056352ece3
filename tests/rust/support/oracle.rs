//! The naive oracle and the seeded puzzles that the integration tests share.

use ninefold::Size;
use std::path::PathBuf;

use ninefold::{Backend, Cell, Digit, Grid, Puzzle, Rules, Solver};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub const HARD: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
pub const HARD_SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub fn bytes(grid: &Grid) -> [u8; 81] {
    grid.as_bytes().try_into().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..Config::default() }
}

pub fn every_solver() -> impl Iterator<Item = (&'static str, Solver)> {
    Backend::available().into_iter().map(|backend| (backend.name(), Solver::with_backend(backend)))
}

/// A file of the public puzzle sets. A test that calls this is marked `ignore`, and `npm test`
/// includes those when it has the sets.
pub fn corpus(path: &str) -> String {
    let folder = std::env::var_os("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the sets");
    std::fs::read_to_string(PathBuf::from(folder).join(path)).unwrap()
}

fn fits(cells: &[u8], cell: usize, digit: u8) -> bool {
    let (row, column) = (cell / 9, cell % 9);
    let corner = row / 3 * 27 + column / 3 * 3;
    (0..9)
        .flat_map(|i| [row * 9 + i, i * 9 + column, corner + i / 3 * 9 + i % 3])
        .all(|peer| peer == cell || cells[peer] != digit)
}

fn has_no_clash(cells: &[u8]) -> bool {
    (0..81).all(|cell| cells[cell] == 0 || fits(cells, cell, cells[cell]))
}

pub fn is_solution(givens: &Grid, solution: &Grid) -> bool {
    solution.filled().count() == 81
        && has_no_clash(solution.as_bytes())
        && givens.filled().all(|(cell, digit)| solution.get(cell) == Some(digit))
}

/// Textbook backtracking: the first `limit` solutions, in reading order.
pub fn oracle(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    fn fill(puzzle: &Puzzle, cells: &mut [u8; 81], found: &mut Vec<Grid>, limit: usize) {
        let Some(cell) = cells.iter().position(|&value| value == 0) else {
            return found.push(Grid::from_bytes(cells).unwrap());
        };
        for digit in puzzle.allowed(Size::CLASSIC.cell(cell).unwrap()).iter() {
            if found.len() < limit && fits(cells, cell, digit.get()) {
                cells[cell] = digit.get();
                fill(puzzle, cells, found, limit);
                cells[cell] = 0;
            }
        }
    }
    let (mut cells, mut found) = (bytes(puzzle.givens()), Vec::new());
    if has_no_clash(&cells) {
        fill(puzzle, &mut cells, &mut found, limit);
    }
    found
}

/// The oracle for a handful of givens, which textbook backtracking takes hours to refute. It fills
/// the cell, or places the digit in the house, that has the fewest choices.
pub fn is_solvable(givens: &Grid) -> bool {
    fn fill(cells: &mut [u8; 81], needs: &[Vec<(usize, u8)>]) -> bool {
        // Bit d is set where digit d fits or already stands.
        let mut open = [0_u16; 81];
        for (cell, open) in open.iter_mut().enumerate() {
            let can_hold =
                |&digit: &u8| cells[cell] == digit || cells[cell] == 0 && fits(cells, cell, digit);
            (1..=9).filter(can_hold).for_each(|digit| *open |= 1 << digit);
        }
        let is_open = |&(cell, digit): &(usize, u8)| open[cell] >> digit & 1 == 1;
        let unmet = needs.iter().filter(|need| need.iter().all(|&(at, digit)| cells[at] != digit));
        let Some(fewest) = unmet.min_by_key(|need| need.iter().filter(|it| is_open(it)).count())
        else {
            return true;
        };
        fewest.iter().copied().filter(is_open).any(|(cell, digit)| {
            let mut next = *cells;
            next[cell] = digit;
            fill(&mut next, needs)
        })
    }
    let rules = Rules::plain(Size::CLASSIC);
    let in_house = |cells: &[Cell], digit| cells.iter().map(|cell| (cell.index(), digit)).collect();
    let houses = rules.houses().iter();
    let digits = houses.flat_map(|(_, cells)| (1..=9).map(move |digit| in_house(cells, digit)));
    let cells = (0..81).map(|cell| (1..=9).map(|digit| (cell, digit)).collect());
    let needs: Vec<_> = digits.chain(cells).collect();
    has_no_clash(givens.as_bytes()) && fill(&mut bytes(givens), &needs)
}

fn permutation(length: usize) -> impl Strategy<Value = Vec<usize>> {
    Just((0..length).collect::<Vec<_>>()).prop_shuffle()
}

fn lines() -> impl Strategy<Value = Vec<usize>> {
    (permutation(3), [permutation(3), permutation(3), permutation(3)]).prop_map(
        |(bands, within)| {
            (0..9).map(|line| bands[line / 3] * 3 + within[line / 3][line % 3]).collect()
        },
    )
}

/// The grid relabelled, permuted and perhaps transposed.
pub fn disguised(grid: Grid) -> impl Strategy<Value = Grid> {
    (lines(), lines(), permutation(9), any::<bool>()).prop_map(
        move |(rows, columns, labels, flip)| {
            let cells: [u8; 81] = std::array::from_fn(|cell| {
                let (row, column) = (rows[cell / 9], columns[cell % 9]);
                let value = grid.as_bytes()[if flip { column * 9 + row } else { row * 9 + column }];
                if value == 0 { 0 } else { labels[usize::from(value) - 1] as u8 + 1 }
            });
            Grid::from_bytes(&cells).unwrap()
        },
    )
}

/// A random full grid: the first completion of two shuffled boxes, disguised.
pub fn full_grids() -> impl Strategy<Value = Grid> {
    [permutation(9), permutation(9)].prop_flat_map(|boxes| {
        let mut cells = [0; 81];
        for (digits, corner) in boxes.iter().zip([0, 30]) {
            for (spot, &digit) in digits.iter().enumerate() {
                cells[corner + spot / 3 * 9 + spot % 3] = digit as u8 + 1;
            }
        }
        disguised(oracle(&Grid::from_bytes(&cells).unwrap().into(), 1)[0])
    })
}

/// Part of a full grid, half the time with one cell overwritten: puzzles with one solution, with
/// many, with a clash, and with no clash and yet no solution.
pub fn grids(givens: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    let slip = proptest::option::of((0..81_usize, 1..=9_u8));
    (full_grids(), permutation(81), givens, slip).prop_map(|(mut grid, order, givens, slip)| {
        for &cell in &order[givens..] {
            grid.set(Size::CLASSIC.cell(cell).unwrap(), None);
        }
        if let Some((cell, digit)) = slip {
            grid.set(Size::CLASSIC.cell(cell).unwrap(), Digit::new(digit));
        }
        grid
    })
}

/// Grids with a few candidates struck out.
pub fn pencilled(givens: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Puzzle> {
    let struck = proptest::collection::vec((0..81_usize, 1..=9_u8), 0..25);
    (grids(givens), struck).prop_map(|(grid, struck)| {
        let mut candidates = [Size::CLASSIC.digits(); 81];
        for (cell, digit) in struck {
            candidates[cell] = candidates[cell].without(Digit::new(digit).unwrap());
        }
        Puzzle::from(grid).with_candidates(candidates)
    })
}
