//! Follows the parallel lines of a grid through the ridges.
//!
//! Each line is first traced far and freely. The paper is smooth, so one surface is then laid
//! through all of them, which overrules a line that went astray. Last, each is traced close to that.

use std::array;

use super::ridges::{CELL, MARGIN, Ridges, SIDE, STRIP, STRIPS};
use crate::geometry::{LeastSquares, least_by};

/// In pixels of the flat view, to either side.
const FAR: usize = 10;
const CLOSE: usize = 3;
/// The strength that a line gives up to move by a pixel from one strip to the next.
const COST_OF_BENDING: f32 = 0.35;
/// Where there is nothing to see, this keeps a line where it was expected.
const COST_OF_STRAYING: f32 = 0.06;
const STRIPS_PER_CELL: usize = CELL / STRIP;

/// For each strip: its height in the flat view, and the ridge's strength there.
pub struct Line {
    heights: [f32; STRIPS],
    strengths: [f32; STRIPS],
}

pub struct Lines {
    /// The grid's ten, and one more before and after them.
    all: Vec<Line>,
    /// How clear lines would be through the middles of the cells, where a grid has none.
    pub clutter: f32,
}

impl Lines {
    pub fn through(ridges: &Ridges) -> Self {
        let flat = Surface([0.0; TERMS]);
        let free = Vec::from_iter((0..10).map(|at| Line::near(ridges, &flat, at as f32, FAR)));
        let surface = Surface::through(&free);
        let close = |at: f32| Line::near(ridges, &surface, at, CLOSE);
        let clutter = mean((0..9).map(|at| close(at as f32 + 0.5).clarity()));
        Self { all: (-1..=10).map(|at| close(at as f32)).collect(), clutter }
    }

    /// From −1 to 10.
    pub fn line(&self, at: i32) -> &Line {
        &self.all[(at + 1) as usize]
    }
}

impl Line {
    /// The strongest path within `reach` of where the surface has a line, by dynamic programming.
    fn near(ridges: &Ridges, surface: &Surface, line: f32, reach: usize) -> Self {
        let guide: [f32; STRIPS] = array::from_fn(|strip| surface.height(line, strip));
        let strength = |strip: usize, lane: usize| {
            ridges.0[strip][((guide[strip] + lane as f32 - reach as f32) as usize).min(SIDE - 1)]
        };
        let lanes = 2 * reach + 1;
        let bent = |totals: &[f32; 2 * FAR + 1], from: usize, to: usize| {
            totals[from] - if from == to { 0.0 } else { COST_OF_BENDING }
        };
        let before = |lane: usize| [lane, lane.saturating_sub(1), (lane + 1).min(lanes - 1)];
        // The best total of a path that ends in each lane, before each strip.
        let mut totals = [[0.0; 2 * FAR + 1]; STRIPS + 1];
        for strip in 0..STRIPS {
            for lane in 0..lanes {
                let [a, b, c] = before(lane).map(|from| bent(&totals[strip], from, lane));
                let straying = COST_OF_STRAYING * lane.abs_diff(reach) as f32 / reach as f32;
                totals[strip + 1][lane] = a.max(b).max(c) + strength(strip, lane) - straying;
            }
        }
        let mut lane = least_by(0..lanes, |&it| -totals[STRIPS][it]).unwrap_or(reach);
        let mut path = Self { heights: guide, strengths: [0.0; STRIPS] };
        for strip in (0..STRIPS).rev() {
            path.heights[strip] = (guide[strip] + lane as f32 - reach as f32).floor() + 0.5;
            path.strengths[strip] = strength(strip, lane);
            lane = least_by(before(lane), |&it| -bent(&totals[strip], it, lane)).unwrap_or(lane);
        }
        path
    }

    /// How clear it is along one cell, from −1 to 9. A digit's stroke is shorter than a cell, so
    /// only the weaker strips count.
    pub fn clarity_at(&self, cell: i32) -> f32 {
        let mut strengths: [f32; STRIPS_PER_CELL] =
            array::from_fn(|at| self.strengths[first_strip(cell) + at]);
        strengths.sort_unstable_by(f32::total_cmp);
        mean(strengths[..4].iter().copied())
    }

    pub fn clarity(&self) -> f32 {
        mean((0..9).map(|cell| self.clarity_at(cell)))
    }

    /// Its height around a place along it, within the grid.
    pub fn height_at(&self, along: f32) -> f32 {
        let strip = (along / STRIP as f32).round() as usize;
        let first = strip.saturating_sub(2).clamp(first_strip(0), first_strip(9) - 4);
        mean(self.heights[first..first + 4].iter().copied())
    }
}

fn first_strip(cell: i32) -> usize {
    (MARGIN as i32 + cell * CELL as i32) as usize / STRIP
}

pub fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / count
}

const TERMS: usize = 10;

/// How far the lines are from where a flat sheet would have them, as a cubic of the place.
struct Surface([f32; TERMS]);

impl Surface {
    /// Each round trusts less the places that the last one missed by more than this many pixels.
    const TOLERANCES: [f32; 5] = [5.0, 4.0, 3.0, 2.0, 1.5];
    /// Pulls towards a flat sheet, as much as this many clear places would.
    const STIFFNESS: f32 = 0.15;

    fn through(lines: &[Line]) -> Self {
        let mut places = Vec::new();
        for (at, line) in lines.iter().enumerate() {
            for cell in 0..9 {
                let strip = first_strip(cell) + STRIPS_PER_CELL / 2;
                let offset = line.height_at((strip * STRIP) as f32) - flat_height(at as f32);
                places.push((terms(at as f32, strip), offset, line.clarity_at(cell).powi(2)));
            }
        }
        let mut surface = Self([0.0; TERMS]);
        for tolerance in Self::TOLERANCES {
            let mut equations = LeastSquares::new();
            for term in 1..TERMS {
                equations.add(array::from_fn(|it| f32::from(it == term)), 0.0, Self::STIFFNESS);
            }
            for &(terms, offset, weight) in &places {
                let miss = (offset - surface.offset(terms)) / tolerance;
                equations.add(terms, offset, weight / (1.0 + miss * miss));
            }
            surface = Self(equations.solve());
        }
        surface
    }

    fn offset(&self, terms: [f32; TERMS]) -> f32 {
        self.0.iter().zip(terms).map(|(factor, term)| factor * term).sum()
    }

    fn height(&self, line: f32, strip: usize) -> f32 {
        flat_height(line) + self.offset(terms(line, strip))
    }
}

pub fn flat_height(line: f32) -> f32 {
    MARGIN as f32 + line * CELL as f32
}

/// A cubic runs wild beyond what it was fitted to, so the margin takes the values of the border.
fn terms(line: f32, strip: usize) -> [f32; TERMS] {
    let along = ((strip * STRIP) as f32 - MARGIN as f32) / CELL as f32;
    let [x, y] = [along, line].map(|it| (it / 4.5 - 1.0).clamp(-1.0, 1.0));
    [1.0, x, y, x * x, x * y, y * y, x * x * x, x * x * y, x * y * y, y * y * y]
}
