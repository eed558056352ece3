//! Dots and signs between two cells. Those on one edge stand side by side.

use super::point::{Point, chevron};
use super::shape::{Anchor, Geometry, INK, Shape, Stroke};
use crate::model::Cell;
use crate::rules::look::{Colour, Look, Paint};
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

fn draw_sign(figure: &Figure, place: Point, shapes: &mut Vec<Shape>) {
    let Figure { kind, cells, .. } = figure;
    match kind.look {
        Look::Dot(colour) => {
            let number = figure.unusual_number().map(|number| number.to_string());
            let disc = Geometry::Disc(place, if number.is_some() { 0.17 } else { 0.12 });
            let ring = Shape::stroked(kind.name, disc, Stroke::round(INK, 0.03));
            shapes.push(Shape { fill: Some(Paint::solid(colour)), ..ring });
            if let Some(number) = number {
                // A dot keeps its colour in a dark theme, so its number must too.
                let ink = Colour::Rgb(if colour == Colour::Rgb(0) { 0xffffff } else { 0 });
                let height = if number.len() > 1 { 0.21 } else { 0.28 };
                let text = Geometry::Text(place, number, height, Anchor::Middle);
                shapes.push(Shape::filled("sign", text, Paint::solid(ink)));
            }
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
