//! Square gaps that lie in rows and columns. They show a grid whose outline is broken, is joined to
//! something else, or is not drawn at all.

use std::cmp::Reverse;

use super::blobs::Blob;
use crate::geometry::{
    Point, Projection, Quad, area, could_be_square, least_by, middle, point, square,
};

/// Growing takes the square of their number. A 25 × 25 has 625.
const MOST_TILES: usize = 1200;
/// A line is about a tenth as wide as the gap beside it.
const PITCH_PER_SIDE: f32 = 1.12;
/// In cells: how far a tile may be from where it was expected.
const SLACK: f32 = 0.3;
const FEWEST_TILES: usize = 4;

/// A gap that looks like a square.
#[derive(Clone, Copy)]
struct Tile {
    middle: Point,
    side: f32,
    /// The way to the next column, and to the next row.
    steps: [Point; 2],
}

impl Tile {
    fn of(blob: &Blob) -> Option<Self> {
        let (corners, filled) = (blob.corners(), area(&blob.hull));
        // Round corners mislead, and only screens have them, where tiles are upright.
        let quad = if area(&corners) > 0.85 * filled { corners } else { blob.bounds };
        let [a, b, c, d] = quad;
        let steps = [b - a + c - d, d - a + c - b].map(|it| it * (PITCH_PER_SIDE / 2.0));
        (could_be_square(&quad) && filled > 0.72 * area(&quad)).then(|| Self {
            middle: middle(&quad),
            side: filled.sqrt(),
            steps,
        })
    }
}

pub struct Lattice {
    /// The column and row of each tile, from 0, and its middle in the picture.
    places: Vec<([i32; 2], Point)>,
    /// How many columns and rows they span.
    extent: [i32; 2],
}

/// The largest come first.
pub fn among(gaps: &[Blob]) -> Vec<Lattice> {
    let mut tiles = Vec::from_iter(gaps.iter().filter_map(Tile::of));
    tiles.sort_by(|a, b| b.side.total_cmp(&a.side));
    tiles.truncate(MOST_TILES);
    let mut lattices = Vec::new();
    while !tiles.is_empty() {
        let seed = tiles.remove(0);
        let lattice = Lattice::grown(seed, &mut tiles);
        if lattice.places.len() >= FEWEST_TILES && lattice.extent.iter().all(|&it| it > 1) {
            lattices.push((lattice.places.len() * (seed.side as usize), lattice));
        }
    }
    lattices.sort_by_key(|it| Reverse(it.0));
    lattices.into_iter().map(|it| it.1).collect()
}

impl Lattice {
    /// Takes the neighbours of a tile out of `free`, then theirs, and so on. It can skip one cell.
    fn grown(seed: Tile, free: &mut Vec<Tile>) -> Self {
        let mut taken = vec![([0, 0], seed)];
        for next in 0.. {
            let Some(&(place, from)) = taken.get(next) else { break };
            for (axis, stride) in [1, -1, 2, -2].into_iter().flat_map(|it| [(0, it), (1, it)]) {
                let (mut place, mut steps) = (place, from.steps);
                place[axis] += stride;
                if taken.iter().any(|it| it.0 == place) {
                    continue;
                }
                let expected = from.middle + steps[axis] * stride as f32;
                let reach = SLACK * steps[axis].length();
                let fits = |it: &Tile| {
                    (it.middle - expected).length() < reach
                        && (0.72..1.4).contains(&(it.side / from.side))
                };
                let Some(tile) = free.iter().position(fits).map(|at| free.remove(at)) else {
                    continue;
                };
                let step = (tile.middle - from.middle) * (1.0 / stride as f32);
                steps[axis] = steps[axis].towards(step, 0.5);
                taken.push((place, Tile { steps, ..tile }));
            }
        }
        let along = |axis: usize| taken.iter().map(move |it| it.0[axis]);
        let low = [0, 1].map(|axis| along(axis).fold(0, i32::min));
        let extent = [0, 1].map(|axis| along(axis).fold(0, i32::max) - low[axis] + 1);
        let places = taken.iter().map(|&([x, y], it)| ([x - low[0], y - low[1]], it.middle));
        Self { places: places.collect(), extent }
    }

    /// The grid that it would be if its tiles were cells, or if they were boxes.
    pub fn proposals(&self) -> impl Iterator<Item = Quad> {
        let longest = self.extent[0].max(self.extent[1]);
        let sides = [(9, longest >= 5), (3, longest <= 4)].into_iter().filter(|it| it.1);
        sides.map(|(side, _)| {
            let projection = self.window(side);
            square(side as f32).map(|it| projection.apply(it))
        })
    }

    /// Its side in cells and the way from those to the picture, if it is a fairly whole square.
    pub fn as_square(&self) -> Option<(usize, Projection)> {
        let [columns, rows] = self.extent;
        let is_full = 5 * self.places.len() as i32 >= 3 * rows * columns;
        (rows == columns && is_full).then(|| (rows as usize, self.window(rows)))
    }

    /// The square of `side` tiles that holds the most, and of those the most central.
    fn window(&self, side: i32) -> Projection {
        let [spare_x, spare_y] = self.extent.map(|it| it - side);
        let starts = |spare: i32| spare.min(0)..=spare.max(0);
        let inside = |(left, top): (i32, i32)| {
            let moved = self.places.iter().map(move |&([x, y], it)| ([x - left, y - top], it));
            moved.filter(move |it| it.0.iter().all(|at| (0..side).contains(at)))
        };
        let all = starts(spare_x).flat_map(|left| starts(spare_y).map(move |top| (left, top)));
        let best = least_by(all, |&(left, top)| {
            let off_centre = (2 * left - spare_x).abs() + (2 * top - spare_y).abs();
            off_centre as f32 / 1000.0 - inside((left, top)).count() as f32
        });
        let pairs = inside(best.unwrap_or_default())
            .map(|([x, y], middle)| (point(x as f32 + 0.5, y as f32 + 0.5), middle));
        Projection::fit(pairs)
    }
}
