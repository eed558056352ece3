//! Samurai and other overlapping grids, against a naive reading of them.

use ninefold::format::{Options, parse_one, parse_rules};
use ninefold::generate::{GenerateError, Request, generate};
use ninefold::logic::Level;
use ninefold::{Count, Diagnosis, Digit, Grid, Puzzle, Size, Solver, Symmetry, analyze, conflicts};
use serde_json::{Value, json};

use crate::support::oracle::corpus;
use crate::support::overlapping::*;
use crate::support::random::{Dice, puzzle};
use crate::support::steps::{checked_explanation, checked_techniques};

const LAYOUTS: [Layout; 7] = [SAMURAI, SOHEI, WINDMILL, BUTTERFLY, TWODOKU, ASKEW, APART];

fn solution_of(puzzle: &Puzzle) -> Grid {
    Solver::new().solve(puzzle).unwrap().unwrap()
}

/// A solution without two of its digits and some other cells, and at times with a wrong digit.
fn thinned(layout: Layout, solution: &[u8], dice: &mut Dice) -> Vec<u8> {
    let (cells, lost) = (layout.cells(), [1 + dice.below(4) as u8, 5 + dice.below(5) as u8]);
    let mut givens =
        Vec::from_iter(solution.iter().map(|it| if lost.contains(it) { 0 } else { *it }));
    (0..dice.below(10)).for_each(|_| givens[dice.pick(&cells)] = 0);
    if dice.below(3) == 0 {
        givens[dice.pick(&cells)] = dice.pick(&lost);
    }
    givens
}

#[test]
fn solutions_candidates_and_conflicts_are_the_naive_ones() {
    let (mut dice, mut solver, mut counts) = (Dice::new(1), Solver::new(), [0; 3]);
    for layout in LAYOUTS {
        let solution = solution_of(&layout.puzzle(1, Level::Easy));
        for _ in 0..5 {
            let mut givens = thinned(layout, solution.as_bytes(), &mut dice);
            let puzzle = puzzle(&givens, &json!({ "grids": layout.corners }));
            let expected = layout.solutions(&mut givens);
            let found = solver.solutions(&puzzle).map(|it| it.unwrap().as_bytes().to_vec());
            assert_eq!(Vec::from_iter(found), expected, "{layout:?}");
            assert_eq!(solver.count(&puzzle, u64::MAX).unwrap(), expected.len() as u64);
            counts[expected.len().min(2)] += 1;

            let open = puzzle.rules().candidates(puzzle.givens());
            let clashing = conflicts(puzzle.givens(), puzzle.rules());
            for (cell, &given) in givens.iter().enumerate() {
                let is_open = |&digit: &u8| {
                    given == 0 && layout.has(cell) && layout.fits(&givens, cell, digit)
                };
                assert!(open[cell].iter().map(Digit::get).eq((1..=9).filter(is_open)));
                let is_named =
                    clashing.iter().flat_map(|it| &it.cells).any(|it| it.index() == cell);
                assert_eq!(is_named, given != 0 && !layout.fits(&givens, cell, given));
            }
        }
    }
    assert!(counts[0] > 0 && counts[2] > 0, "{counts:?}");
}

#[test]
fn a_samurai_has_its_houses_once_each_and_by_name() {
    let rules = SAMURAI.rules();
    assert_eq!((rules.size().get(), rules.size().side(), rules.houses().len()), (9, 21, 131));
    assert_eq!(rules.size().cells().filter(|&cell| rules.has(cell)).count(), 369);
    let mut givens = [0; 441];
    (givens[6 * 21 + 9], givens[6 * 21 + 14]) = (5, 5);
    let clash = puzzle(&givens, &json!({ "grids": SAMURAI.corners }));
    let [conflict] = &conflicts(clash.givens(), clash.rules())[..] else { panic!() };
    assert!(conflict.text.contains("row 7 in the centre grid"), "{}", conflict.text);
}

