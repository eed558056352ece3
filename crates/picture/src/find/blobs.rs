//! The connected parts of a mask and of its gaps, as convex outlines.

use std::ops::Range;

use super::masks::Mask;
use crate::geometry::{Point, Quad, bounds, least_by, middle, point};
use crate::grey::Grey;

/// In pixels. Nothing smaller is a cell.
const SMALLEST_AREA: usize = 36;

/// Its points are those of the whole picture.
pub struct Blob {
    /// Clockwise.
    pub hull: Vec<Point>,
    pub bounds: Quad,
}

/// Pixels of one row that are all in the mask, or all outside it.
struct Run {
    y: usize,
    xs: Range<usize>,
    is_in: bool,
    /// An earlier run of its blob, or itself for the first.
    parent: usize,
}

/// The blobs of the mask, and those of its gaps.
pub fn of(mask: &Mask, grey: &Grey) -> (Vec<Blob>, Vec<Blob>) {
    let mut runs = joined_runs(mask, grey.width);
    let mut areas = vec![0; runs.len()];
    for at in 0..runs.len() {
        runs[at].parent = runs[runs[at].parent].parent;
        areas[runs[at].parent] += runs[at].xs.len();
    }
    let mut ends = vec![Vec::new(); runs.len()];
    for run in runs.iter().filter(|it| areas[it.parent] >= SMALLEST_AREA) {
        let at = |x: usize| point(x as f32, run.y as f32 + 0.5) * grey.scale;
        ends[run.parent].extend([at(run.xs.start), at(run.xs.end)]);
    }
    let blobs = |is_in: bool| {
        let own = runs.iter().zip(&ends).filter(|it| it.0.is_in == is_in && !it.1.is_empty());
        own.map(|(_, points)| Blob::around(points)).collect()
    };
    (blobs(true), blobs(false))
}

fn joined_runs(mask: &Mask, width: usize) -> Vec<Run> {
    let (mut runs, mut above) = (Vec::<Run>::new(), 0..0);
    for (y, row) in mask.chunks(width).enumerate() {
        let (first, mut x) = (runs.len(), 0);
        for pixels in row.chunk_by(|a, b| a == b) {
            let (at, xs, is_in) = (runs.len(), x..x + pixels.len(), pixels[0]);
            x = xs.end;
            runs.push(Run { y, xs: xs.clone(), is_in, parent: at });
            while !above.is_empty() && runs[above.start].xs.end < xs.start {
                above.start += 1;
            }
            // A thin slanting line hangs together by its corners, and must not let the gaps leak.
            let slack = usize::from(is_in);
            for other in above.clone() {
                let run = &runs[other];
                if run.xs.start >= xs.end + slack {
                    break;
                }
                if run.is_in == is_in && run.xs.end + slack > xs.start {
                    let [one, two] = [at, other].map(|it| root(&mut runs, it));
                    runs[one.max(two)].parent = one.min(two);
                }
            }
        }
        above = first..runs.len();
    }
    runs
}

fn root(runs: &mut [Run], mut at: usize) -> usize {
    while runs[at].parent != at {
        runs[at].parent = runs[runs[at].parent].parent;
        at = runs[at].parent;
    }
    at
}

impl Blob {
    /// By Andrew's monotone chain. The points come in reading order.
    fn around(points: &[Point]) -> Self {
        let hull = [half_hull(points.iter()), half_hull(points.iter().rev())].concat();
        Self { bounds: bounds(&hull), hull }
    }

    /// The four points of the hull that span the most: each pair is farthest from the other's line.
    pub fn corners(&self) -> Quad {
        let farthest_left = |direction: Point| {
            least_by(&self.hull, |it| direction.cross(**it)).copied().unwrap_or_default()
        };
        let centre = middle(&self.bounds);
        let start = least_by(&self.hull, |it| -(**it - centre).length()).unwrap_or(&centre);
        let mut quad = [*start, centre, centre, centre];
        for _ in 0..4 {
            let [a, _, c, _] = quad;
            quad = [farthest_left(c - a), c, farthest_left(a - c), a];
        }
        quad
    }
}

fn half_hull<'a>(points: impl Iterator<Item = &'a Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for &next in points {
        while matches!(chain[..], [.., before, last] if (last - before).cross(next - last) <= 0.0) {
            chain.pop();
        }
        chain.push(next);
    }
    chain.pop();
    chain
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{are_within, from_top_left};

    #[test]
    fn a_thin_diamond_is_one_blob_between_two_gaps() {
        let is_line = |at: usize| (at % 61).abs_diff(30) + (at / 61).abs_diff(30) == 20;
        let grey = Grey { width: 61, height: 61, levels: Vec::new(), scale: 2.0 };
        let (lines, gaps) = of(&(0..61 * 61).map(is_line).collect(), &grey);
        assert_eq!((lines.len(), gaps.len()), (1, 2));
        let tips = [point(61.0, 21.0), point(101.0, 61.0), point(61.0, 101.0), point(21.0, 61.0)];
        let mut corners = from_top_left(lines[0].corners());
        assert!((0..4).any(|_| {
            corners.rotate_left(1);
            are_within(0.3, &corners, &tips)
        }));
    }
}
