//! Deduction without guessing: locked candidates, hidden singles and naked singles, for every
//! cell and digit in one pass that has no branches.

use super::board::Spots;
use crate::simd::{Fields, Masks, Simd};

/// What propagation left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved,
    Open,
    Contradiction,
}

/// Three vectors: the digits that each third of each box can hold.
type Triads<S> = [Fields<S>; 3];

#[inline(always)]
pub fn propagate<S: Simd>(masks: Masks<S>, spots: &mut Spots<S>) -> Verdict {
    let mut before = masks.full;
    loop {
        let s = *spots;
        let rows = [s[0] | s[1] | s[2], s[3] | s[4] | s[5], s[6] | s[7] | s[8]];
        let columns = [s[0] | s[3] | s[6], s[1] | s[4] | s[7], s[2] | s[5] | s[8]];
        let rows = lock(rows, rotate_fields(rows, 1), rotate_fields(rows, 2));
        let columns = lock(columns, rotate_lanes(columns, 1), rotate_lanes(columns, 2));
        let unsettled = twice(rows) | twice(columns);

        let mut filled = !(masks.full ^ masks.full);
        let mut placed = masks.full ^ masks.full;
        let mut singles = s;
        for spot in 0..9 {
            let open = s[spot] & rows[spot / 3] & columns[spot % 3];
            let hidden = open & !unsettled;
            let open = hidden | open & masks.where_empty(hidden);
            filled = filled & masks.decrement(open);
            singles[spot] = open & masks.where_empty(masks.drop_lowest(open));
            placed = placed ^ singles[spot];
            spots[spot] = open;
        }
        let mut after = masks.full ^ masks.full;
        for spot in 0..9 {
            spots[spot] = spots[spot] & !placed ^ singles[spot];
            after = after.plus(spots[spot]);
        }

        let present = (rows[0] | rows[1] | rows[2]) & (columns[0] | columns[1] | columns[2]);
        if (masks.guards(!filled) | masks.full & !present).any() {
            return Verdict::Contradiction;
        }
        if !unsettled.any() {
            return Verdict::Solved;
        }
        if !(before ^ after).any() {
            return Verdict::Open;
        }
        before = after;
    }
}

/// In a band, a digit takes a different row in each of the three boxes; in a stack, a different
/// column. This keeps the triads for which the other two boxes can supply the other two lines.
#[inline(always)]
fn lock<S: Simd>(here: Triads<S>, next: Triads<S>, last: Triads<S>) -> Triads<S> {
    [
        here[0] & (next[1] & last[2] | next[2] & last[1]),
        here[1] & (next[2] & last[0] | next[0] & last[2]),
        here[2] & (next[0] & last[1] | next[1] & last[0]),
    ]
}

#[inline(always)]
fn rotate_fields<S: Simd>([a, b, c]: Triads<S>, steps: u32) -> Triads<S> {
    [a.rotate_fields(steps), b.rotate_fields(steps), c.rotate_fields(steps)]
}

#[inline(always)]
fn rotate_lanes<S: Simd>([a, b, c]: Triads<S>, steps: u32) -> Triads<S> {
    [a.rotate_lanes(steps), b.rotate_lanes(steps), c.rotate_lanes(steps)]
}

/// The digits that two or three of a box's triads can hold.
#[inline(always)]
fn twice<S: Simd>([a, b, c]: Triads<S>) -> Fields<S> {
    a & b | (a | b) & c
}
