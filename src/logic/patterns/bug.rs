//! The bivalue universal grave: a grid with two candidates in every blank and two places for every
//! digit of every house never has exactly one solution, so some extra candidate is true.

use super::escape::{Escape, Sequel};
use super::prelude::*;

const LARGEST_NAKED_SET: usize = 6;

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    // The second solution might break a clue.
    if board.blanks.iter().any(|cell| board.layout.has_clue_on(cell)) {
        return Ok(());
    }
    let Some(grave) = uncover(board) else { return Ok(()) };
    let extras = |cell| board.candidates(cell) - grave.candidates(cell);
    let cells = &(board.blanks - board.cells_with(2));
    let digits = cells.iter().fold(DigitSet::default(), |digits, cell| digits | extras(cell));
    let escape = Escape { cells, digits };
    let mut offer = |kind: u32, extra: usize, removals: Removals, sequel: Sequel| {
        let deduction = Deduction::removing(Technique::Bug, cells, removals).ranked(kind);
        findings.offer(deduction.rated(Technique::Bug.tenths() + extra as u8), &|| {
            let describe = |cell| message!("grave.extra", digits = all(extras(cell).iter()), cell);
            let aside = joined("list-each", cells.iter().map(describe));
            let mut lesson = lesson!("grave", aside).about(digits);
            say!(lesson, "grave.places", kinds = any(&board.layout.kinds));
            say!(lesson, "grave.solutions");
            for cell in cells {
                lesson.mark_all(Role::Extra, board, extras(cell), &CellSet::only(cell));
            }
            lesson.mark_all(Role::Pattern, board, DigitSet::ANY, cells);
            sequel(&mut lesson);
            lesson
        })
    };
    if let Some(cell) = cells.single() {
        return offer(1, 0, Removals::of(board, grave.candidates(cell), cells), &|lesson| {
            say!(lesson, "escape", cells = cell, digits = any(digits.iter()));
        });
    }
    if digits.len() == 1 {
        let removals = Removals::seeing(board, digits, cells);
        offer(2, 1, removals, &|lesson| escape.teach_single(lesson, board))?;
    }
    for house in board.layout.houses_around(cells) {
        let shared = cells
            .iter()
            .fold(board.layout.digits(), |shared, cell| shared & grave.candidates(cell));
        if let Some(digit) = single_digit(shared).filter(|_| cells.len() == 2) {
            let mut removals = Removals::default();
            for cell in cells.iter() {
                removals.add_at(board, grave.candidates(cell).without(digit), cell);
            }
            offer(4, 1, removals, &|lesson| {
                say!(lesson, "grave.one-extra", cells = any(cells));
                lesson.fits_only(Role::Pattern, board, house, digit);
                say!(lesson, "grave.pair", digit);
                lesson.digits |= DigitSet::only(digit);
            })?;
        }
        escape.each_naked_set(board, house, LARGEST_NAKED_SET, &mut |size, removals, teach| {
            offer(3, size, removals, teach)
        })?;
    }
    Ok(())
}

/// The board less its extra candidates, if that is a grave.
fn uncover<'a>(board: &Board<'a>) -> Option<Board<'a>> {
    let crowded = board.blanks - board.cells_with(2);
    let mut extras = Vec::new();
    for house in &board.layout.houses {
        let crowded = house.mask(&crowded);
        for (index, &places) in board.place_masks(house).iter().enumerate() {
            if places.count_ones() > 2 && places & crowded == 0 {
                return None;
            }
            // With several crowded cells here, another house may tell which has the extra.
            if let Some(cell) = house.single(places & crowded).filter(|_| places.count_ones() != 2)
            {
                extras.push(Placement { cell, digit: nth_digit(index) });
            }
        }
    }
    let mut grave = board.clone();
    extras.iter().for_each(|extra| grave.remove(extra.cell, extra.digit));
    let paired =
        |house| grave.place_masks(house).iter().all(|places| matches!(places.count_ones(), 0 | 2));
    (grave.cells_with(2) == board.blanks && board.layout.houses.iter().all(paired)).then_some(grave)
}
