//! The techniques on Killers and under every other rule.

use std::collections::{BTreeMap, HashSet};

use crate::support::manual::Manual;
use crate::support::oracle::corpus;
use crate::support::random::{Dice, GLOBAL, LOCAL, MORE_GLOBAL, MORE_LOCAL, is_unique, puzzle};
use crate::support::steps::*;
use ninefold::format::{Options, parse_one, parse_rules};
use ninefold::logic::{self, Family, LogicError, Position, Step, Technique};
use ninefold::{Digit, DigitSet, Grid, Limits, Puzzle, Size, Solver, Timeout};
use serde_json::{Value, json};

/// The rating of the easiest chain.
const CHAINS: u8 = 65;

/// One with few givens under these rules, if the dice give rules that have a solution.
fn random_puzzle(dice: &mut Dice, size: usize, keys: &[&str]) -> Option<Puzzle> {
    let start = dice.case(size, keys, 2).puzzle;
    let start = Puzzle::new(*start.givens(), start.rules().clone());
    let full = Solver::new().solve_any(&start).unwrap()?;
    Some(dice.thinned(Puzzle::new(full, start.rules().clone()), 3 * size * size))
}

fn random_mix(dice: &mut Dice, size: usize) -> Option<Puzzle> {
    let local = [&LOCAL[..], &LOCAL, &MORE_LOCAL].concat();
    let mut keys = Vec::from_iter((0..1 + dice.below(4)).map(|_| dice.pick(&local)));
    keys.extend((0..dice.below(2)).map(|_| dice.pick(&[&GLOBAL[..], &MORE_GLOBAL].concat())));
    random_puzzle(dice, size, &keys)
}

fn random_killer(dice: &mut Dice, size: usize) -> Puzzle {
    let start = dice.case(size, &[], size).puzzle;
    let empty = Puzzle::from(Grid::empty(start.size()));
    let solve = |puzzle| Solver::new().solve_any(puzzle).unwrap();
    let full = solve(&start).or_else(|| solve(&empty)).unwrap();
    let rules = json!({ "cages": dice.cover_with_cages(size, full.as_bytes()) });
    dice.thinned(puzzle(full.as_bytes(), &rules), 3 * size * size)
}

/// Every step is sound, is the hint of its position, and the puzzle has a rating.
fn assert_taught(puzzle: &Puzzle) -> Vec<Step> {
    let mut solver = Solver::new();
    logic::rate(&mut solver, puzzle).unwrap();
    let path = checked_explanation(puzzle);
    for (position, step) in path.iter().step_by(7) {
        assert_eq!(logic::hint(&mut solver, position).unwrap().as_ref(), Some(step));
    }
    path.into_iter().map(|(_, step)| step).collect()
}

#[test]
fn each_rule_is_explained_and_named() {
    let mut dice = Dice::new(1);
    for key in [&GLOBAL[5..], &LOCAL, &MORE_GLOBAL, &MORE_LOCAL].concat() {
        let puzzles =
            [4, 6].repeat(20).into_iter().filter_map(|size| random_puzzle(&mut dice, size, &[key]));
        let mut steps = puzzles
            .enumerate()
            .flat_map(|(at, it)| assert_taught(&it).into_iter().map(move |step| (at, step)));
        assert!(
            steps.any(|(at, step)| at > 1 && step.technique.family() != Family::Classic),
            "{key}"
        );
    }
}

#[test]
fn explanations_are_sound_under_mixes_of_all_rules() {
    let mut dice = Dice::new(2);
    let puzzles = [4, 6, 6].repeat(80).into_iter().filter_map(|size| random_mix(&mut dice, size));
    let steps = Vec::from_iter(puzzles.flat_map(|puzzle| assert_taught(&puzzle)));
    assert!(steps.iter().filter(|step| step.tenths >= CHAINS).count() > 10);
}

#[test]
fn explanations_are_sound_on_killers_of_several_sizes() {
    let mut dice = Dice::new(3);
    for size in [4, 6, 6, 8, 9] {
        let steps = assert_taught(&random_killer(&mut dice, size));
        assert!(steps.iter().any(|step| step.technique.family() == Family::Killer));
    }
}

#[test]
fn every_step_of_every_technique_is_sound_under_clues() {
    let (mut dice, mut used) = (Dice::new(4), HashSet::new());
    for round in 0..80 {
        let puzzle = match round % 8 {
            0 => Some(random_killer(&mut dice, 6)),
            1 => random_puzzle(&mut dice, 6, &["regions", "thermos"]),
            size => random_mix(&mut dice, 4 + size / 6 * 2),
        };
        used.extend(puzzle.iter().flat_map(|puzzle| checked_techniques(&dice.worn(puzzle))));
    }
    let unused = |it: &&Technique| it.family() != Family::Classic && !used.contains(*it);
    assert_eq!(Vec::from_iter(Technique::ALL.iter().filter(unused)), [] as [&Technique; 0]);
}