#[test]
fn new_puzzles_have_one_solution_their_level_and_their_symmetry() {
    for (layout, level) in
        LAYOUTS.into_iter().zip([Level::Easy, Level::Medium, Level::Hard].iter().cycle())
    {
        let request = Request::new(3).rules(layout.rules()).level(*level);
        let made = generate(&mut Solver::new(), &request).unwrap();
        assert_eq!(Solver::new().check(&made.puzzle).unwrap(), Count::Unique(made.solution));
        assert_eq!(made.rating.unwrap().level(), *level);
        assert_eq!(layout.solutions(&mut made.solution.as_bytes().to_vec()).len(), 1);
        assert!(layout.side == 18 || Symmetry::Rotational.is_kept_by(made.puzzle.givens()));
    }
    let jigsaw = Request::new(1).rules(SAMURAI.rules()).fresh_regions(true);
    assert_eq!(jigsaw.check(), Err(GenerateError::OverlappingRegions));
}

#[test]
fn a_killer_keeps_its_cages_within_the_grids() {
    let request = Request::new(1).rules(TWODOKU.rules()).fresh_cages(true);
    let made = generate(&mut Solver::new(), &request).unwrap();
    assert_eq!(Solver::new().check(&made.puzzle).unwrap(), Count::Unique(made.solution));
    let rules: Value = made.puzzle.rules().to_string().parse().unwrap();
    let mut caged = Vec::new();
    for cage in rules["cages"].as_array().unwrap() {
        let cells: Vec<usize> = serde_json::from_value(cage["cells"].clone()).unwrap();
        let sum: u8 = cells.iter().map(|&cell| made.solution.as_bytes()[cell]).sum();
        assert_eq!(cage["sum"], sum);
        caged.extend(cells);
    }
    caged.sort_unstable();
    assert_eq!(caged, TWODOKU.cells());
}

#[test]
fn every_step_is_true() {
    for layout in [SAMURAI, BUTTERFLY, ASKEW] {
        let path = checked_explanation(&layout.puzzle(5, Level::Expert));
        let hardest = path.iter().max_by_key(|(_, step)| step.tenths).unwrap();
        assert!(checked_techniques(&hardest.0).contains(&hardest.1.technique));
    }
}

#[test]
fn a_slip_is_mended() {
    let right = SAMURAI.puzzle(2, Level::Easy);
    let (cell, digit) = right.givens().filled().nth(40).unwrap();
    let wrong = right.size().digits().without(digit).iter().map(|other| {
        let mut wrong = right.clone();
        wrong.set_given(cell, Some(other));
        analyze(&mut Solver::new(), &wrong).unwrap()
    });
    let mut broken = wrong.filter(|it| {
        !matches!(it.diagnosis, Diagnosis::Unique { .. } | Diagnosis::Multiple { .. })
    });
    let repairs = broken.next().unwrap().repairs;
    assert!(repairs.iter().any(|it| it.edits == [(cell, Some(digit))]), "{repairs:?}");
    assert!(repairs.iter().flat_map(|it| &it.edits).all(|edit| SAMURAI.has(edit.0.index())));
}

#[test]
fn an_open_puzzle_is_undecided_only_within_its_grids() {
    let mut open = TWODOKU.puzzle(2, Level::Easy);
    let ones_and_twos = Vec::from_iter(open.givens().filled().filter(|it| it.1.get() <= 2));
    ones_and_twos.into_iter().for_each(|(cell, _)| open.set_given(cell, None));
    let Diagnosis::Multiple { undecided, add_clues, .. } =
        analyze(&mut Solver::new(), &open).unwrap().diagnosis
    else {
        panic!()
    };
    assert!(undecided.len() >= 34 && undecided.iter().all(|cell| TWODOKU.has(cell.index())));
    add_clues.into_iter().for_each(|(cell, digit)| open.set_given(cell, Some(digit)));
    assert_eq!(Solver::new().count(&open, 2).unwrap(), 1);
}

