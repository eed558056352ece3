//! A cell with one digit left, or a digit with one cell left.

use super::prelude::*;
use crate::model::Size;

const HIDDEN_IN_LINE: u8 = 15;

pub fn full_house(board: &Board, findings: &mut Findings) -> Flow {
    for house in &board.layout.houses {
        let Some(cell) = (house.cells & board.blanks).single() else { continue };
        let Some(digit) = board.candidates(cell).first() else { continue };
        let deduction = Deduction::placing(Technique::FullHouse, CellSet::only(cell), cell, digit);
        findings.offer(deduction, &|| {
            lesson!("{cell} is the last empty cell of {house}, which lacks only {digit}.")
                .in_houses(&[house])
        })?;
    }
    Ok(())
}

/// Boxes are scanned first, so the first found is also the easiest.
pub fn hidden(board: &Board, findings: &mut Findings) -> Flow {
    for house in &board.layout.houses {
        let (mut once, mut twice) = (DigitSet::default(), DigitSet::default());
        for &cell in &house.members {
            twice |= once & board.candidates(cell);
            once |= board.candidates(cell);
        }
        for digit in (once - twice).iter() {
            let Some(cell) = (board.places(digit) & house.cells).first() else { continue };
            let rating =
                if house.is_box() { Technique::HiddenSingle.tenths() } else { HIDDEN_IN_LINE };
            let deduction =
                Deduction::placing(Technique::HiddenSingle, CellSet::only(cell), cell, digit);
            findings.offer(deduction.rated(rating), &|| teach_hidden(board, house, cell, digit))?;
        }
    }
    Ok(())
}

fn teach_hidden(board: &Board, house: &House, cell: Cell, digit: Digit) -> Lesson {
    let mut lesson = Lesson::default().in_houses(&[house]);
    let mut open = (house.cells & board.blanks).without(cell);
    let mut blockers = CellSet::EMPTY;
    let placed: CellSet = (CellSet::ALL - board.blanks)
        .iter()
        .filter(|&at| board.grid.get(at) == Some(digit))
        .collect();
    // Those that rule out the most come first, so that few are named.
    while let Some(blocker) = placed.iter().max_by_key(|&at| (board.layout.peers(at) & open).len())
    {
        let blocked = board.layout.peers(blocker) & open;
        if blocked.is_empty() {
            break;
        }
        lesson.link(digit, CellSet::only(blocker), blocked, false);
        blockers = blockers.with(blocker);
        open = open - blocked;
    }
    say!(lesson, "In {house}, the {digit} fits only in {cell}, because ");
    if !open.is_empty() {
        let joint = if blockers.is_empty() { "." } else { ", and " };
        say!(lesson, "{digit} has been ruled out of {}{joint}", all(open));
    }
    if !blockers.is_empty() {
        let blockers = any(blockers);
        say!(
            lesson,
            "each other empty cell there shares a row, column or box with the {digit} in \
             {blockers}."
        );
    } else if open.is_empty() {
        say!(lesson, "no other cell there is empty.");
    }
    lesson
}

pub fn naked(board: &Board, findings: &mut Findings) -> Flow {
    for cell in board.blanks.iter() {
        let Some(digit) = single_digit(board.candidates(cell)) else { continue };
        let deduction =
            Deduction::placing(Technique::NakedSingle, CellSet::only(cell), cell, digit);
        findings.offer(deduction, &|| teach_naked(board, cell, digit))?;
    }
    Ok(())
}

fn teach_naked(board: &Board, cell: Cell, digit: Digit) -> Lesson {
    let mut lesson = lesson!("Only {digit} fits in {cell}");
    let (mut others, mut joint) = (Size::CLASSIC.digits().without(digit), ":");
    for house in board.layout.houses_of(cell) {
        let held = house.cells.iter().filter_map(|member| board.grid.get(member));
        let held =
            held.fold(DigitSet::default(), |held, digit| held | DigitSet::only(digit)) & others;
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