/// Swapping its digits would break the thermometer, so the rectangle may well be there.
#[test]
fn a_rectangle_on_a_clue_proves_nothing() {
    let find = |rules: &str| {
        let position = example(&format!("{rules}\nnotes r1c1=12 r1c4=12 r2c1=12 r2c4=123"));
        logic::find_steps(&mut Solver::new(), &position, Technique::UniqueRectangle).unwrap().len()
    };
    assert_ne!(find(r#"rules {"thermos":[{"cells":[79,80]}]}"#), 0);
    assert_eq!(find(r#"rules {"thermos":[{"cells":[0,9]}]}"#), 0);
}

#[test]
fn a_classic_step_says_which_rule_makes_cells_see_each_other() {
    let position = example("rules {\"antiKnight\":true}\nnotes r2c3=12 r3c5=12");
    let steps = logic::find_steps(&mut Solver::new(), &position, Technique::NakedPair).unwrap();
    let reason =
        "r2c3 and r3c5 see each other too, because the anti-knight rule keeps them different.";
    assert!(steps[0].text.contains(reason), "{}", steps[0].text);
}

#[test]
fn a_cage_has_the_combinations_that_its_cells_can_take() {
    let position =
        example("rules {\"cages\":[{\"cells\":[0,1,2],\"sum\":12}]}\ndigits r1c1=2 r1c9=3");
    let cages = logic::cage_combinations(&position).unwrap();
    let sets = cages[0]
        .combinations
        .iter()
        .flatten()
        .map(|set| Vec::from_iter(set.iter().map(Digit::get)));
    assert_eq!(Vec::from_iter(sets), [[1, 2, 9], [2, 4, 6]]);
}

/// Cages too large for their combinations to be listed, on a grid with next to nothing given.
#[test]
fn limits_cover_clues_on_the_largest_grid() {
    let cage = |row: usize| json!({ "cells": Vec::from_iter(row * 25..row * 25 + 12), "sum": 156 });
    let rules = json!({ "cages": Value::from_iter((0..25).map(cage)), "antiKnight": true });
    let mut solver = Solver::new();
    solver.set_limits(Limits { max_work: Some(100_000), ..Limits::default() });
    let outcome = logic::rate_up_to(&mut solver, &puzzle(&[0; 625], &rules), u8::MAX);
    assert_eq!(outcome, Err(Timeout::Work));
    assert!(solver.work() < 200_000, "{}", solver.work());
}

/// A position from lines such as `size 4`, `rules {…}`, `digits r1c1=5` and `notes r1c2=12`.
fn example(text: &str) -> Position {
    let field =
        |key: &str| text.lines().find_map(|line| line.strip_prefix(key)).unwrap_or("").trim();
    let size = field("size").parse().ok().and_then(Size::new).unwrap_or(Size::CLASSIC);
    let rules = parse_rules(size, field("rules")).unwrap();
    let mut position = Position::from(&Puzzle::new(Grid::empty(size), rules));
    let entries = |key| {
        field(key).split_whitespace().map(str::as_bytes).map(|it| {
            let cell = size.cell_at(usize::from(it[1] - b'1'), usize::from(it[3] - b'1')).unwrap();
            (
                cell,
                it[5..].iter().filter_map(|digit| Digit::new(digit - b'0')).collect::<DigitSet>(),
            )
        })
    };
    entries("digits").for_each(|(cell, digits)| position.givens.set(cell, digits.first()));
    entries("notes").for_each(|(cell, digits)| position.marks[cell.index()] = digits);
    position
}

#[test]
fn the_manual_has_a_true_example_of_every_technique_for_clues() {
    let mut manual = Manual::open("variant-techniques");
    for &technique in Technique::ALL.iter().filter(|it| it.family() != Family::Classic) {
        let name = manual.row(technique).to_owned();
        let position = example(manual.example(technique));
        let steps = logic::find_steps(&mut Solver::new(), &position, technique).unwrap();
        manual.assert_quotes(technique, &steps[..1]);
        let step = &steps[0];

        // The examples have many solutions, and the step holds in each of them.
        let has_solution = |marks: Vec<DigitSet>| {
            Solver::new().solve_any(&position.puzzle().with_candidates(marks)).unwrap().is_some()
        };
        assert!(has_solution(position.marks.clone()), "{name}");
        let placed = step.place.iter().map(|it| (it.cell, DigitSet::ANY.without(it.digit)));
        for (cell, digits) in
            placed.chain(step.eliminate.iter().map(|it| (it.cell, DigitSet::only(it.digit))))
        {
            let mut marks = position.marks.clone();
            marks[cell.index()] &= digits;
            assert!(!has_solution(marks), "{name}");
        }
    }
}

/// Each with the rest of its row.
fn published_killers(name: &str) -> Vec<(Puzzle, String)> {
    let read = |line: &str| {
        let fields = Vec::from_iter(line.split('\t'));
        let cage = |(letter, sum): (char, &str)| {
            let cells = fields[0].match_indices(letter).map(|it| it.0);
            json!({ "cells": Vec::from_iter(cells), "sum": sum.parse::<usize>().unwrap() })
        };
        let cages = ('A'..='Z').chain('a'..='z').zip(fields[1].split(',')).map(cage);
        (puzzle(&[0; 81], &json!({ "cages": Value::from_iter(cages) })), fields[3..].concat())
    };
    corpus(&format!("variants/{name}.tsv")).lines().map(read).collect()
}

fn needs_no_chain(puzzle: &Puzzle) -> bool {
    checked_explanation(puzzle).iter().all(|(_, step)| step.tenths < CHAINS)
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn published_killers_need_no_chain() {
    let killers = published_killers("killer");
    assert!(killers.iter().filter(|it| needs_no_chain(&it.0)).count() * 10 >= killers.len() * 9);
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn graded_killers_need_no_chain_and_their_ratings_rise() {
    let mut ratings = BTreeMap::<String, Vec<u8>>::new();
    for (puzzle, grade) in published_killers("killer-graded") {
        assert!(
            needs_no_chain(&puzzle) || grade.ends_with("advanced") || grade.ends_with("extreme")
        );
        ratings
            .entry(grade)
            .or_default()
            .push(logic::rate(&mut Solver::new(), &puzzle).unwrap().tenths);
    }
    let mean = |grade: &str| {
        ratings[grade].iter().map(|&it| f64::from(it)).sum::<f64>() / ratings[grade].len() as f64
    };
    let harder = ["trivial", "basic", "intermediate", "advanced", "extreme"]
        .map(|it| mean(&format!("intersect/{it}")));
    let means = [&[mean("sums/trivial")][..], &harder].concat();
    assert!(means.is_sorted_by(|a, b| a < b), "{means:?}");
}

/// Where the whole explanation takes too long, it checks the steps that come before any chain.
fn assert_sound_within_limit(puzzle: &Puzzle) -> bool {
    let mut solver = Solver::new();
    solver.set_limits(Limits { max_work: Some(3_000_000), ..Limits::default() });
    let (mut position, solution) =
        (Position::from(puzzle), Solver::new().solve_any(puzzle).unwrap().unwrap());
    let take = |position: &mut Position, step: &Step| {
        assert_sound(position, &solution, step);
        *position = position.after(&step.place, &step.eliminate).unwrap();
    };
    let explanation = logic::explain(&mut solver, &position);
    if let Err(LogicError::Timeout(_)) = explanation {
        let first_step = |position: &Position| {
            let mut techniques = Technique::ALL.iter().filter(|it| it.tenths() < CHAINS);
            techniques
                .find_map(|&it| logic::find_steps(&mut Solver::new(), position, it).unwrap().pop())
        };
        while let Some(step) = first_step(&position) {
            take(&mut position, &step);
        }
        return false;
    }
    explanation.unwrap().iter().for_each(|step| take(&mut position, step));
    assert_eq!(position.filled(), solution);
    true
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS, and takes minutes"]
fn steps_are_sound_on_all_of_the_published_puzzles_with_clues() {
    let of_lines = |name: &str, text_of: &dyn Fn(&str) -> String| {
        let lines = corpus(&format!("variants/{name}"));
        let records =
            lines.lines().filter_map(|line| parse_one(text_of(line), &Options::default()).ok());
        Vec::from_iter(
            records.map(|it| Puzzle::new(*it.puzzle.givens(), it.puzzle.rules().clone())),
        )
    };
    let member = |key: &'static str| {
        move |line: &str| line.parse::<Value>().unwrap()[key].as_str().unwrap().to_owned()
    };
    for (name, puzzles) in [
        ("f-puzzles", of_lines("fpuzzles.jsonl", &member("link"))),
        ("links", of_lines("links.tsv", &|row| row.split('\t').nth(1).unwrap().to_owned())),
        ("ISS", of_lines("iss.jsonl", &member("input"))),
        ("hard Killers", published_killers("killer-hard").into_iter().map(|it| it.0).collect()),
    ] {
        let puzzles = Vec::from_iter(puzzles.into_iter().filter(is_unique));
        let finished = puzzles.iter().filter(|it| assert_sound_within_limit(it)).count();
        println!("{name}: {finished} of {} explained to the end", puzzles.len());
        assert!(!puzzles.is_empty());
    }
}
