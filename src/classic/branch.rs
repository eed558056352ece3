//! The choice of where to guess.

use super::board::{Board, Spots, column_triads, row_triads};
use crate::simd::{Fields, Masks, Simd};

#[derive(Clone, Copy)]
pub struct Site {
    pub spot: u8,
    pub lane: u8,
    pub shift: u8,
    row: u8,
    column: u8,
    _p: [u8; 3],
}

const SITES: [Site; 128] = {
    let mut sites = [Site { spot: 0, lane: 0, shift: 0, row: 0, column: 0, _p: [0; 3] }; 128];
    let mut i = 0;
    while i < 96 {
        let spot = i % 32 % 10;
        sites[i as usize] = Site { spot, lane: i / 32, shift: i % 32 / 10 * 10, row: spot / 3, column: spot % 3, _p: [0; 3] };
        i += 1;
    }
    sites
};

#[inline(always)]
pub fn choose<S: Simd>(simd: S, masks: Masks<S>, board: &Board, spots: &Spots<S>, hasty: bool) -> Option<Site> {
    let mut rest = *spots;
    for r in &mut rest {
        *r = masks.drop_lowest(*r);
    }
    let mut few = *spots;
    let mut cells;
    let mut tries = 0;
    loop {
        let mut flags = Fields::splat(simd, 0);
        for spot in (0..9).rev() {
            let fewer = masks.drop_lowest(rest[spot]);
            let more = masks.occupied(fewer);
            flags = flags.plus(flags) | masks.occupied(rest[spot]) ^ more;
            few[spot] = spots[spot] & masks.decrement(more);
            rest[spot] = fewer;
        }
        let l = flags.lanes();
        cells = u128::from(l[0]) | u128::from(l[1]) << 32 | u128::from(l[2]) << 64;
        if cells != 0 {
            break;
        }
        tries += 1;
        if tries == 8 {
            return None;
        }
    }
    if hasty {
        return Some(SITES[cells.trailing_zeros() as usize & 127]);
    }
    let (r, fr, c, fc) = (row_triads(spots), row_triads(&few), column_triads(spots), column_triads(&few));
    let rows = [r[0].pair_with(fr[0]), r[1].pair_with(fr[1]), r[2].pair_with(fr[2]), [0; 4]];
    let columns = [c[0].pair_with(fc[0]), c[1].pair_with(fc[1]), c[2].pair_with(fc[2]), [0; 4]];
    let mut best = 0;
    while cells != 0 {
        let at = cells.trailing_zeros() & 127;
        cells &= cells - 1;
        let site = SITES[at as usize];
        let digits = u64::from(board.0[site.spot as usize][site.lane as usize & 3] >> site.shift & 0x1ff);
        let along = digits * (0x100401 << 32 | 0x100401);
        let down = (digits << 32 | digits) << site.shift;
        let column = &columns[site.column as usize & 3];
        let score = (rows[site.row as usize & 3][site.lane as usize & 3] & along).count_ones()
            + (column[0] & down).count_ones()
            + (column[1] & down).count_ones()
            + (column[2] & down).count_ones();
        best = best.max(score << 7 | at);
    }
    Some(SITES[best as usize & 127])
}
