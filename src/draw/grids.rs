//! Overlapping grids: the cells that they share, their boxes, and the edge of each.

use super::outline::outline;
use super::point::Point;
use super::shape::{Geometry, Pattern, Shape, Stroke};
use crate::model::{Canvas, Cell};
use crate::rules::look::{Colour, Paint};

pub fn draw(canvas: &Canvas, shapes: &mut Vec<Shape>) {
    let corners = canvas.corners();
    let mut grids_over = vec![0; canvas.size().area()];
    for cell in corners.iter().flat_map(|&corner| canvas.grid_at(corner)) {
        grids_over[cell.index()] += 1;
    }
    let shared = Vec::from_iter(canvas.cells().filter(|cell| grids_over[cell.index()] > 1));
    if !shared.is_empty() {
        let paint = Paint(Colour::Ink, 7, Colour::Transparent);
        shapes.push(Shape::filled("grids shared", outline(&shared, 0.0), paint));
    }
    shapes.push(lines("walls", corners, [3.0, 6.0], 0.05));
    shapes.push(lines("grids", corners, [0.0, 9.0], 0.085));
}

/// The lines across and down each grid, so far from its corner.
fn lines(role: &str, corners: &[Cell], offsets: [f64; 2], width: f64) -> Shape {
    let mut lines = Vec::new();
    for corner in corners.iter().map(|&cell| Point::centre(cell).moved(-0.5, -0.5)) {
        for offset in offsets {
            lines.push(vec![corner.moved(0.0, offset), corner.moved(9.0, offset)]);
            lines.push(vec![corner.moved(offset, 0.0), corner.moved(offset, 9.0)]);
        }
    }
    let stroke = Stroke { paint: Paint::solid(Colour::Wall), width, pattern: Pattern::Square };
    Shape::stroked(role, Geometry::Lines(lines), stroke)
}
