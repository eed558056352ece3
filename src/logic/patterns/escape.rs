//! The extra candidates that save a puzzle from a second solution, and what follows from them.

use super::prelude::*;

/// One of these cells must hold one of these digits.
#[derive(Clone, Copy)]
pub struct Escape<'a> {
    pub cells: &'a CellSet,
    pub digits: DigitSet,
}

/// Adds to a lesson what follows once the second solution has been told of.
pub type Sequel<'a> = &'a dyn Fn(&mut Lesson);

/// Takes a naked set's size, what it removes, and its words.
type Visit<'a> = dyn FnMut(usize, Removals, Sequel) -> Flow + 'a;

/// The start of a lesson on cells that must not come down to a pair of digits.
pub fn teach_swap(board: &Board, cells: &CellSet, pair: DigitSet) -> Lesson {
    let mut lesson = lesson!("swap", cells = all(cells), digits = all(pair.iter()));
    say!(lesson, "swap.two-solutions");
    lesson.mark_all(Role::Pattern, board, pair, cells);
    lesson.about(pair)
}

impl Escape<'_> {
    /// For an escape of one digit.
    pub fn teach_single(self, lesson: &mut Lesson, board: &Board) {
        for digit in self.digits.iter() {
            say!(lesson, "escape", cells = any(self.cells), digits = digit);
            lesson.seen_by_victims(board, digit, self.cells);
        }
        lesson.digits |= self.digits;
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
                let partners = &house.pick(members);
                let removals = Removals::of(board, digits, &(house.cells - partners - self.cells));
                visit(size, removals, &|lesson| {
                    let (cells, extras) = (any(self.cells), any(self.digits.iter()));
                    say!(lesson, "escape", cells, digits = extras);
                    lesson.mark_all(Role::GroupA, board, digits, partners);
                    lesson.digits |= digits;
                    let (partners, digits) = (all(partners), all(digits.iter()));
                    say!(lesson, "escape.naked-set", partners, digits);
                    say!(lesson, "naked-set.used-up");
                    say!(lesson, "naked-set.rest", houses = house);
                    lesson.add_house(house);
                })
            })?;
        }
        Ok(())
    }
}
