//! A mesh that follows the lines near a proposal, and how much like a grid it is.

use std::array;
use std::cmp::Ordering;

use super::ridges::{self, CELL, in_cells};
use super::trace::{Lines, flat_height, mean};
use crate::geometry::{Point, Projection, Quad, area, could_be_square, least_by, point, square};
use crate::grey::Pyramid;
use crate::mesh::Mesh;

/// From a finer copy, a thin line could slip between the samples.
const MOST_PIXELS_PER_CELL: f32 = 1.45 * CELL as f32;
const MOST_MOVES: usize = 4;

/// One of a grid's four sides.
#[derive(Clone, Copy)]
pub struct Side {
    /// 0 for the left and right, 1 for the top and bottom.
    pub axis: usize,
    /// The column or row that lies just outside it.
    pub beyond: i32,
}

impl Side {
    /// One cell towards it.
    fn step(self) -> Point {
        let length = self.beyond.signum() as f32;
        if self.axis == 0 { point(length, 0.0) } else { point(0.0, length) }
    }
}

pub const SIDES: [Side; 4] = [
    Side { axis: 0, beyond: -1 },
    Side { axis: 0, beyond: 9 },
    Side { axis: 1, beyond: -1 },
    Side { axis: 1, beyond: 9 },
];

pub struct Fit {
    pub mesh: Mesh,
    /// Those that run across, and those that run down.
    lines: [Lines; 2],
    /// Near 1 for a clean grid, and near 0 for anything else.
    quality: f32,
}

impl Fit {
    pub fn near(pyramid: &Pyramid, corners: Quad) -> Self {
        let projection = Projection::onto(corners);
        let grey = pyramid.showing(area(&corners).sqrt() / 9.0, MOST_PIXELS_PER_CELL);
        let lines = ridges::of(grey, &projection).map(|it| Lines::through(&it));
        let crossing = |row: usize, column: usize| {
            let (across, down) = (lines[0].line(row as i32), lines[1].line(column as i32));
            let x = down.height_at(across.height_at(flat_height(column as f32)));
            projection.apply(in_cells(point(x, across.height_at(x))))
        };
        let mesh = Mesh(array::from_fn(|row| array::from_fn(|column| crossing(row, column))));
        let mut fit = Self { mesh, lines, quality: 0.0 };
        fit.quality = fit.measure();
        fit
    }

    /// One missing line or column tells of a wrong mesh, so the weakest count most.
    fn measure(&self) -> f32 {
        let inner_lines = self.lines.iter().flat_map(|it| (1..9).map(|at| it.line(at).clarity()));
        let clutter = mean(self.lines.iter().map(|it| it.clutter));
        0.5 * mean(self.bands()) + 0.3 * least(self.bands()) + 0.2 * least(inner_lines)
            - 0.7 * clutter
    }

    /// How clear the lines are that cross a column or a row.
    fn band(&self, axis: usize, at: i32) -> f32 {
        mean((0..10).map(|line| self.lines[axis].line(line).clarity_at(at)))
    }

    fn bands(&self) -> impl Iterator<Item = f32> {
        (0..2).flat_map(move |axis| (0..9).map(move |at| self.band(axis, at)))
    }

    /// Whether lines cross every column and every row.
    pub fn is_whole(&self) -> bool {
        least(self.bands()) > 0.3 * mean(self.bands())
    }

    /// Whether the lines go on beyond a side, and are closed off there, along a third of it or more.
    pub fn goes_on(&self, Side { axis, beyond }: Side) -> bool {
        let far_line = self.lines[1 - axis].line(if beyond < 0 { -1 } else { 10 });
        let enough = 0.6 * mean(self.bands());
        [0, 3, 6].into_iter().any(|first| {
            let running_on = (first..=first + 3).map(|at| self.lines[axis].line(at));
            mean(running_on.map(|it| it.clarity_at(beyond))) > enough
                && mean((first..first + 3).map(|at| far_line.clarity_at(at))) > enough
        })
    }

    /// Those that are one cell off, on each side where there are lines to follow.
    pub fn neighbours(&self, pyramid: &Pyramid) -> impl Iterator<Item = Self> {
        let has_lines = |it: &Side| self.band(it.axis, it.beyond) > 0.3 * mean(self.bands());
        SIDES.into_iter().filter(has_lines).filter_map(|side| self.moved(pyramid, side.step()))
    }

    /// Fits it again from its own corners.
    pub fn refit(&mut self, pyramid: &Pyramid) {
        self.move_by(pyramid, point(0.0, 0.0));
    }

    /// Also moves it by whole cells, while there is more of a grid on one side than on the other.
    pub fn improve(&mut self, pyramid: &Pyramid) {
        self.refit(pyramid);
        for _ in 0..MOST_MOVES {
            let gain = |it: &Side| {
                self.band(it.axis, it.beyond)
                    - self.band(it.axis, if it.beyond < 0 { 8 } else { 0 })
            };
            let best = least_by(SIDES, |it| -gain(it)).filter(|it| gain(it) > 0.0);
            if !best.is_some_and(|side| self.move_by(pyramid, side.step())) {
                return;
            }
        }
    }

    /// It stays where it is unless that is worse.
    fn move_by(&mut self, pyramid: &Pyramid, cells: Point) -> bool {
        let moved = self.moved(pyramid, cells).filter(|it| it.quality > self.quality);
        moved.map(|it| *self = it).is_some()
    }

    fn moved(&self, pyramid: &Pyramid, cells: Point) -> Option<Self> {
        let projection = Projection::onto(self.mesh.corners());
        let corners = square(9.0).map(|it| projection.apply(it + cells));
        could_be_square(&corners).then(|| Self::near(pyramid, corners))
    }

    /// Yesterday's solution is as good a grid as today's puzzle, but it is smaller.
    pub fn best_first(&self, other: &Self) -> Ordering {
        let merit = |it: &Self| (it.quality + 0.3) * it.mesh.cell_side().sqrt();
        merit(other).total_cmp(&merit(self))
    }
}

fn least(values: impl Iterator<Item = f32>) -> f32 {
    values.fold(f32::INFINITY, f32::min)
}
