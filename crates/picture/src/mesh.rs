//! A grid as it lies in a picture, however the paper is bent.

use std::array;

use crate::geometry::{Point, Projection, Quad, area, middle, point};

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

    /// The mesh for a grid that lies so many quarter turns clockwise of this one.
    pub(crate) fn turned(&self, quarters: usize) -> Self {
        let once = |it: Self, _| {
            Self(array::from_fn(|row| array::from_fn(|column| it.0[column][9 - row])))
        };
        (0..quarters).fold(self.clone(), once)
    }

    /// With one border where the two lines inside it would have it. The sides count clockwise from
    /// the top.
    pub(crate) fn with_even_border(&self, side: usize) -> Self {
        let mut mesh = self.turned(side);
        mesh.0[0] = array::from_fn(|at| mesh.0[2][at].towards(mesh.0[1][at], 2.0));
        mesh.turned(4 - side)
    }

    /// Every app draws the lines around this box, if no others.
    fn middle_box(&self) -> Quad {
        [self.0[3][3], self.0[3][6], self.0[6][6], self.0[6][3]]
    }

    /// The upright grid that has the same middle box.
    pub(crate) fn around_middle_box(&self) -> Self {
        let corners = self.middle_box();
        let (centre, half_side) = (middle(&corners), area(&corners).sqrt() / 2.0);
        let outwards = |it: Point| point((it.x - centre.x).signum(), (it.y - centre.y).signum());
        Self::flat(&Projection::onto(corners.map(|it| centre + outwards(it) * (3.0 * half_side))))
    }

    /// In cells: how far apart the two are where they differ most.
    pub(crate) fn distance(&self, other: &Self) -> f32 {
        let pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
        pairs.map(|(&a, &b)| (a - b).length()).fold(0.0, f32::max) / self.cell_side()
    }

    /// Whether it runs along the picture's edges more exactly than a hand holds a camera.
    pub(crate) fn is_level(&self) -> bool {
        let corners = self.middle_box();
        (0..4).all(|at| {
            let side = corners[(at + 1) % 4] - corners[at];
            side.x.abs().min(side.y.abs()) < 0.08 * self.cell_side()
        })
    }
}
