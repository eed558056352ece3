//! The slips that people make when they copy a grid, and how likely each is.
//!
//! A weight is the chance of that one slip in a puzzle of about 25 givens, up to a common factor.
//! They are estimates, not fitted to recorded slips.

use std::ops::Range;

use crate::model::{Canvas, Cell, Digit, Grid};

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

/// The same miscount, where the typist goes on into the next row and never notices.
const UNNOTICED: f32 = 0.5;
/// A key too many pushes the last cell off the grid, and that may have held any one digit.
const LOST_LAST_DIGIT: f32 = 0.05;
/// A sum that lacks a digit, or has one too many.
const DIGIT_MISSED: f32 = 2.0;

const LOOK_ALIKES: [(u8, u8); 8] = [(1, 7), (2, 7), (3, 5), (3, 8), (4, 9), (5, 6), (6, 8), (8, 9)];

/// What a repair does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RepairKind {
    /// Gives one given another digit.
    Change,
    /// Moves a given to an empty cell beside, above or below it.
    Move,
    /// Swaps two givens that stand side by side.
    Swap,
    /// Shifts the rest of a row, or of the whole grid, by one cell.
    Shift,
}

impl RepairKind {
    /// `change`, `move`, `swap` or `shift`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Change => "change",
            Self::Move => "move",
            Self::Swap => "swap",
            Self::Shift => "shift",
        }
    }
}

/// A cell and its new digit, or `None` to erase it.
pub type Edit = (Cell, Option<Digit>);

/// What the givens would be if one slip were undone.
pub struct Undone {
    pub givens: Grid,
    pub kind: RepairKind,
    pub weight: f32,
    /// Whether the slip pushed the last cell off the grid, so that its blank is only a guess.
    pub lacks_last_cell: bool,
}

impl Undone {
    const fn new(givens: Grid, kind: RepairKind, weight: f32) -> Self {
        Self { givens, kind, weight, lacks_last_cell: false }
    }

    /// The same with each digit in the last cell, if the slip lost that cell.
    pub fn with_last_digits(&self) -> impl Iterator<Item = Self> {
        let size = self.givens.size();
        (1..=size.get() as u8).filter(|_| self.lacks_last_cell).map(move |digit| {
            let mut givens = self.givens;
            givens.bytes_mut()[size.area() - 1] = digit;
            Self::new(givens, RepairKind::Shift, self.weight * LOST_LAST_DIGIT)
        })
    }
}

/// Every grid that is one slip away, once each.
///
/// Erasures are not among them: where erasing a given leaves one solution, so does changing it to
/// the digit that this solution has there.
pub fn undo_each_slip(givens: &Grid, canvas: &Canvas) -> Vec<Undone> {
    let mut found = Vec::<Undone>::new();
    for (cell, digit) in givens.filled() {
        for other in givens.size().digits().iter().filter(|&other| other != digit) {
            let mut changed = *givens;
            changed.set(cell, Some(other));
            let weight = confusion(digit.get(), other.get());
            found.push(Undone::new(changed, RepairKind::Change, weight));
        }
    }
    let changes = found.len();
    let mut checksums = Vec::new();
    let mut add = |undone: Undone| {
        // Several slips can leave the same grid, which is then likelier.
        let sum = checksum(&undone.givens);
        let mut all = checksums.iter().zip(&mut found[changes..]);
        match all.find(|(other, earlier)| **other == sum && earlier.givens == undone.givens) {
            Some((_, earlier)) => {
                earlier.weight += undone.weight;
                earlier.lacks_last_cell |= undone.lacks_last_cell;
            }
            None => {
                checksums.push(sum);
                found.push(undone);
            }
        }
    };
    canvas.cells().flat_map(|cell| exchanges(givens, canvas, cell)).for_each(&mut add);
    canvas.cells().flat_map(|cell| shifts_of_a_row(givens, canvas, cell)).for_each(&mut add);
    // A typist who is out of step finds out at the first gap.
    if canvas.cells().count() == givens.size().area() {
        canvas.cells().flat_map(|cell| shifts_of_the_rest(givens, cell)).for_each(&mut add);
    }
    found
}

/// Large grids that are one slip apart are slow to tell apart cell by cell.
fn checksum(grid: &Grid) -> u32 {
    grid.as_bytes().iter().fold(0, |sum, &digit| sum.wrapping_mul(31).wrapping_add(digit.into()))
}

/// How likely it is that one sum is typed for another.
pub fn sum_confusion(typed: usize, meant: usize) -> f32 {
    let (typed, meant) = (typed.to_string().into_bytes(), meant.to_string().into_bytes());
    if typed.len() != meant.len() {
        let (short, long) = if typed.len() < meant.len() { (typed, meant) } else { (meant, typed) };
        let is_missed = long.starts_with(&short) || long.ends_with(&short);
        return if is_missed { DIGIT_MISSED } else { STRAY_DIGIT };
    }
    let pairs = typed.iter().zip(&meant).map(|(a, b)| (a - b'0', b - b'0'));
    match Vec::from_iter(pairs.filter(|(a, b)| a != b))[..] {
        [(a, b)] => confusion(a, b),
        [(a, b), swapped] if swapped == (b, a) => SWAPPED,
        _ => STRAY_DIGIT,
    }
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
fn exchanges(givens: &Grid, canvas: &Canvas, cell: Cell) -> impl Iterator<Item = Undone> {
    [canvas.step(cell, 0, 1), canvas.step(cell, 1, 0)].into_iter().flatten().filter_map(
        move |next| {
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
            Some(Undone::new(exchanged, kind, weight))
        },
    )
}

/// The row with this cell taken out, and with a blank put in before it. A gap ends the row.
fn shifts_of_a_row(givens: &Grid, canvas: &Canvas, cell: Cell) -> impl Iterator<Item = Undone> {
    let rest = cell.index()..canvas.end_of_run(cell).index() + 1;
    [true, false].into_iter().filter_map(move |backwards| shift(givens, rest.clone(), backwards))
}

/// The same for the whole grid, as it is typed in one run of keys.
fn shifts_of_the_rest(givens: &Grid, cell: Cell) -> impl Iterator<Item = Undone> {
    [true, false].into_iter().filter_map(move |backwards| {
        let undone = shift(givens, cell.index()..givens.size().area(), backwards)?;
        let weight = undone.weight * UNNOTICED;
        (undone.weight > STRAY_DIGIT).then_some(Undone {
            weight,
            lacks_last_cell: backwards,
            ..undone
        })
    })
}

/// Moves a run of cells by one. `None` if that puts no digit in a new place.
fn shift(givens: &Grid, run: Range<usize>, backwards: bool) -> Option<Undone> {
    let mut shifted = *givens;
    let cells = &mut shifted.bytes_mut()[run];
    let lost = std::mem::take(&mut cells[if backwards { 0 } else { cells.len() - 1 }]);
    let is_repeat = backwards && cells.get(1) == Some(&lost);
    if backwards {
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
    places_any.then(|| Undone::new(shifted, RepairKind::Shift, weight))
}
