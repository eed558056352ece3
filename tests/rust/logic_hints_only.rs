//! The harder techniques that hints use and ratings do not.

use std::collections::HashSet;

use crate::support::random::{Dice, puzzle};
use crate::support::steps::*;
use ninefold::logic::Technique::{self, *};
use ninefold::logic::{self, LogicError, Placement, Position, Role, Step};
use ninefold::{Count, Grid, Limits, Puzzle, Solver, Timeout};
use serde_json::json;

const RECTANGLES: [Technique; 2] = [HiddenRectangle, AvoidableRectangle];
const OTHERS: [Technique; 10] = [
    RemotePairs,
    MultiColouring,
    Medusa,
    SueDeCoq,
    AlsXz,
    AlsXyWing,
    AlsChain,
    GroupedXChain,
    GroupedChain,
    GroupedLoop,
];

/// A puzzle with few givens under these rules, with some true entries and some notes struck out.
fn random_position(dice: &mut Dice, size: usize, keys: &[&str]) -> (Position, Grid) {
    let mut solver = Solver::new();
    let (solution, rules) = loop {
        let start = dice.case(size, keys, size).puzzle;
        let start = Puzzle::new(*start.givens(), start.rules().clone());
        if let Some(full) = solver.solve_any(&start).unwrap() {
            break (full, start.rules().clone());
        }
    };
    let (mut puzzle, filled) = (Puzzle::new(solution, rules), Vec::from_iter(solution.filled()));
    for _ in 0..filled.len() * 3 / 2 {
        let (cell, digit) = dice.pick(&filled);
        puzzle.set_given(cell, Option::None);
        if !matches!(solver.check(&puzzle), Ok(Count::Unique(_))) {
            puzzle.set_given(cell, Some(digit));
        }
    }
    let mut position = Position::from(&puzzle);
    for _ in 0..dice.below(filled.len() / 2) {
        let (cell, digit) = dice.pick(&filled);
        position.entries.set(cell, Some(digit));
    }
    for _ in 0..dice.below(filled.len() * size / 2) {
        let ((cell, truth), (_, digit)) = (dice.pick(&filled), dice.pick(&filled));
        if digit != truth {
            position.marks[cell.index()] = position.marks[cell.index()].without(digit);
        }
    }
    (position, solution)
}

fn steps_of(position: &Position, technique: Technique) -> Vec<Step> {
    logic::find_steps(&mut Solver::new(), position, technique).unwrap()
}

#[test]
fn they_are_sound_with_other_houses_and_wider_peers() {
    let mut dice = Dice::new(5);
    for keys in [["box"], ["regions"], ["diagonals"], ["antiKing"], ["thermos"]] {
        let mut unused = HashSet::from(OTHERS);
        for size in [6, 8].repeat(20) {
            let (position, solution) = random_position(&mut dice, size, &keys);
            for technique in OTHERS.into_iter().chain(RECTANGLES) {
                for step in steps_of(&position, technique) {
                    assert_sound(&position, &solution, &step);
                    unused.remove(&technique);
                }
            }
        }
        // These need a rare shape.
        unused.retain(|technique| ![RemotePairs, GroupedLoop].contains(technique));
        assert!(unused.is_empty(), "{keys:?} never used {unused:?}");
    }
}

#[test]
fn a_rectangle_has_no_given_and_no_clue() {
    let (mut dice, mut used) = (Dice::new(6), HashSet::new());
    for _ in 0..60 {
        let (position, solution) = random_position(&mut dice, 9, &[]);
        for step in RECTANGLES.into_iter().flat_map(|technique| steps_of(&position, technique)) {
            assert_sound(&position, &solution, &step);
            assert!(step.cells.iter().all(|&cell| position.givens.get(cell).is_none()));
            used.insert(step.technique);

            // A cage of one cell would notice the swap.
            let corner = step.cells[dice.below(4)];
            let cage =
                json!({ "cells": [corner.index()], "sum": solution.get(corner).unwrap().get() });
            let rules = puzzle(&[0; 81], &json!({ "cages": [cage] })).rules().clone();
            let caged = steps_of(&Position { rules, ..position.clone() }, step.technique);
            assert!(caged.iter().all(|step| !step.cells.contains(&corner)), "{caged:?}");
        }
    }
    assert_eq!(used, HashSet::from(RECTANGLES));
}

#[test]
fn one_colour_of_a_web_is_all_true_and_the_other_all_false() {
    let (mut dice, mut webs) = (Dice::new(7), 0);
    for _ in 0..20 {
        let (position, solution) = random_position(&mut dice, 9, &[]);
        for step in
            [SimpleColouring, MultiColouring, Medusa].map(|it| steps_of(&position, it)).concat()
        {
            for (first, second) in [(Role::GroupA, Role::GroupB), (Role::GroupC, Role::GroupD)] {
                let web = step.marks.iter().filter(|mark| [first, second].contains(&mark.role));
                let first_is_true: HashSet<_> = web
                    .map(|mark| {
                        (solution.get(mark.cell) == Some(mark.digit)) == (mark.role == first)
                    })
                    .collect();
                assert!(first_is_true.len() <= 1, "{step:?}");
                webs += first_is_true.len();
            }
        }
    }
    assert!(webs > 100, "{webs}");
}

