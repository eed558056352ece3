//! The techniques on other sizes and other houses.

use std::collections::HashSet;

use crate::support::oracle::corpus;
use crate::support::random::{Dice, is_unique, puzzle};
use crate::support::steps::*;
use ninefold::logic::{self, LogicError, Position, Technique};
use ninefold::{Digit, DigitSet, Grid, Limits, Puzzle, Size, Solver, Timeout};
use serde_json::{Value, json};

const HOUSE_RULES: [&str; 5] = ["box", "regions", "diagonals", "windoku", "disjointGroups"];

const CORPUS_SETS: [&str; 11] = [
    "4x4",
    "6x6",
    "8x8",
    "10x10",
    "12x12",
    "16x16",
    "diagonal",
    "windoku",
    "disjoint-groups",
    "jigsaw",
    "25x25",
];

fn published(name: &str) -> Vec<Puzzle> {
    let values =
        |text: &str| Vec::from_iter(text.chars().map(|it| it.to_digit(36).unwrap_or(0) as u8));
    let read = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let rules = match name {
            "diagonal" => json!({ "diagonals": true }),
            "windoku" => json!({ "windoku": true }),
            "disjoint-groups" => json!({ "disjointGroups": true }),
            "jigsaw" => {
                json!({ "regions": Value::from_iter(values(fields[1]).iter().map(|it| it - 1)) })
            }
            _ => json!({}),
        };
        puzzle(&values(fields[0]), &rules)
    };
    corpus(&format!("variants/{name}.tsv")).lines().map(read).collect()
}

/// A rating that ends fills the grid by the rules, so none of its steps lost a true digit either.
fn assert_all_sound(puzzle: &Puzzle) {
    checked_explanation(puzzle);
    logic::rate(&mut Solver::new(), puzzle).unwrap();
}

