//! A proposal, flattened, and how much like a line each place of it is.
//!
//! The flat view is cut into strips, and a line is looked for across each strip. So it may bend.
//!
//! ```text
//!        strips →
//!   │   │   │   │   │
//!   │▬▬▬│▬▬▬│   │   │    height ↓
//!   │   │   │▬▬▬│▬▬▬│
//! ```

use std::array;

use crate::geometry::{Point, Projection, point};
use crate::grey::Grey;

/// The side of a cell in the flat view.
pub const CELL: usize = 24;
/// Room for one more cell on each side, and for its far line.
pub const MARGIN: usize = 32;
pub const SIDE: usize = 9 * CELL + 2 * MARGIN;
pub const STRIP: usize = 4;
pub const STRIPS: usize = SIDE / STRIP;
/// A line is compared with what lies this far above and below it.
const REACH: usize = 3;
/// In grey levels: the contrast that counts half, where there is no noise.
const FAINT: f32 = 1.5;
/// An edge may be all that there is of a border, but a line is likelier.
const WEIGHT_OF_EDGES: f32 = 0.5;

/// From 0 to 1, by strip and height.
pub struct Ridges(pub Vec<[f32; SIDE]>);

/// From the flat view to cells.
pub fn in_cells(place: Point) -> Point {
    (place - point(MARGIN as f32, MARGIN as f32)) * (1.0 / CELL as f32)
}

/// For the lines that run across, and for those that run down.
pub fn of(grey: &Grey, projection: &Projection) -> [Ridges; 2] {
    let [mut across, mut down] = array::from_fn(|_| vec![[0.0; SIDE]; STRIPS]);
    for y in 0..SIDE {
        let places: [Point; SIDE] =
            array::from_fn(|x| projection.apply(in_cells(point(x as f32 + 0.5, y as f32 + 0.5))));
        for (x, place) in places.into_iter().enumerate() {
            let share = grey.at(place) / STRIP as f32;
            across[x / STRIP][y] += share;
            down[y / STRIP][x] += share;
        }
    }
    [across, down].map(|strips| Ridges::in_strips(&strips))
}

impl Ridges {
    fn in_strips(strips: &[[f32; SIDE]]) -> Self {
        // A faint line must count nearly as much as a bold one, unless noise could have made it.
        let half = FAINT + 2.0 * noise(strips);
        let strength = |contrast: f32| contrast / (contrast + half);
        let of_strip = |levels: &[f32; SIDE]| {
            let mut strengths = [0.0; SIDE];
            for (it, around) in strengths[REACH..].iter_mut().zip(levels.windows(2 * REACH + 1)) {
                let [above, below] = [around[0], around[2 * REACH]].map(|it| it - around[REACH]);
                let ridge =
                    if above * below > 0.0 { lesser(above.abs(), below.abs()) } else { 0.0 };
                let edge = (around[REACH + 1] - around[REACH - 1]).abs();
                *it = -lesser(-strength(ridge), -WEIGHT_OF_EDGES * strength(edge));
            }
            strengths
        };
        Self(strips.iter().map(of_strip).collect())
    }
}

/// `f32::min` minds NaN, which keeps it out of wasm's vectors.
fn lesser(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

/// How much neighbours differ in the quieter parts of the grid.
fn noise(strips: &[[f32; SIDE]]) -> f32 {
    let inner = strips[MARGIN / STRIP..STRIPS - MARGIN / STRIP].iter().step_by(5);
    let steps = inner.flat_map(|it| it[MARGIN..SIDE - MARGIN].windows(3));
    let mut steps = Vec::from_iter(steps.map(|it| (it[2] - it[0]).abs()));
    let rank = steps.len() * 2 / 5;
    *steps.select_nth_unstable_by(rank, f32::total_cmp).1
}
