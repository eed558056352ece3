//! Naked and hidden sets: n cells of a house that must take n digits between them.

use super::prelude::*;
use crate::model::Size;

pub fn naked_pair(board: &Board, findings: &mut Findings) -> Flow {
    naked(board, findings, Technique::NakedPair, 2)
}

pub fn hidden_pair(board: &Board, findings: &mut Findings) -> Flow {
    hidden(board, findings, Technique::HiddenPair, 2)
}

pub fn naked(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    for house in &board.layout.houses {
        choose(&board.digit_masks(house, house.cells), size, size, &mut |members, digits| {
            let (cells, digits) = (house.pick(members), DigitSet::from_bits(digits));
            let removals = Removals::of(board, digits, board.layout.common_peers(cells));
            let deduction = Deduction::removing(technique, cells, removals);
            findings.offer(deduction.given_absent(Size::CLASSIC.digits() - digits, cells), &|| {
                let houses: Vec<_> = board.layout.houses_around(cells).collect();
                lesson!(
                    "{} can hold only {}. Between them they use up those digits, which \
                     leaves none for the rest of {}.",
                    all(cells),
                    all(digits),
                    any(&houses[..])
                )
                .in_houses(&houses)
            })
        })?;
    }
    Ok(())
}

pub fn hidden(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    each_hidden(board, size, &mut |house, cells, digits| {
        let removals = Removals::of(board, Size::CLASSIC.digits() - digits, cells);
        let deduction = Deduction::removing(technique, cells, removals);
        let deduction = deduction.given_absent(digits, house.cells - cells);
        findings.offer(deduction, &|| teach_hidden(house, cells, digits))
    })
}

/// A hidden set that leaves another digit one place in its house.
pub fn direct(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    each_hidden(board, size, &mut |house, cells, digits| {
        for digit in (board.digits_in(cells) - digits).iter() {
            let Some(cell) = (board.places(digit) & (house.cells - cells)).single() else {
                continue;
            };
            findings.offer(Deduction::placing(technique, cells, cell, digit), &|| {
                teach_hidden(house, cells, digits).leaving(cell, digit, house)
            })?;
        }
        Ok(())
    })
}

fn each_hidden(
    board: &Board,
    size: usize,
    visit: &mut dyn FnMut(&House, CellSet, DigitSet) -> Flow,
) -> Flow {
    for house in board.layout.houses.iter().filter(|it| (it.cells & board.blanks).len() > size) {
        choose(&board.place_masks(house), size, size, &mut |digits, members| {
            visit(house, house.pick(members), DigitSet::from_bits(digits))
        })?;
    }
    Ok(())
}

fn teach_hidden(house: &House, cells: CellSet, digits: DigitSet) -> Lesson {
    lesson!(
        "In {house}, the digits {} fit only in {}. They fill those cells, which have no room for \
         any other digit.",
        all(digits),
        all(cells)
    )
    .in_houses(&[house])
}
