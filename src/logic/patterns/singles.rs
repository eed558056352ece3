//! A cell with one digit left, or a digit with one cell left.

use super::prelude::*;
use crate::logic::variants::singles as rule_singles;

const HIDDEN_ELSEWHERE: u8 = 15;

pub fn full_house(board: &Board, findings: &mut Findings) -> Flow {
    for (house, masks) in board.with_masks() {
        let Some(cell) = house.single(masks[0]) else { continue };
        let Some(digit) = board.candidates(cell).first() else { continue };
        let deduction = Deduction::placing(Technique::FullHouse, &CellSet::only(cell), cell, digit);
        findings
            .offer(deduction, &|| lesson!("full-house", cell, house, digit).in_houses(&[house]))?;
    }
    Ok(())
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
    let mut lesson = Lesson::default().in_houses(&[house]);
    let mut open = board.blanks_in(house) & !board.places_in(house.id, digit);
    let mut blockers = CellSet::EMPTY;
    let mut placed = Vec::new();
    for (at, _) in board.grid.filled().filter(|&(_, held)| held == digit) {
        placed.push((at, house.mask(board.layout.house_peers(at))));
    }
    // Those that rule out the most come first, so that few are named.
    while let Some(&(blocker, seen)) = placed.iter().max_by_key(|it| (it.1 & open).count_ones())
        && seen & open != 0
    {
        lesson.link(digit, &CellSet::only(blocker), &house.pick(seen & open), false);
        blockers.insert(blocker);
        open &= !seen;
    }
    let id = match (open != 0, !blockers.is_empty()) {
        (false, false) => "hidden-single-last",
        (false, true) => "hidden-single-blocked",
        (true, false) => "hidden-single-ruled-out",
        (true, true) => "hidden-single-both",
    };
    let (ruled_out, kinds) = (all(&house.pick(open)), any(&board.layout.kinds));
    say!(lesson, id, house, digit, cell, ruled_out, kinds, blockers = any(&blockers));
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
    let (mut others, mut reasons) = (board.layout.digits().without(digit), Vec::new());
    for member in board.layout.memberships(cell) {
        let house = board.layout.house(member.house);
        let held = others & house.members.iter().filter_map(|&it| board.grid.get(it)).collect();
        if !held.is_empty() {
            reasons.push(message!("naked-single.held", house, digits = all(held.iter())));
            lesson.add_house(house);
            others = others - held;
        }
    }
    if !others.is_empty() {
        reasons.push(message!("naked-single.ruled-out", digits = all(others.iter())));
    }
    say!(lesson, "naked-single", digit, cell, reasons = joined("list-semicolons", &reasons));
    lesson
}