/// Under up to three rules. It has lost each given that could go in so many tries.
fn random_puzzle(dice: &mut Dice, size: usize, tries: usize) -> Puzzle {
    let has_boxes = Size::new(size).unwrap().usual_box().is_some();
    let fits = |key: &&str| match *key {
        "box" => size.is_multiple_of(2),
        "windoku" | "disjointGroups" => has_boxes,
        _ => true,
    };
    let puzzle = loop {
        let keys =
            Vec::from_iter((0..1 + dice.below(3)).map(|_| dice.pick(&HOUSE_RULES)).filter(fits));
        let start = dice.case(size, &keys, size).puzzle;
        let start = Puzzle::new(*start.givens(), start.rules().clone());
        if let Some(full) = Solver::new().solve_any(&start).unwrap() {
            break Puzzle::new(full, start.rules().clone());
        }
    };
    dice.thinned(puzzle, tries)
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn steps_are_sound_on_a_sample_of_the_published_variants() {
    for name in CORPUS_SETS {
        let every = if name == "25x25" { 20 } else { 9 };
        published(name).iter().step_by(every).for_each(assert_all_sound);
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS, and takes minutes even with --release"]
fn steps_are_sound_on_all_of_the_published_variants() {
    CORPUS_SETS.into_iter().flat_map(published).for_each(|puzzle| assert_all_sound(&puzzle));
}

#[test]
fn explanations_are_sound_under_mixed_houses() {
    let (mut dice, mut kinds) = (Dice::new(1), HashSet::new());
    for size in [4, 5, 6, 6, 7, 8, 9].repeat(10) {
        let puzzle = random_puzzle(&mut dice, size, 2 * size * size);
        logic::rate(&mut Solver::new(), &puzzle).unwrap();
        for (_, step) in checked_explanation(&puzzle) {
            kinds.extend(step.houses.iter().map(|house| house.kind().name()));
        }
    }
    let all = ["row", "column", "box", "region", "diagonal", "window", "group"];
    assert_eq!(kinds, HashSet::from(all));
}

#[test]
fn every_step_of_every_technique_is_sound_under_mixed_houses() {
    let (mut dice, mut used) = (Dice::new(2), HashSet::new());
    for size in [4, 5, 6, 6, 6, 7, 8, 9].repeat(5) {
        let puzzle = random_puzzle(&mut dice, size, size * size * 3 / 2);
        let position = dice.worn(&puzzle);
        used.extend(checked_techniques(&position));
    }
    for technique in [Technique::GeneralisedIntersection, Technique::UniqueRectangle] {
        assert!(used.contains(&technique), "{technique:?}");
    }
}

/// The digits of any other could not be swapped.
#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn a_rectangle_has_two_cells_or_none_in_every_house() {
    let mut rectangles = 0;
    for puzzle in
        ["diagonal", "windoku", "disjoint-groups", "jigsaw"].into_iter().flat_map(published)
    {
        let position = Position::from(&puzzle);
        let solution = solution_of(&position);
        let steps = logic::find_steps(&mut Solver::new(), &position, Technique::UniqueRectangle);
        for step in steps.unwrap() {
            assert_sound(&position, &solution, &step);
            for (_, cells) in puzzle.rules().houses() {
                let inside = step.cells.iter().filter(|cell| cells.contains(cell)).count();
                assert!(inside == 0 || inside == 2, "{step:?}");
            }
            rectangles += 1;
        }
    }
    assert!(rectangles > 0 || published("jigsaw").is_empty());
}

#[test]
fn a_puzzle_of_candidates_alone_is_rated() {
    let mut dice = Dice::new(3);
    for size in [4, 6].repeat(15) {
        let full = random_puzzle(&mut dice, size, 0);
        let mut marks = Vec::from_iter(full.size().cells().map(|cell| full.allowed(cell)));
        let blank = Puzzle::new(Grid::empty(full.size()), full.rules().clone());
        for _ in 0..size * size * size {
            let (cell, digit) = (dice.below(size * size), 1 + dice.below(size) as u8);
            let mut wider = marks.clone();
            wider[cell] |= DigitSet::only(Digit::new(digit).unwrap());
            if is_unique(&blank.clone().with_candidates(wider.clone())) {
                marks = wider;
            }
        }
        let puzzle = blank.with_candidates(marks);
        assert!(logic::rate(&mut Solver::new(), &puzzle).unwrap().tenths >= 10);
        // As a player's marks they prove nothing.
        let hint = logic::hint(&mut Solver::new(), &Position::from(&puzzle));
        assert_eq!(hint, Err(LogicError::SeveralSolutions));
    }
}

#[test]
fn nested_chains_stop_deepening_where_only_singles_help() {
    let cells = [1, 3, 4, 2, 0, 0, 3, 0, 2, 0, 0, 0, 0, 1, 0, 0];
    let mut position = Position::from(&puzzle(&cells, &json!({ "windoku": true })));
    let marks = [0, 0, 0, 0, 8, 2, 0, 1, 0, 8, 1, 13, 4, 0, 2, 8];
    position.marks = marks.map(DigitSet::from_bits).into();
    let steps = logic::find_steps(&mut Solver::new(), &position, Technique::NestedForcingChain);
    assert_eq!(steps, Ok(vec![]));
}

#[test]
fn every_size_is_explained() {
    let mut dice = Dice::new(4);
    for size in 4..=25 {
        let (rows, columns) = Size::new(size).unwrap().usual_box().unwrap_or((1, size));
        let digit = |row: usize, column| (row * columns + row / rows + column) % size + 1;
        let mut cells =
            Vec::from_iter((0..size * size).map(|at| digit(at / size, at % size) as u8));
        // One digit goes, and one cell more: too little to allow a second solution.
        let gone = 1 + dice.below(size) as u8;
        cells.iter_mut().filter(|digit| **digit == gone).for_each(|digit| *digit = 0);
        cells[size * size - 1] = 0;
        let rules = if rows == 1 { json!({ "box": false }) } else { json!({}) };
        assert_all_sound(&puzzle(&cells, &rules));
    }
}

#[test]
fn a_wrong_entry_leaves_its_clue_no_candidates() {
    let cells = [0, 0, 3, 4, 3, 4, 0, 2, 0, 0, 4, 3, 4, 3, 2, 1];
    let thermo = puzzle(&cells, &json!({ "thermos": [{ "cells": [0, 1] }] }));
    let (mut solver, mut position) = (Solver::new(), Position::from(&thermo));
    assert!(logic::supports(thermo.rules()));
    let bulb = thermo.size().cell(0).unwrap();
    position.entries.set(bulb, Digit::new(2));
    assert_eq!(position.candidates()[1], DigitSet::default());
    assert_eq!(logic::mistakes(&mut solver, &position).unwrap().wrong[0].cell, bulb);
}

/// With next to nothing given, every rung is searched to its end.
#[test]
fn limits_cover_the_largest_grid() {
    let mut solver = Solver::new();
    solver.set_limits(Limits { max_work: Some(50_000), ..Limits::default() });
    let rules = json!({ "diagonals": true, "windoku": true, "disjointGroups": true });
    let outcome = logic::rate_up_to(&mut solver, &puzzle(&[0; 625], &rules), u8::MAX);
    assert_eq!(outcome, Err(Timeout::Work));
    assert!(solver.work() < 60_000);
}