#[test]
fn rules_of_nearby_cells_hold_across_grids_and_skip_gaps() {
    let count_clashes = |layout: Layout, rules: Value, cells: [(usize, u8); 2]| {
        let mut givens = vec![0; layout.side * layout.side];
        cells.into_iter().for_each(|(cell, digit)| givens[cell] = digit);
        conflicts(&Grid::from_bytes(&givens).unwrap(), &layout.rules_with(rules).unwrap()).len()
    };
    assert_eq!(count_clashes(APART, json!({}), [(8, 4), (9, 4)]), 0);
    assert_eq!(count_clashes(APART, json!({ "antiKing": true }), [(8, 4), (9, 4)]), 1);
    assert_eq!(count_clashes(APART, json!({ "negativeXV": true }), [(8, 4), (9, 6)]), 1);
    // The engine takes a gap for a 1, which must not count as a neighbour of this 2.
    let mut givens = [0; 225];
    givens[8] = 2;
    for rules in [json!({ "nonConsecutive": true }), json!({ "negativeKropki": "black" })] {
        let puzzle =
            Puzzle::new(Grid::from_bytes(&givens).unwrap(), TWODOKU.rules_with(rules).unwrap());
        assert!(Solver::new().solve_any(&puzzle).unwrap().is_some());
    }
}

#[test]
fn bad_layouts_and_rules_of_one_grid_are_refused_by_name() {
    let cause = |side, rules: Value| {
        parse_rules(Size::new(side).unwrap(), &rules.to_string()).unwrap_err().cause.clone()
    };
    let ten = Vec::from_iter((0..10).map(|row| [row, 0]));
    for (side, grids, expected) in [
        (21, json!([[0, 13]]), "would stick out of the 21×21 square"),
        (21, json!([[0, 0], [0, 0]]), "a second grid at [0, 0]"),
        (21, json!([0, 12]), "[row, column]"),
        (21, json!([[0, -3]]), "rules.grids[0][1]"),
        (21, json!(ten), "expected at most 9"),
        (6, json!([[0, 0]]), "no room for a 9×9 grid"),
    ] {
        let cause = cause(side, json!({ "grids": grids }));
        assert!(cause.contains(expected), "{cause}");
    }
    for (key, setting) in [
        ("diagonals", json!(true)),
        ("windoku", json!(true)),
        ("box", json!(false)),
        ("sandwiches", json!([{ "side": "top", "index": 0, "value": 5 }])),
        ("columnIndexers", json!([0])),
    ] {
        let cause = SAMURAI.rules_with(json!({ key: setting })).unwrap_err();
        assert!(cause.contains(&format!("rules.{key}, which needs one square grid")), "{cause}");
    }
    let cause = SAMURAI.rules_with(json!({ "cages": [{ "cells": [8, 9] }] })).unwrap_err();
    assert!(cause.contains("r1c10), which lies in no grid"), "{cause}");
    assert!(SAMURAI.rules_with(json!({ "diagonals": false, "box": [3, 3] })).is_ok());
    assert!(parse_rules(Size::CLASSIC, r#"{"grids":[[0,0]]}"#).unwrap().is_classic());
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn published_puzzles_have_their_solutions_in_every_form() {
    let text = corpus("variants/samurai.jsonl");
    assert_eq!(text.lines().count(), 169);
    for (number, line) in text.lines().enumerate() {
        let entry: Value = line.parse().unwrap();
        let cells = entry["puzzle"].as_str().unwrap();
        let stated =
            json!({ "grid": cells.replace('#', "."), "rules": { "grids": entry["grids"] } });
        let puzzle = parse_one(stated.to_string(), &Options::default()).unwrap().puzzle;
        let Count::Unique(solution) = Solver::new().check(&puzzle).unwrap() else {
            panic!("{line}")
        };
        assert_eq!(solution.to_string().replace('.', "#"), entry["solution"], "{line}");
        for text in [cells, &cells.replace('#', ".")].into_iter().chain(entry["text"].as_str()) {
            assert_eq!(parse_one(text, &Options::default()).unwrap().puzzle, puzzle, "{text}");
        }
        if number % 4 == 0 {
            checked_explanation(&puzzle);
        }
    }
}