/// 3D Medusa on whole webs, by its definition. Each list has candidates that a web proves false: one
/// that both colours rule out, or a whole colour. Webs of one digit are left out.
fn naive_medusa(position: &Position) -> Vec<Vec<Placement>> {
    let (open, houses) = (position.candidates(), position.rules.houses());
    let cells = position.givens.size().cells();
    let of_cell = |cell: ninefold::Cell| {
        open[cell.index()].iter().map(move |digit| Placement { cell, digit })
    };
    let candidates = Vec::from_iter(cells.clone().flat_map(of_cell));
    // Exactly one candidate of each choice is true.
    let mut choices = Vec::from_iter(cells.map(|cell| Vec::from_iter(of_cell(cell))));
    let of_cells = choices.len();
    for (_, members) in houses {
        for digit in position.givens.size().digits().iter() {
            let places =
                candidates.iter().filter(|it| it.digit == digit && members.contains(&it.cell));
            choices.push(places.copied().collect());
        }
    }
    let others = |of: Placement, most: usize| {
        let around = choices.iter().filter(move |it| it.len() <= most && it.contains(&of));
        around.flatten().copied().filter(move |&other| other != of)
    };
    let (mut coloured, mut results) = (Vec::new(), Vec::new());
    for &start in &candidates {
        let (mut colours, mut waiting) = ([Vec::new(), Vec::new()], vec![(start, 0)]);
        while let Some((next, colour)) = waiting.pop() {
            if !coloured.contains(&next) {
                coloured.push(next);
                colours[colour].push(next);
                waiting.extend(others(next, 2).map(|other| (other, 1 - colour)));
            }
        }
        let web = colours.concat();
        if web.iter().all(|it| it.digit == start.digit) {
            continue;
        }
        let ruled_out = colours
            .each_ref()
            .map(|colour| Vec::from_iter(colour.iter().flat_map(|&it| others(it, 9))));
        for (colour, lost) in colours.iter().zip(&ruled_out) {
            let is_emptied = |cell: &Vec<Placement>| {
                cell.len() > 1 && cell.iter().all(|it| lost.contains(it) && !web.contains(it))
            };
            if colour.iter().any(|it| lost.contains(it))
                || choices[..of_cells].iter().any(is_emptied)
            {
                results.push(colour.clone());
            }
        }
        let trapped =
            ruled_out[0].iter().filter(|it| ruled_out[1].contains(it) && !web.contains(it));
        results.extend(trapped.map(|&it| vec![it]));
    }
    results
}

#[test]
fn medusa_finds_what_colouring_whole_webs_does() {
    let (mut dice, mut results) = (Dice::new(8), 0);
    for _ in 0..30 {
        let (position, _) = random_position(&mut dice, 9, &[]);
        let removed_by = |technique| {
            Vec::from_iter(steps_of(&position, technique).into_iter().flat_map(|it| it.eliminate))
        };
        let (medusa, naive) = (removed_by(Medusa), naive_medusa(&position));
        assert!(medusa.iter().all(|it| naive.iter().any(|list| list.contains(it))), "{position:?}");
        // Where the part of the web that matters has one digit, the step has a simpler name.
        let removed =
            [medusa, [SimpleColouring, Pointing, Claiming].map(removed_by).concat()].concat();
        for list in &naive {
            assert!(
                list.iter().any(|it| removed.contains(it)),
                "{list:?} in {}",
                position.filled()
            );
        }
        results += naive.len();
    }
    assert!(results > 100, "{results}");
}

/// With at most four notes to a cell and next to no digits, there are very many sets and links.
#[test]
fn they_keep_to_their_limit_on_the_largest_grids() {
    let mut dice = Dice::new(9);
    for size in [16, 25] {
        let mut position = Position::from(&puzzle(&vec![0; size * size], &json!({})));
        let digits = Vec::from_iter(position.givens.size().digits().iter());
        position.marks.fill_with(|| (0..2 + dice.below(3)).map(|_| dice.pick(&digits)).collect());
        for technique in [Medusa, SueDeCoq, AlsXz, AlsXyWing, AlsChain, GroupedChain] {
            let mut solver = Solver::new();
            solver.set_limits(Limits { max_work: Some(1000), ..Limits::default() });
            let outcome = logic::find_steps(&mut solver, &position, technique).map(|it| it.len());
            assert_eq!(outcome, Err(LogicError::Timeout(Timeout::Work)), "{technique:?}");
            assert!(solver.work() < 2500, "{technique:?}: {}", solver.work());
        }
    }
}
