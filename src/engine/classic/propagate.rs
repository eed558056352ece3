//! Deduction without guessing. One pass applies naked singles, locked candidates and hidden singles
//! to every cell and digit, with no branch and no table.

use super::board::{Spots, Triads, column_triads, row_triads};
use super::unroll::unroll;
use crate::engine::simd::{Fields, Masks, Simd};

/// What propagation left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    /// With the number of digits, out of 81, that have more than one place in their box.
    Open {
        unsettled: u32,
    },
    Contradiction,
}

/// Repeats the pass until it changes nothing or, if `hasty`, until it finds no new naked single.
#[inline(always)]
pub fn propagate<S: Simd>(masks: Masks<S>, spots: &mut Spots<S>, hasty: bool) -> Verdict {
    let (mut unsettled, mut previous_sum) = (masks.full, masks.full);
    loop {
        let empty_cells = empties(masks, spots);
        let placed = naked_singles(masks, spots);
        if hasty && !(placed & unsettled | empty_cells).any() {
            return Verdict::Open { unsettled: unsettled.count() };
        }
        let rows = lock_rows(spots);
        let columns = lock_columns(spots);

        let homeless_digits = masks.full & !(columns[0] | columns[1] | columns[2]);
        if (empty_cells | homeless_digits).any() {
            return Verdict::Contradiction;
        }
        // A digit is settled in a box when one row and one column are left for it.
        unsettled = twice(rows) | twice(columns);
        if !unsettled.any() {
            // Nine settled digits fill a box, unless two share a cell and leave another empty.
            let is_full = !empties(masks, spots).any();
            return if is_full { Verdict::Solved } else { Verdict::Contradiction };
        }
        // Candidates only ever go, so their sum tells whether any did.
        let sum = fold(spots, Fields::plus);
        if !(sum ^ previous_sum).any() {
            return Verdict::Open { unsettled: unsettled.count() };
        }
        previous_sum = sum;
        hidden_singles(masks, spots, unsettled);
    }
}

/// Takes the digit of each one-candidate cell from the rest of its box. Locking then takes it from
/// the row and the column. Returns those digits.
#[inline(always)]
fn naked_singles<S: Simd>(masks: Masks<S>, spots: &mut Spots<S>) -> Fields<S> {
    let mut singles = *spots;
    unroll!(at in spots => singles[at] = spots[at] & masks.where_empty(masks.drop_lowest(spots[at])));
    // With `^`, two equal singles in a box cancel, and both cells come out empty.
    let placed = fold(&singles, |a, b| a ^ b);
    unroll!(at in spots => spots[at] = spots[at] & !(placed ^ singles[at]));
    placed
}

/// Leaves a cell that holds a settled digit with nothing else.
#[inline(always)]
fn hidden_singles<S: Simd>(masks: Masks<S>, spots: &mut Spots<S>, unsettled: Fields<S>) {
    unroll!(at in spots => {
        let settled = spots[at] & !unsettled;
        spots[at] = settled | spots[at] & masks.where_empty(settled);
    });
}

#[inline(always)]
fn lock_rows<S: Simd>(spots: &mut Spots<S>) -> Triads<S> {
    let here @ [a, b, c] = row_triads(spots);
    let next = [a.rotate_fields(1), b.rotate_fields(1), c.rotate_fields(1)];
    let last = [a.rotate_fields(2), b.rotate_fields(2), c.rotate_fields(2)];
    let rows = lock(here, next, last);
    unroll!(at in spots => spots[at] = spots[at] & rows[at / 3]);
    rows
}

#[inline(always)]
fn lock_columns<S: Simd>(spots: &mut Spots<S>) -> Triads<S> {
    let here @ [a, b, c] = column_triads(spots);
    let next = [a.rotate_lanes(1), b.rotate_lanes(1), c.rotate_lanes(1)];
    let last = [a.rotate_lanes(2), b.rotate_lanes(2), c.rotate_lanes(2)];
    let columns = lock(here, next, last);
    unroll!(at in spots => spots[at] = spots[at] & columns[at % 3]);
    columns
}

/// Along a band a digit takes a different row in each box, and down a stack a different column.
/// So a triad keeps a digit only if the other two boxes can hold it in the other two lines:
///
/// ```text
///          here next last        here next last
/// line 0  [ x ][   ][   ]       [ x ][   ][   ]
/// line 1  [   ][ x ][   ]  or   [   ][   ][ x ]
/// line 2  [   ][   ][ x ]       [   ][ x ][   ]
/// ```
///
/// This one rule is pointing, claiming, and the effect of a placed digit on its lines.
#[inline(always)]
fn lock<S: Simd>(here: Triads<S>, next: Triads<S>, last: Triads<S>) -> Triads<S> {
    [
        here[0] & (next[1] & last[2] | next[2] & last[1]),
        here[1] & (next[2] & last[0] | next[0] & last[2]),
        here[2] & (next[0] & last[1] | next[1] & last[0]),
    ]
}

/// The digits that two or three of a box's triads can hold.
#[inline(always)]
fn twice<S: Simd>([a, b, c]: Triads<S>) -> Fields<S> {
    a & b | (a | b) & c
}

/// 1 for each box with a cell that has no candidate.
#[inline(always)]
fn empties<S: Simd>(masks: Masks<S>, spots: &Spots<S>) -> Fields<S> {
    let mut decremented = *spots;
    unroll!(at in spots => decremented[at] = masks.decrement(spots[at]));
    masks.guards(!fold(&decremented, |a, b| a & b))
}

#[inline(always)]
fn fold<S: Simd>(s: &Spots<S>, f: impl Fn(Fields<S>, Fields<S>) -> Fields<S>) -> Fields<S> {
    f(f(f(s[0], s[1]), f(s[2], s[3])), f(f(s[4], s[5]), f(f(s[6], s[7]), s[8])))
}
