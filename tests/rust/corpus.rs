//! The public puzzle sets, on every backend.

use crate::support::oracle::*;
use ninefold::{Count, Solver, analyze};

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn speed_sets_get_valid_solutions_and_right_counts() {
    for set in ["easy", "17-clue", "top95", "top1465", "hardest11plus", "hardest1106", "multi"] {
        let text = corpus(&format!("speed/{set}.txt"));
        let puzzles: Vec<_> = text.lines().map(grid).collect();
        assert!(!puzzles.is_empty());
        for (name, mut solver) in every_solver() {
            for givens in &puzzles {
                let solution = match (set, solver.check(&(*givens).into()).unwrap()) {
                    ("multi", Count::Multiple(solution)) => solution,
                    (_, Count::Unique(solution)) if set != "multi" => solution,
                    (_, wrong) => panic!("{name}: {givens} gave {wrong:?}"),
                };
                assert!(is_solution(givens, &solution), "{name}: {givens}");
            }
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn published_counts_agree() {
    let text = corpus("counts/tdoku-test-puzzles.txt");
    for (name, mut solver) in every_solver() {
        for (line, budget) in text.lines().flat_map(|line| [(line, 1), (line, u32::MAX)]) {
            solver.set_guess_budget(budget);
            let fields: Vec<_> = line.split(':').collect();
            let count = solver.count(&grid(fields[0]).into(), u64::MAX).unwrap();
            assert_eq!(count.to_string(), fields[1], "{name}: {line}");
        }
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn reported_and_slow_grids_give_their_first_solutions() {
    let check = |solver: &mut Solver, line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let first = solver.solve(&grid(fields[0]).into()).unwrap();
        assert_eq!(analyze(solver, &grid(fields[0]).into()).unwrap().status(), fields[1], "{line}");
        assert_eq!(first.map_or("-".to_owned(), |grid| grid.to_string()), fields[2], "{line}");
    };
    for file in ["reported", "slow"] {
        let text = corpus(&format!("../cases/{file}.tsv"));
        for (_, mut solver) in every_solver() {
            text.lines().skip(1).for_each(|line| check(&mut solver, line));
        }
    }
}
