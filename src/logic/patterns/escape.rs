//! The extra candidates that save a puzzle from a second solution, and what follows from them.

use super::prelude::*;

/// One of these cells must hold one of these digits.
#[derive(Clone, Copy)]
pub struct Escape<'a> {
    pub cells: &'a CellSet,
    pub digits: DigitSet,
}

/// Takes a naked set's size, what it removes, and its lesson.
type Visit<'a> = dyn FnMut(usize, Removals, &dyn Fn() -> Lesson) -> Flow + 'a;

impl Escape<'_> {
    pub fn teach_single(self, board: &Board) -> Lesson {
        let lesson = lesson!("escape-digit", digits = any(self.digits.iter()));
        self.digits.iter().fold(lesson, |lesson, digit| {
            lesson.one_holds(board, "one-holds-therefore", self.cells, digit)
        })
    }

    /// Visits the naked sets of a house, up to a size, in which the escape counts as one cell.
    pub fn each_naked_set(
        self,
        board: &Board,
        house: &House,
        largest: usize,
        visit: &mut Visit,
    ) -> Flow {
        if self.digits.len() < 2 {
            return Ok(());
        }
        let masks = board.digit_masks(house, house.mask(self.cells));
        for size in self.digits.len()..=largest {
            choose(&masks[..board.layout.size()], size - 1, size, &mut |members, digits| {
                let digits = DigitSet::from_bits(digits) | self.digits;
                if digits.len() != size {
                    return Ok(());
                }
                let partners = house.pick(members);
                visit(
                    size,
                    Removals::of(board, digits, &(house.cells - partners - self.cells)),
                    &|| {
                        lesson!(
                            "escape-naked-set",
                            cells = any(self.cells),
                            extras = any(self.digits.iter()),
                            partners = all(&partners),
                            digits = all(digits.iter()),
                            house
                        )
                        .in_houses(&[house])
                    },
                )
            })?;
        }
        Ok(())
    }
}
