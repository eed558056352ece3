//! The extra candidates that save a puzzle from a second solution, and what follows from them.

use super::prelude::*;

/// One of these cells must hold one of these digits.
#[derive(Clone, Copy)]
pub struct Escape {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Takes a naked set's size, what it removes, and its lesson.
type Visit<'a> = dyn FnMut(usize, Removals, &dyn Fn() -> Lesson) -> Flow + 'a;

impl Escape {
    pub fn teach_single(self) -> Lesson {
        let (cells, digit) = (any(self.cells), any(self.digits));
        Lesson::new(format!(
            "To prevent that, {cells} must be {digit}, and a cell that sees them all cannot be."
        ))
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
        let masks = board.digit_masks(house, house.cells - self.cells);
        for size in self.digits.len()..=largest {
            choose(&masks, size - 1, size, &mut |members, digits| {
                let (partners, digits) =
                    (house.pick(members), DigitSet::from_bits(digits) | self.digits);
                if digits.len() != size {
                    return Ok(());
                }
                visit(
                    size,
                    Removals::of(board, digits, house.cells - partners - self.cells),
                    &|| {
                        let text = format!(
                            "To prevent that, {} must be {}. Together with {}, that uses up the digits {} in {house}.",
                            any(self.cells),
                            any(self.digits),
                            all(partners),
                            all(digits)
                        );
                        Lesson::new(text).in_houses(&[house])
                    },
                )
            })?;
        }
        Ok(())
    }
}
