//! Dots and signs between two cells. Those on one edge stand side by side.

use super::point::{Point, chevron};
use super::shape::{Geometry, INK, Shape, Stroke};
use crate::model::Cell;
use crate::rules::look::{Look, Paint};
use crate::rules::{Figure, Place};

const GAP: f64 = 0.34;

pub fn draw(figures: &[Figure], shapes: &mut Vec<Shape>) {
    let signs = Vec::from_iter(figures.iter().filter(|it| it.kind.place == Place::Edge));
    for (index, sign) in signs.iter().enumerate() {
        let shares_edge = |other: &&&Figure| other.cells.iter().all(|it| sign.cells.contains(it));
        let first = signs.iter().find(shares_edge).unwrap_or(sign);
        let before = signs[..index].iter().filter(shares_edge).count();
        let count = signs.iter().filter(shares_edge).count();
        let (a, b) = ends(&first.cells);
        let length = a.distance(b);
        if length > 1.0 && before == 0 {
            shapes.push(Shape::tie(a.towards(b, 0.3), b.towards(a, 0.3)));
        }
        // Half way along a long tie may be the middle of some other cell.
        let middle = a.towards(b, if length < 2.0 { length / 2.0 } else { 0.5 });
        draw_sign(sign, middle.aside(a, (before as f64 - (count - 1) as f64 / 2.0) * GAP), shapes);
    }
}

const fn ends(cells: &[Cell]) -> (Point, Point) {
    (Point::centre(cells[0]), Point::centre(cells[1]))
}

fn draw_sign(Figure { kind, cells, .. }: &Figure, place: Point, shapes: &mut Vec<Shape>) {
    match kind.look {
        Look::Dot(colour) => {
            let ring =
                Shape::stroked(kind.name, Geometry::Disc(place, 0.12), Stroke::round(INK, 0.03));
            shapes.push(Shape { fill: Some(Paint::solid(colour)), ..ring });
        }
        Look::Letter(letter) => {
            shapes.extend(Shape::sign(&format!("sign {}", kind.name), place, letter.to_owned()))
        }
        _ => {
            let (from, to) = ends(cells);
            let tip = place.towards(place.moved(to.0 - from.0, to.1 - from.1), 0.08);
            let strokes = chevron(tip, place, 0.16, 0.12);
            shapes.extend([
                Shape::backing(place),
                Shape::line(kind.name, &strokes, Stroke::round(INK, 0.045)),
            ]);
        }
    }
}
