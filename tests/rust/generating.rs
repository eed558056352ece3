//! New puzzles of every size and kind, checked by the naive checker.

use crate::support::naive::Naive;
use crate::support::random::{Dice, LOCAL, MORE_LOCAL, allowed};
use ninefold::format::parse_rules;
use ninefold::generate::{GenerateError, Generated, Request, generate};
use ninefold::logic::{Level, rate};
use ninefold::{Count, Limits, Size, Solver, Symmetry, Timeout};
use serde_json::{Value, json};

fn request(side: usize, rules: &Value, seed: u32) -> Request {
    Request::new(seed).rules(parse_rules(Size::new(side).unwrap(), &rules.to_string()).unwrap())
}

/// Generates, checks what holds of every puzzle, and returns it with its rules.
fn make(request: &Request) -> (Generated, Value) {
    let solver = &mut Solver::new();
    let made = generate(solver, request).unwrap_or_else(|error| panic!("{request:?}: {error}"));
    let rules: Value = made.puzzle.rules().to_string().parse().unwrap();
    let side = made.puzzle.size().get();
    let naive = Naive::new(side, &rules);
    assert!(naive.accepts(made.solution.as_bytes()), "{made:?}");
    assert_eq!(solver.check(&made.puzzle), Ok(Count::Unique(made.solution)));
    if side <= 5 {
        assert_eq!(naive.solutions(&allowed(&made.puzzle), 2), [made.solution.as_bytes()]);
    }
    assert!(Symmetry::Rotational.is_kept_by(made.puzzle.givens()));
    assert_eq!(made.rating, rate(solver, &made.puzzle).ok());
    (made, rules)
}

fn numbers(list: &Value) -> Vec<usize> {
    serde_json::from_value(list.clone()).unwrap()
}

