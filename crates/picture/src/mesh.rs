//! A grid as it lies in a picture, however the paper is bent.

use std::array;

use crate::geometry::{Point, Projection, Quad, area, point};

/// The crossings of ten lines with ten lines, row by row.
#[derive(Clone)]
pub struct Mesh(pub [[Point; 10]; 10]);

impl Mesh {
    pub(crate) fn flat(projection: &Projection) -> Self {
        let crossing = |x: usize, y: usize| projection.apply(point(x as f32, y as f32));
        Self(array::from_fn(|row| array::from_fn(|column| crossing(column, row))))
    }

    /// Clockwise from r1c1.
    pub fn corners(&self) -> Quad {
        [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]]
    }

    /// The side of a cell, in pixels.
    pub(crate) fn cell_side(&self) -> f32 {
        area(&self.corners()).sqrt() / 9.0
    }

    /// The point that is `x` cells from the left and `y` from the top, even beyond the border.
    pub(crate) fn at(&self, x: f32, y: f32) -> Point {
        let (column, row) = ((x as usize).min(8), (y as usize).min(8));
        let on_line = |row: usize| {
            let line = &self.0[row];
            line[column].towards(line[column + 1], x - column as f32)
        };
        on_line(row).towards(on_line(row + 1), y - row as f32)
    }

    /// The mesh for a grid that lies a quarter turn clockwise of this one.
    pub(crate) fn turned(&self) -> Self {
        Self(array::from_fn(|row| array::from_fn(|column| self.0[column][9 - row])))
    }

    /// Whether it runs along the picture's edges more exactly than a hand holds a camera.
    pub(crate) fn is_level(&self) -> bool {
        let corners = self.corners();
        (0..4).all(|at| {
            let side = corners[(at + 1) % 4] - corners[at];
            side.x.abs().min(side.y.abs()) < 0.12 * self.cell_side()
        })
    }
}
