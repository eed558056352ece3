//! The solver against the naive oracle, on every backend.

use ninefold::Size;
use std::time::Duration;

use crate::support::oracle::*;
use ninefold::{Backend, Cell, Count, Grid, Limits, Puzzle, Solutions, Solver, Timeout, conflicts};
use proptest::prelude::*;

const LIMIT: usize = 40;

fn assert_matches_oracle(puzzle: &Puzzle) {
    let expected = oracle(puzzle, LIMIT);
    let mut work = Vec::new();
    for (name, mut solver) in every_solver() {
        assert_eq!(solver.solve(puzzle), Ok(expected.first().copied()), "{name}");
        assert_eq!(solver.count(puzzle, LIMIT as u64), Ok(expected.len() as u64), "{name}");
        let listed: Result<Vec<_>, _> = solver.solutions(puzzle).take(LIMIT).collect();
        assert_eq!(listed.unwrap(), expected, "{name}");
        match solver.check(puzzle).unwrap() {
            Count::None => assert_eq!(expected, [], "{name}"),
            Count::Unique(solution) => assert_eq!(expected, [solution], "{name}"),
            Count::Multiple(any) => {
                assert!(expected.len() > 1 && is_solution(puzzle.givens(), &any))
            }
        }
        work.push(solver.work());
    }
    work.dedup();
    assert_eq!(work.len(), 1, "every backend takes the same steps");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn answers_equal_the_oracles(givens in grids(24..=45)) {
        assert_matches_oracle(&givens.into());
    }

    #[test]
    fn nearly_full_grids_equal_the_oracles(givens in grids(72..=81)) {
        assert_matches_oracle(&givens.into());
    }

    #[test]
    fn candidates_restrict_as_they_do_the_oracle(puzzle in pencilled(26..=34)) {
        assert_matches_oracle(&puzzle);
    }

    #[test]
    fn a_tiny_guess_budget_changes_no_answer(puzzle in pencilled(23..=32), budget in 1..4_u32) {
        let expected = oracle(&puzzle, 200);
        let mut solver = Solver::new();
        solver.set_guess_budget(budget);
        prop_assert_eq!(solver.count(&puzzle, 200), Ok(expected.len() as u64));
        prop_assert_eq!(solver.solve(&puzzle), Ok(expected.first().copied()));
        let listed: Result<Vec<_>, _> = solver.solutions(&puzzle).take(200).collect();
        prop_assert_eq!(listed, Ok(expected));
    }

    #[test]
    fn a_list_resumes_after_any_solution(givens in grids(26..=32)) {
        let (puzzle, mut solver) = (givens.into(), Solver::new());
        for pair in oracle(&puzzle, 12).windows(2) {
            let next = Solutions::after(&puzzle, &pair[0], &solver).next(&mut solver);
            prop_assert_eq!(next, Ok(Some(pair[1])));
        }
    }

    #[test]
    fn a_disguise_changes_no_count(
        (plain, copy) in grids(20..=30).prop_flat_map(|grid| (Just(grid), disguised(grid)))
    ) {
        let mut solver = Solver::new();
        prop_assert_eq!(solver.count(&plain.into(), 500), solver.count(&copy.into(), 500));
    }

    #[test]
    fn conflicts_are_the_cells_that_see_their_own_digit(givens in grids(20..=81)) {
        let sees = |a: Cell, b: Cell| {
            let same_box = (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3);
            a != b && (a.row() == b.row() || a.column() == b.column() || same_box)
        };
        let found = conflicts(&givens, &ninefold::Rules::plain(givens.size()));
        for (cell, digit) in givens.filled() {
            let clashes = givens.filled().any(|(other, same)| same == digit && sees(cell, other));
            prop_assert_eq!(found.iter().any(|conflict| conflict.cells.contains(&cell)), clashes);
        }
    }
}

#[test]
fn the_portable_backend_is_under_test() {
    assert!(Backend::available().iter().any(|backend| backend.name() == "portable"));
}

#[test]
fn a_hard_puzzle_is_solved_on_every_backend() {
    for (name, mut solver) in every_solver() {
        assert_eq!(
            solver.check(&grid(HARD).into()),
            Ok(Count::Unique(grid(HARD_SOLUTION))),
            "{name}"
        );
    }
}

#[test]
fn the_empty_grid_lists_as_the_oracle_does() {
    assert_matches_oracle(&Grid::empty(Size::CLASSIC).into());
}

#[test]
fn the_work_limit_is_exact() {
    let (puzzle, mut solver) = (grid(HARD).into(), Solver::new());
    solver.solve(&puzzle).unwrap();
    let needed = solver.work();
    solver.set_limits(Limits { max_work: Some(needed - 1), ..Limits::default() });
    assert_eq!(solver.solve(&puzzle), Err(Timeout::Work));
    solver.set_limits(Limits { max_work: Some(needed), ..Limits::default() });
    assert_eq!(solver.solve(&puzzle), Ok(Some(grid(HARD_SOLUTION))));
}

#[test]
fn an_endless_count_stops_at_its_timeout() {
    let mut solver = Solver::new();
    solver.set_limits(Limits { timeout: Some(Duration::from_millis(20)), ..Limits::default() });
    assert_eq!(solver.count(&Grid::empty(Size::CLASSIC).into(), u64::MAX), Err(Timeout::Time));
}
