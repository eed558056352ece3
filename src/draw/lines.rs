//! Lines, arrows and the marks in single cells, the way setters draw them.

use super::point::{Point, chevron};
use super::shape::{Anchor, Geometry, PAPER, PEN, Pattern, Shape, Stroke, THIN};
use crate::rules::Figure;
use crate::rules::look::{Look, Paint};

const CIRCLE_RADIUS: f64 = 0.4;
const BULB_WIDTH: f64 = 0.76;

/// The widest come first, so that none can hide another.
pub fn draw(figures: &[Figure], shapes: &mut Vec<Shape>) {
    let mut stack: Vec<(f64, &Figure)> = Vec::new();
    for figure in figures {
        let width = match figure.kind.look {
            Look::Square | Look::Disc => BULB_WIDTH,
            Look::Line { width, .. } => width,
            Look::Arrow => THIN.width,
            _ => continue,
        };
        stack.insert(stack.partition_point(|wider| wider.0 >= width), (width, figure));
        // A pill is a wide line with a narrower one rubbed out of it, so it goes beneath the rest.
        if let (Look::Arrow, Some(length @ 2..)) = (figure.kind.look, figure.number) {
            let pill = &points_of(figure)[..length];
            track("pill", pill, Stroke { width: 0.84, ..THIN }, shapes);
            track("pill hollow", pill, Stroke::round(PAPER, BULB_WIDTH), shapes);
        }
    }
    stack.into_iter().for_each(|(_, figure)| draw_figure(figure, shapes));
}

fn points_of(figure: &Figure) -> Vec<Point> {
    figure.cells.iter().map(|&cell| Point::centre(cell)).collect()
}

fn draw_figure(figure: &Figure, shapes: &mut Vec<Shape>) {
    let (Figure { kind, cells, number, .. }, points) = (figure, points_of(figure));
    match kind.look {
        Look::Line { paint, width, bulb } => {
            track(kind.name, &points, Stroke::round(paint, width), shapes);
            if let Some(paint) = bulb {
                let role = format!("{} bulb", kind.name);
                shapes.push(Shape::line(&role, &points[..1], Stroke::round(paint, BULB_WIDTH)));
            }
            let usual = kind.parameter.as_ref().and_then(|it| (it.default)(cells[0].size()));
            if let Some(number) = number.filter(|_| *number != usual) {
                let place = points[0].towards(*points.get(1).unwrap_or(&points[0]), 0.5);
                shapes.extend(Shape::sign("sign", place, number.to_string()));
            }
        }
        Look::Arrow => {
            let (circle, shaft) = points.split_at(number.unwrap_or(1));
            arrow(kind.name, circle, shaft, shapes);
        }
        Look::Square => {
            let stroke = Stroke { paint: Paint::GREY, width: 0.72, pattern: Pattern::Square };
            shapes.push(Shape::line(kind.name, &points, stroke));
        }
        _ => shapes.push(Shape::line(kind.name, &points, Stroke::round(Paint::GREY, BULB_WIDTH))),
    }
}

/// A solid line across cells that it skips would seem to take them in, so there it is dotted.
fn track(role: &str, points: &[Point], stroke: Stroke, shapes: &mut Vec<Shape>) {
    for jump in points.windows(2).filter(|step| step[0].is_far_from(step[1])) {
        shapes.push(Shape::tie(jump[0], jump[1]));
    }
    let runs = points.chunk_by(|a, b| !a.is_far_from(*b)).map(<[Point]>::to_vec);
    shapes.push(Shape::stroked(role, Geometry::Lines(runs.collect()), stroke));
}

fn arrow(role: &str, circle: &[Point], shaft: &[Point], shapes: &mut Vec<Shape>) {
    if let [centre] = *circle {
        shapes.push(Shape::stroked(role, Geometry::Disc(centre, CIRCLE_RADIUS), THIN));
    } else if !circle.is_sorted_by(|a, b| (a.1, a.0) <= (b.1, b.0)) {
        // A pill is read rightwards and downwards. Any other has its cells numbered.
        for (index, point) in circle.iter().enumerate() {
            let (place, text) = (point.moved(-0.45, 0.45), format!("#{}", index + 1));
            shapes.push(Shape::small_text("sum", place, text, Anchor::Start, PEN));
        }
    }
    let nearer =
        |a: Point, &b: &Point| if b.distance(shaft[0]) <= a.distance(shaft[0]) { b } else { a };
    let root = circle.iter().fold(circle[0], nearer);
    let points = [&[root.towards(shaft[0], CIRCLE_RADIUS)], shaft].concat();
    let (before, last) = (points[shaft.len() - 1], points[shaft.len()]);
    // The head reaches past the middle, where a digit would hide it.
    let tip = last.towards(before, -0.3);
    track(role, &points, THIN, shapes);
    let head = vec![vec![last, tip], chevron(tip, before, 0.16, 0.13)];
    shapes.push(Shape::stroked(role, Geometry::Lines(head), THIN));
}
