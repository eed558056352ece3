//! Points, quadrilaterals and projections.

use std::array;
use std::ops::{Add, Mul, Sub};

/// A place in pixels. The middle of the top left pixel is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// From the left.
    pub x: f32,
    /// From the top.
    pub y: f32,
}

/// Four corners, clockwise.
pub type Quad = [Point; 4];

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Positive if `other` points clockwise of it.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

pub fn rectangle(low: Point, high: Point) -> Quad {
    [low, point(high.x, low.y), high, point(low.x, high.y)]
}

/// The upright box around some points.
pub fn bounds(points: &[Point]) -> Quad {
    let (mut low, mut high) = (points[0], points[0]);
    for it in points {
        low = point(low.x.min(it.x), low.y.min(it.y));
        high = point(high.x.max(it.x), high.y.max(it.y));
    }
    rectangle(low, high)
}

/// The corners of a square of cells, counted in cells.
pub fn square(side: f32) -> Quad {
    rectangle(point(0.0, 0.0), point(side, side))
}

pub fn middle(points: &[Point]) -> Point {
    points.iter().fold(Point::default(), |sum, &it| sum + it) * (1.0 / points.len() as f32)
}

/// Positive for a clockwise polygon.
pub fn area(polygon: &[Point]) -> f32 {
    let first = polygon[0];
    polygon.windows(2).map(|it| (it[0] - first).cross(it[1] - first)).sum::<f32>() / 2.0
}

/// Whether a square could look like this from some place in front of it.
pub fn could_be_square(quad: &Quad) -> bool {
    let sides: [Point; 4] = array::from_fn(|at| quad[(at + 1) % 4] - quad[at]);
    (0..4).all(|at| {
        let (side, next) = (sides[at], sides[(at + 1) % 4]);
        side.cross(next) > 0.6 * side.length() * next.length()
            && (0.4..2.5).contains(&(side.length() / next.length()))
    })
}

/// The same corners, from the one at the top left.
pub fn from_top_left(mut quad: Quad) -> Quad {
    let first = least_by(0..4, |&at| quad[at].x + quad[at].y);
    quad.rotate_left(first.unwrap_or(0));
    quad
}

/// Whether each corner is near its fellow, measured in ninths of a side.
pub fn are_within(cells: f32, one: &Quad, other: &Quad) -> bool {
    let reach = cells * area(one).sqrt() / 9.0;
    one.iter().zip(other).all(|(&a, &b)| (a - b).length() < reach)
}

pub fn least_by<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().min_by(|a, b| key(a).total_cmp(&key(b)))
}

/// How a flat sheet looks in perspective.
#[derive(Clone, Copy)]
pub struct Projection([f32; 8]);

impl Projection {
    /// The one that comes nearest to taking the first point of each pair to the second.
    pub fn fit(pairs: impl IntoIterator<Item = (Point, Point)>) -> Self {
        let mut equations = LeastSquares::new();
        for (Point { x, y }, to) in pairs {
            equations.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, 1.0);
            equations.add([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, 1.0);
        }
        Self(equations.solve())
    }

    /// From a grid's cells to the picture.
    pub fn onto(corners: Quad) -> Self {
        Self::fit(square(9.0).into_iter().zip(corners))
    }

    pub fn apply(&self, Point { x, y }: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        point(a * x + b * y + c, d * x + e * y + f) * (1.0 / (g * x + h * y + 1.0))
    }
}

/// More linear equations than unknowns, kept as their normal equations.
pub struct LeastSquares<const N: usize> {
    rows: [[f64; N]; N],
    sums: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    pub fn new() -> Self {
        // A trace on the diagonal makes an unknown that nothing decides come out as 0.
        let rows = array::from_fn(|i| array::from_fn(|j| if i == j { 1e-9 } else { 0.0 }));
        Self { rows, sums: [0.0; N] }
    }

    pub fn add(&mut self, terms: [f32; N], sum: f32, weight: f32) {
        let terms = terms.map(f64::from);
        for i in 0..N {
            let factor = f64::from(weight) * terms[i];
            self.rows[i].iter_mut().zip(terms).for_each(|(it, term)| *it += factor * term);
            self.sums[i] += factor * f64::from(sum);
        }
    }

    /// By Gauss–Jordan elimination, which needs no pivots on normal equations.
    pub fn solve(mut self) -> [f32; N] {
        for i in 0..N {
            let pivot = self.rows[i];
            for j in (0..N).filter(|&j| j != i) {
                let factor = self.rows[j][i] / pivot[i];
                self.rows[j].iter_mut().zip(pivot).for_each(|(it, term)| *it -= factor * term);
                self.sums[j] -= factor * self.sums[i];
            }
        }
        array::from_fn(|i| (self.sums[i] / self.rows[i][i]) as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_projection_takes_the_middle_to_where_the_diagonals_cross() {
        let trapezium = [(1000., 0.), (3000., 0.), (4000., 3000.), (0., 3000.)];
        let projection = Projection::onto(trapezium.map(|(x, y)| point(x, y)));
        assert!((projection.apply(point(9.0, 9.0)) - point(4000.0, 3000.0)).length() < 0.01);
        assert!((projection.apply(point(4.5, 4.5)) - point(2000.0, 1000.0)).length() < 0.01);
    }

    #[test]
    fn crossed_and_flat_corners_are_no_square() {
        let [a, b, c, d] = square(9.0);
        assert!(could_be_square(&[a, b, c, d]));
        for quad in [[a, c, b, d], [d, c, b, a], [a, a, a, a], rectangle(a, point(9.0, 2.0))] {
            assert!(!could_be_square(&quad));
        }
    }
}
