//! The slips that people make when they copy a grid, and how likely each is.
//!
//! A weight is the chance of that one slip in a puzzle of about 25 givens, up to a common factor.
//! They are estimates, not fitted to recorded slips.

use super::repairs::RepairKind;
use crate::model::{Cell, Grid};

const ANY_DIGIT: f32 = 1.0;
const NEXT_KEY_IN_ROW: f32 = 3.0;
const NEXT_KEY_ON_PAD: f32 = 1.5;
const LOOK_ALIKE: f32 = 3.0;
const ONE_COLUMN_OFF: f32 = 5.0;
const ONE_ROW_OFF: f32 = 3.0;
const SWAPPED: f32 = 15.0;
/// One blank too many or too few in a row that is typed from left to right.
const MISCOUNTED_BLANK: f32 = 4.0;
const DIGIT_TYPED_TWICE: f32 = 4.0;
/// A shift that pushes a given out needs a second slip to explain that given.
const STRAY_DIGIT: f32 = 0.05;

const LOOK_ALIKES: [(u8, u8); 8] = [(1, 7), (2, 7), (3, 5), (3, 8), (4, 9), (5, 6), (6, 8), (8, 9)];

/// What the givens would be if one slip were undone.
pub struct Undone {
    pub givens: Grid,
    pub kind: RepairKind,
    pub weight: f32,
}

/// Every grid that is one slip away, once each.
///
/// Erasures are not among them: where erasing a given leaves one solution, so does changing it to
/// the digit that this solution has there.
pub fn undo_each_slip(givens: &Grid) -> Vec<Undone> {
    let mut found = Vec::<Undone>::new();
    for (cell, digit) in givens.filled() {
        for other in givens.size().digits().iter().filter(|&other| other != digit) {
            let mut changed = *givens;
            changed.set(cell, Some(other));
            let weight = confusion(digit.get(), other.get());
            found.push(Undone { givens: changed, kind: RepairKind::Change, weight });
        }
    }
    let changes = found.len();
    let mut add = |undone: Undone| {
        // Several slips can leave the same grid, which is then likelier.
        match found[changes..].iter_mut().find(|earlier| earlier.givens == undone.givens) {
            Some(earlier) => earlier.weight += undone.weight,
            None => found.push(undone),
        }
    };
    givens.size().cells().flat_map(|cell| exchanges(givens, cell)).for_each(&mut add);
    givens.size().cells().flat_map(|cell| shifts(givens, cell)).for_each(&mut add);
    found
}

fn confusion(a: u8, b: u8) -> f32 {
    let by_key = match a.abs_diff(b) {
        1 => NEXT_KEY_IN_ROW,
        3 => NEXT_KEY_ON_PAD,
        _ => 0.0,
    };
    let by_look = if LOOK_ALIKES.contains(&(a.min(b), a.max(b))) { LOOK_ALIKE } else { 0.0 };
    ANY_DIGIT + by_key + by_look
}

/// The moves and swaps between a cell and its neighbours to the right and below.
fn exchanges(givens: &Grid, cell: Cell) -> impl Iterator<Item = Undone> {
    [cell.step(0, 1), cell.step(1, 0)].into_iter().flatten().filter_map(move |next| {
        let (here, there) = (givens.get(cell), givens.get(next));
        let (kind, weight) = match (here.and(there), next.row() == cell.row()) {
            _ if here == there => return None,
            (None, true) => (RepairKind::Move, ONE_COLUMN_OFF),
            (None, false) => (RepairKind::Move, ONE_ROW_OFF),
            (Some(_), true) => (RepairKind::Swap, SWAPPED),
            (Some(_), false) => return None,
        };
        let mut exchanged = *givens;
        exchanged.set(cell, there);
        exchanged.set(next, here);
        Some(Undone { givens: exchanged, kind, weight })
    })
}

/// The row with this cell taken out, and with a blank put in before it.
fn shifts(givens: &Grid, cell: Cell) -> impl Iterator<Item = Undone> {
    let rest = cell.index()..(cell.row() + 1) * givens.size().get();
    [true, false].into_iter().filter_map(move |leftwards| {
        let mut shifted = *givens;
        let cells = &mut shifted.bytes_mut()[rest.clone()];
        let lost = std::mem::take(&mut cells[if leftwards { 0 } else { rest.len() - 1 }]);
        let is_repeat = leftwards && cells.get(1) == Some(&lost);
        if leftwards {
            cells.rotate_left(1)
        } else {
            cells.rotate_right(1)
        }

        let places_any = shifted.filled().any(|(cell, digit)| givens.get(cell) != Some(digit));
        let weight = match lost {
            0 => MISCOUNTED_BLANK,
            _ if is_repeat => DIGIT_TYPED_TWICE,
            _ => STRAY_DIGIT,
        };
        places_any.then_some(Undone { givens: shifted, kind: RepairKind::Shift, weight })
    })
}
