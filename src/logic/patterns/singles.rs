//! A cell with one digit left, or a digit with one cell left.

use super::prelude::*;
use crate::logic::variants::singles as rule_singles;

const HIDDEN_ELSEWHERE: u8 = 15;

pub fn full_house(board: &Board, findings: &mut Findings) -> Flow {
    for (house, masks) in board.with_masks() {
        let Some(cell) = house.single(masks[0]) else { continue };
        let Some(digit) = board.candidates(cell).first() else { continue };
        let deduction = Deduction::placing(Technique::FullHouse, &CellSet::only(cell), cell, digit);
        findings.offer(deduction, &|| teach_full_house(board, house, cell, digit))?;
    }
    Ok(())
}

fn teach_full_house(board: &Board, house: &House, cell: Cell, digit: Digit) -> Lesson {
    let mut lesson = lesson!("full-house", cell, house);
    say!(lesson, "full-house.lacks", digit, kind = house.label.kind());
    lesson.mark_placed(board, &house.members);
    lesson.in_houses(&[house])
}

/// Boxes are scanned first, so the first found is also the easiest.
pub fn hidden(board: &Board, findings: &mut Findings) -> Flow {
    for (house, masks) in board.with_masks().filter(|(_, masks)| masks[0] != 0) {
        for (index, &places) in masks[1..].iter().enumerate() {
            let Some(cell) = house.single(places) else { continue };
            let digit = nth_digit(index);
            if rule_singles::hides(board, house, digit) {
                continue;
            }
            let rating =
                if house.is_box() { Technique::HiddenSingle.tenths() } else { HIDDEN_ELSEWHERE };
            let deduction =
                Deduction::placing(Technique::HiddenSingle, &CellSet::only(cell), cell, digit);
            findings.offer(deduction.rated(rating), &|| teach_hidden(board, house, cell, digit))?;
        }
    }
    Ok(())
}

fn teach_hidden(board: &Board, house: &House, cell: Cell, digit: Digit) -> Lesson {
    let mut lesson = lesson!("hidden-single", house, digit).in_houses(&[house]);
    let mut open = board.blanks_in(house) & !board.places_in(house.id, digit);
    let mut placed = Vec::new();
    for (at, _) in board.grid.filled().filter(|&(_, held)| held == digit) {
        placed.push((at, house.mask(board.layout.house_peers(at))));
    }
    // Those that rule out the most come first, so that few are named.
    let mut blocks = Vec::new();
    while let Some(&(blocker, seen)) = placed.iter().max_by_key(|it| (it.1 & open).count_ones())
        && seen & open != 0
    {
        blocks.push((blocker, house.pick(seen & open)));
        open &= !seen;
    }
    if !blocks.is_empty() {
        let blockers: CellSet = blocks.iter().map(|block| block.0).collect();
        let id = if open == 0 { "hidden-single.blocked" } else { "hidden-single.some-blocked" };
        let (count, kind) = (blocks.len(), house.label.kind());
        say!(lesson, id, count, digit, kind, blockers = all(&blockers));
    }
    for (blocker, blocked) in &blocks {
        lesson.link(digit, &CellSet::only(*blocker), blocked, false);
        lesson.mark(Role::Placed, *blocker, digit);
    }
    if open != 0 {
        say!(lesson, "hidden-single.ruled-out", digit, cells = all(&house.pick(open)));
    }
    say!(lesson, "hidden-single.left", cell);
    lesson
}

pub fn naked(board: &Board, findings: &mut Findings) -> Flow {
    for cell in board.blanks.iter() {
        let Some(digit) = single_digit(board.candidates(cell)) else { continue };
        if rule_singles::strips(board, cell) {
            continue;
        }
        let deduction =
            Deduction::placing(Technique::NakedSingle, &CellSet::only(cell), cell, digit);
        findings.offer(deduction, &|| teach_naked(board, cell, digit))?;
    }
    Ok(())
}

fn teach_naked(board: &Board, cell: Cell, digit: Digit) -> Lesson {
    let mut lesson = Lesson::default();
    let mut others = board.layout.digits().without(digit);
    for member in board.layout.memberships(cell) {
        let house = board.layout.house(member.house);
        let held = others & house.members.iter().filter_map(|&it| board.grid.get(it)).collect();
        if !held.is_empty() {
            say!(lesson, "naked-single.held", kind = house.label.kind(), digits = all(held.iter()));
            let holds = |cell: &Cell| board.grid.get(*cell).is_some_and(|it| held.contains(it));
            lesson.mark_placed(board, &Vec::from_iter(house.cells.iter().filter(holds)));
            lesson.add_house(house);
            others = others - held;
        }
    }
    if !others.is_empty() {
        say!(lesson, "naked-single.ruled-out", digits = all(others.iter()));
    }
    say!(lesson, "naked-single", digit);
    lesson
}
