//! Tints and rings in cells, and the circles on their corners.

use super::point::Point;
use super::shape::{Anchor, Geometry, INK, PAPER, PENS, Shape, Stroke};
use crate::model::Cell;
use crate::rules::Figure;
use crate::rules::look::{Colour, Look, Paint};

pub const CORNER_RADIUS: f64 = 0.32;

/// The tints of one cell stand side by side, since a mixture would be none of them.
pub fn draw_tints(figures: &[Figure], shapes: &mut Vec<Shape>) {
    let tints = Vec::from_iter(figures.iter().filter_map(|it| match it.kind.look {
        Look::Tint(colour) => Some((it.cells[0], it.kind.name, colour)),
        _ => None,
    }));
    for (index, &(cell, role, colour)) in tints.iter().enumerate() {
        let count = |tints: &[(Cell, _, _)]| tints.iter().filter(|it| it.0 == cell).count() as f64;
        let width = 1.0 / count(&tints);
        let start = Point::centre(cell).moved(count(&tints[..index]) * width - 0.5, -0.5);
        let paint = Paint(colour, 24, Colour::Transparent);
        shapes.push(Shape::filled(role, Geometry::rectangle(start, width, 1.0), paint));
    }
}

/// Each set has a colour and a radius of its own.
pub fn draw_rings(figures: &[Figure], shapes: &mut Vec<Shape>) {
    let sets = figures.iter().filter(|it| matches!(it.kind.look, Look::Rings));
    for (Figure { kind, cells, .. }, depth) in sets.zip((0..PENS.len()).cycle()) {
        for &cell in cells {
            let ring = Geometry::Disc(Point::centre(cell), 0.42 - 0.04 * depth as f64);
            shapes.push(Shape::stroked(kind.name, ring, Stroke::round(PENS[depth], 0.03)));
        }
    }
}

/// Each corner that has a circle, with the figure that it shows.
pub fn corners(figures: &[Figure]) -> impl Iterator<Item = (Point, &Figure)> {
    figures.iter().filter(|it| matches!(it.kind.look, Look::Corner)).filter_map(|figure| {
        let top_left = figure.cells.iter().min_by_key(|cell| cell.index())?;
        Some((Point::centre(*top_left).moved(0.5, 0.5), figure))
    })
}

/// Figures on one corner share a circle, which has each digit as often as any of them lists it.
pub fn draw_corners(figures: &[Figure], shapes: &mut Vec<Shape>) {
    let all = Vec::from_iter(corners(figures));
    for (index, &(place, Figure { kind, cells, .. })) in all.iter().enumerate() {
        if all[..index].iter().any(|earlier| earlier.0 == place) {
            continue;
        }
        let mut symbols = Vec::new();
        for digit in 1..=cells[0].size().get() {
            let times = |figure: &Figure| figure.digits.iter().filter(|&&it| it == digit).count();
            let most = all.iter().filter(|it| it.0 == place).map(|it| times(it.1)).max();
            let symbol = char::from_digit(digit as u32, 36).unwrap_or('?').to_ascii_uppercase();
            symbols.extend(std::iter::repeat_n(symbol, most.unwrap_or(0)));
        }
        let disc = Geometry::Disc(place, CORNER_RADIUS);
        let ring = Shape::stroked(kind.name, disc, Stroke::round(INK, 0.025));
        shapes.push(Shape { fill: Some(PAPER), ..ring });
        draw_listed(&symbols, place, shapes);
    }
}

/// Each digit is set apart, so that a 1 and a 2 do not read as 12.
fn draw_listed(symbols: &[char], middle: Point, shapes: &mut Vec<Shape>) {
    let columns = symbols.len().div_ceil(2).max(2);
    let rows = Vec::from_iter(symbols.chunks(columns));
    let height = if symbols.len() > 1 { 0.54 / columns as f64 } else { 0.36 };
    let offset = |at: usize, count: usize| at as f64 - (count - 1) as f64 / 2.0;
    // Two digits over one fit a circle best when they stand a little low.
    let drop = if symbols.len() == 3 { 0.03 } else { 0.0 };
    for (y, row) in rows.iter().enumerate() {
        for (x, symbol) in row.iter().enumerate() {
            let down = offset(y, rows.len()) * 0.25 + drop;
            let place = middle.moved(offset(x, row.len()) * height, down);
            let text = Geometry::Text(place, symbol.to_string(), height, Anchor::Middle);
            shapes.push(Shape::filled("digits", text, INK));
        }
    }
}
