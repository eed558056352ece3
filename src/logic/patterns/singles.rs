//! A cell with one digit left, or a digit with one cell left.

use super::prelude::*;

const HIDDEN_ELSEWHERE: u8 = 15;

pub fn full_house(board: &Board, findings: &mut Findings) -> Flow {
    for (house, masks) in board.with_masks() {
        let Some(cell) = house.single(masks[0]) else { continue };
        let Some(digit) = board.candidates(cell).first() else { continue };
        let deduction = Deduction::placing(Technique::FullHouse, &CellSet::only(cell), cell, digit);
        findings.offer(deduction, &|| {
            lesson!("{cell} is the last empty cell of {house}, which lacks only {digit}.")
                .in_houses(&[house])
        })?;
    }
    Ok(())
}

/// Boxes are scanned first, so the first found is also the easiest.
pub fn hidden(board: &Board, findings: &mut Findings) -> Flow {
    for (house, masks) in board.with_masks().filter(|(_, masks)| masks[0] != 0) {
        for (index, &places) in masks[1..].iter().enumerate() {
            let Some(cell) = house.single(places) else { continue };
            let digit = nth_digit(index);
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
        placed.push((at, house.mask(board.layout.peers(at))));
    }
    // Those that rule out the most come first, so that few are named.
    while let Some(&(blocker, seen)) = placed.iter().max_by_key(|it| (it.1 & open).count_ones())
        && seen & open != 0
    {
        lesson.link(digit, &CellSet::only(blocker), &house.pick(seen & open), false);
        blockers.insert(blocker);
        open &= !seen;
    }
    say!(lesson, "In {house}, the {digit} fits only in {cell}, because ");
    if open != 0 {
        let joint = if blockers.is_empty() { "." } else { ", and " };
        say!(lesson, "{digit} has been ruled out of {}{joint}", all(&house.pick(open)));
    }
    if !blockers.is_empty() {
        let (kinds, blockers) = (&board.layout.kinds, any(&blockers));
        say!(
            lesson,
            "each other empty cell there shares a {kinds} with the {digit} in {blockers}."
        );
    } else if open == 0 {
        say!(lesson, "no other cell there is empty.");
    }
    lesson
}

pub fn naked(board: &Board, findings: &mut Findings) -> Flow {
    for cell in board.blanks.iter() {
        let Some(digit) = single_digit(board.candidates(cell)) else { continue };
        let deduction =
            Deduction::placing(Technique::NakedSingle, &CellSet::only(cell), cell, digit);
        findings.offer(deduction, &|| teach_naked(board, cell, digit))?;
    }
    Ok(())
}

fn teach_naked(board: &Board, cell: Cell, digit: Digit) -> Lesson {
    let mut lesson = lesson!("Only {digit} fits in {cell}");
    let (mut others, mut joint) = (board.layout.digits().without(digit), ":");
    for member in board.layout.memberships(cell) {
        let house = board.layout.house(member.house);
        let held = others & house.members.iter().filter_map(|&it| board.grid.get(it)).collect();
        if !held.is_empty() {
            say!(lesson, "{joint} {house} already has {}", all(held));
            lesson.add_house(house);
            (others, joint) = (others - held, ";");
        }
    }
    if !others.is_empty() {
        say!(lesson, "{joint} earlier steps ruled out {}", all(others));
    }
    say!(lesson, ".");
    lesson
}
