//! Lines, arrows and the marks in single cells, the way setters draw them.

use super::point::{Point, chevron};
use super::shape::{Anchor, Geometry, PAPER, PEN, Pattern, Shape, Stroke, THIN};
use crate::model::Cell;
use crate::rules::Figure;
use crate::rules::look::{Ends, Look, Paint};

const CIRCLE_RADIUS: f64 = 0.4;
const DIAMOND_REACH: f64 = 0.47;
const BULB_WIDTH: f64 = 0.76;

/// The widest come first, so that none can hide another.
pub fn draw(figures: &[Figure], shapes: &mut Vec<Shape>) {
    let mut stack: Vec<(f64, &Figure)> = Vec::new();
    for figure in figures {
        let width = match figure.kind.look {
            Look::Square | Look::Disc => BULB_WIDTH,
            Look::Line { width, .. } | Look::Ended { width, .. } => width,
            Look::Arrow | Look::Pointer => THIN.width,
            _ => continue,
        };
        stack.insert(stack.partition_point(|wider| wider.0 >= width), (width, figure));
        // A pill is a wide line with a narrower one rubbed out of it, so it goes beneath the rest.
        if let (Look::Arrow, Some(length @ 2..)) = (figure.kind.look, figure.number) {
            let pill = &centres(&figure.cells[..length]);
            track("pill", pill, Stroke { width: 0.84, ..THIN }, shapes);
            track("pill hollow", pill, Stroke::round(PAPER, BULB_WIDTH), shapes);
        }
    }
    stack.iter().for_each(|(_, figure)| draw_figure(figure, shapes));
    stack.iter().for_each(|(_, figure)| draw_number(figure, shapes));
}

/// A line's number stands between its first two cells, unless it is the usual one.
fn draw_number(figure: &Figure, shapes: &mut Vec<Shape>) {
    let Some(number) = figure.unusual_number() else { return };
    let points = centres(&figure.cells);
    let next = *points.get(1).unwrap_or(&points[0]);
    let reach = match figure.kind.look {
        Look::Line { .. } => 0.5,
        Look::Ended { .. } => 0.62,
        _ => return,
    };
    shapes.extend(Shape::sign("sign", points[0].towards(next, reach), number.to_string()));
}

pub fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| Point::centre(cell)).collect()
}

fn draw_figure(figure: &Figure, shapes: &mut Vec<Shape>) {
    let (Figure { kind, number, .. }, points) = (figure, centres(&figure.cells));
    match kind.look {
        Look::Line { paint, width, bulb } => {
            track(kind.name, &points, Stroke::round(paint, width), shapes);
            if let Some(paint) = bulb {
                let role = format!("{} bulb", kind.name);
                shapes.push(Shape::line(&role, &points[..1], Stroke::round(paint, BULB_WIDTH)));
            }
        }
        Look::Ended { paint, width, ends } => {
            ended(kind.name, &points, ends, Stroke::round(paint, width), shapes);
        }
        Look::Pointer => pointer(kind.name, &points, shapes),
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
pub fn track(role: &str, points: &[Point], stroke: Stroke, shapes: &mut Vec<Shape>) {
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

/// The line stops at the rim of each end, which is left open so that a cell's colour shows.
fn ended(role: &str, points: &[Point], ends: Ends, stroke: Stroke, shapes: &mut Vec<Shape>) {
    let last = points.len() - 1;
    let (mut line, mut marks) = (points.to_vec(), Vec::new());
    for (end, inner) in [(0, last.min(1)), (last, last.saturating_sub(1))] {
        let (centre, inner) = (points[end], points[inner]);
        let (form, rim) = if let Ends::Diamonds = ends {
            let step = centre.towards(inner, 1.0);
            let slant = ((step.0 - centre.0).abs() + (step.1 - centre.1).abs()).max(1.0);
            (Geometry::diamond(centre, DIAMOND_REACH), DIAMOND_REACH / slant)
        } else {
            (Geometry::Disc(centre, CIRCLE_RADIUS), CIRCLE_RADIUS)
        };
        line[end] = centre.towards(inner, rim);
        marks.push(Shape::stroked(&format!("{role} end"), form, Stroke { width: 0.04, ..stroke }));
        if let Ends::ArrowsInCircles = ends {
            let head = chevron(centre.towards(inner, rim + 0.04), inner, 0.15, 0.14);
            marks.push(Shape::line(role, &head, stroke));
        }
    }
    track(role, &line, stroke, shapes);
    shapes.append(&mut marks);
}

fn pointer(role: &str, points: &[Point], shapes: &mut Vec<Shape>) {
    let mut line = points.to_vec();
    shapes.push(Shape::filled(role, Geometry::diamond(points[0], 0.36), Paint::GREY));
    if let [.., before, last] = *points {
        let tip = last.towards(before, -0.3);
        line.push(tip);
        shapes.push(Shape::line(role, &chevron(tip, before, 0.16, 0.13), THIN));
    }
    track(role, &line, Stroke { pattern: Pattern::Dashed, ..THIN }, shapes);
}