fn is_connected(cells: &[usize], side: usize) -> bool {
    let touch =
        |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
    let mut reached = vec![cells[0]];
    while let Some(&next) =
        cells.iter().find(|&&it| !reached.contains(&it) && reached.iter().any(|&to| touch(it, to)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

#[test]
fn every_size_gives_a_puzzle_and_a_large_one_stays_within_reach() {
    for side in 4..=16 {
        let has_boxes = Size::new(side).unwrap().usual_box().is_some();
        let asked = if has_boxes { json!({}) } else { json!({ "box": false }) };
        let (made, rules) = make(&request(side, &asked, 1));
        assert_eq!(rules, asked);
        assert!(side <= 9 || made.rating.unwrap().tenths <= 34);
        assert!(made.puzzle.givens().filled().count() < side * side * 3 / 5);
    }
}

#[test]
fn regions_are_connected_and_no_rectangles_at_every_size() {
    for side in 4..=16 {
        let (_, rules) = make(&request(side, &json!({ "box": false }), 2).fresh_regions(true));
        let regions = numbers(&rules["regions"]);
        assert_eq!(rules, json!({ "regions": regions }));
        for region in 0..side {
            let cells: Vec<_> = (0..side * side).filter(|&it| regions[it] == region).collect();
            let lines = |line: &dyn Fn(usize) -> usize| {
                (0..side).filter(|&at| cells.iter().any(|&cell| line(cell) == at)).count()
            };
            assert!(is_connected(&cells, side));
            assert!(lines(&|cell| cell / side) * lines(&|cell| cell % side) > side);
        }
    }
}

#[test]
fn cages_are_small_and_connected_cover_the_grid_and_need_no_givens() {
    let (mut cages, mut lone) = (0, 0);
    for (side, seeds) in [(4, 20), (6, 10), (8, 3), (9, 5), (12, 1)] {
        for seed in 0..seeds {
            let (made, rules) = make(&request(side, &json!({}), seed).fresh_cages(true));
            let mut covered = Vec::new();
            for cage in rules["cages"].as_array().unwrap() {
                let cells = numbers(&cage["cells"]);
                assert!(cells.len() <= 5 && is_connected(&cells, side) && cage["sum"].is_u64());
                (cages, lone) = (cages + 1, lone + usize::from(cells.len() == 1));
                covered.extend(cells);
            }
            covered.sort_unstable();
            assert!(covered.into_iter().eq(0..side * side));
            assert!(made.rating.unwrap().tenths < 65, "no chain is needed");
            assert!(side > 9 || made.puzzle.givens().filled().count() == 0);
        }
    }
    assert!(lone * 100 < cages, "{lone} of {cages} cages have one cell");
}

#[test]
fn levels_are_met_under_other_houses_and_sizes() {
    for level in Level::ALL {
        for request in [
            request(9, &json!({ "diagonals": true }), 3),
            request(9, &json!({ "windoku": true }), 3),
            request(9, &json!({}), 3).fresh_regions(true),
            request(12, &json!({}), 3),
        ] {
            assert_eq!(make(&request.level(level)).0.rating.unwrap().level(), level);
        }
    }
}

#[test]
fn levels_are_met_by_killers_of_which_only_the_easy_have_givens() {
    for level in Level::ALL {
        // A hard one is far sooner met on a small grid.
        let side = if level < Level::Expert { 9 } else { 7 };
        let rules = if side == 9 { json!({}) } else { json!({ "box": false }) };
        let (made, _) = make(&request(side, &rules, 3).fresh_cages(true).level(level));
        assert_eq!(made.rating.unwrap().level(), level);
        assert_eq!(made.puzzle.givens().filled().count() > 0, level == Level::Easy);
    }
}

#[test]
fn levels_are_met_under_rules_that_are_no_houses() {
    let thermos = json!([{ "cells": [0, 1, 2, 3] }, { "cells": [40, 49, 58] }]);
    for rules in [json!({ "antiKnight": true }), json!({ "thermos": thermos })] {
        assert!(make(&request(9, &rules, 3)).0.rating.unwrap().tenths < 65);
        for level in Level::ALL {
            assert_eq!(make(&request(9, &rules, 3).level(level)).0.rating.unwrap().level(), level);
        }
    }
}

#[test]
fn global_rules_combine_with_each_other_and_with_new_regions_and_cages() {
    let miracle = json!({ "antiKnight": true, "antiKing": true, "nonConsecutive": true });
    assert_eq!(make(&request(9, &miracle, 4)).1, miracle);
    for key in ["diagonals", "windoku", "antiKnight", "antiKing", "nonConsecutive"] {
        let (_, rules) =
            make(&request(9, &json!({ key: true }), 4).fresh_regions(true).fresh_cages(true));
        assert_eq!(rules[key], true);
    }
}

#[test]
fn the_callers_rules_are_kept_or_shown_to_have_no_solution() {
    let (mut dice, mut kept) = (Dice::new(5), 0);
    for (seed, key) in [&LOCAL[..], &MORE_LOCAL].concat().repeat(4).into_iter().enumerate() {
        let keys = [key, dice.pick(&LOCAL)];
        let case = dice.case(4, &keys[..1 + usize::from(keys[0] != keys[1])], 0);
        let request = Request::new(seed as u32).rules(case.puzzle.rules().clone());
        if case.naive.solutions(&[0b1111; 16], 1).is_empty() {
            assert_eq!(generate(&mut Solver::new(), &request), Err(GenerateError::NoSolution));
            continue;
        }
        let (made, mut rules) = make(&request);
        let mut own: Value = case.puzzle.rules().to_string().parse().unwrap();
        assert!(case.naive.accepts(made.solution.as_bytes()));
        for rules in [&mut rules, &mut own] {
            let cages = rules.get_mut("cages").and_then(Value::as_array_mut);
            cages.into_iter().flatten().for_each(|cage| cage["sum"] = Value::Null);
        }
        assert_eq!(rules, own);
        kept += 1;
    }
    assert!(kept > 40);
}

#[test]
fn a_complete_killer_comes_back_as_it_is() {
    let (killer, rules) = make(&Request::new(6).fresh_cages(true));
    assert_eq!(make(&request(9, &rules, 7)).0, killer);
}

#[test]
fn what_cannot_be_met_is_refused() {
    let refusal = |request: Request| generate(&mut Solver::new(), &request).unwrap_err();
    let (plain, impossible) = (json!({}), json!({ "even": [0], "odd": [0] }));
    assert_eq!(refusal(request(18, &plain, 0)), GenerateError::TooLargeGrid);
    assert_eq!(refusal(request(4, &plain, 0).level(Level::Extreme)), GenerateError::GaveUp);
    assert_eq!(refusal(request(4, &json!({ "antiKing": true }), 0)), GenerateError::NoSolution);
    assert_eq!(refusal(request(9, &impossible, 0).fresh_regions(true)), GenerateError::NoSolution);
    let small_killer = request(4, &plain, 0).fresh_cages(true);
    assert_eq!(refusal(small_killer.level(Level::Extreme)), GenerateError::GaveUp);
    let crowded = json!({ "renbans": vec![json!({ "cells": [0, 1] }); 2500] });
    assert_eq!(refusal(request(4, &crowded, 0).fresh_cages(true)), GenerateError::TooManyCells);
}

#[test]
fn the_puzzle_does_not_depend_on_what_the_solver_did_before_or_on_limits_that_suffice() {
    let request = Request::new(8).fresh_regions(true).fresh_cages(true);
    let solver = &mut Solver::new();
    let (first, work) = (generate(solver, &request).unwrap(), solver.work());
    solver.set_limits(Limits { timeout: None, max_work: Some(work) });
    assert_eq!(generate(solver, &request), Ok(first));
    solver.set_limits(Limits { timeout: None, max_work: Some(work - 1) });
    assert_eq!(generate(solver, &request), Err(GenerateError::Timeout(Timeout::Work)));
}
