//! Cages. Those that overlap are drawn one within another, and the pieces of a split one share a
//! letter.

use super::outline::{outline, piece_corners};
use super::point::Point;
use super::shape::{Anchor, Geometry, PAPER, PEN, Pattern, Shape, Stroke};
use crate::model::Size;
use crate::rules::Figure;
use crate::rules::look::{Colour, Look, Paint};

const INSET: f64 = 0.08;
const GAP: f64 = 0.06;
const LETTER_WIDTH: f64 = 0.16;
/// From the outermost cage inwards.
const PAINTS: [Paint; 4] = [
    PEN,
    Paint::solid(Colour::Accent),
    Paint::solid(Colour::Hint),
    Paint(Colour::Rgb(0xd9730d), 70, Colour::Ink),
];

pub fn draw(figures: &[Figure], shapes: &mut Vec<Shape>) {
    // For each cell, a bit for each depth that is taken, and the width of the text in its corner.
    let (mut depths, mut written) = ([0_u32; Size::MAX.area()], [0.0; Size::MAX.area()]);
    let (mut labels, mut split_cages) = (Vec::new(), 0);
    for Figure { kind, cells, number, .. } in
        figures.iter().filter(|it| matches!(it.kind.look, Look::Cage))
    {
        let free = cells.iter().fold(0, |taken, cell| taken | depths[cell.index()]).trailing_ones();
        cells.iter().for_each(|cell| depths[cell.index()] |= 1_u32.unbounded_shl(free));
        let depth = free as usize % PAINTS.len();
        let (paint, corners) = (PAINTS[depth], piece_corners(cells));
        let role = format!("{} depth-{depth}", kind.name);
        let stroke = Stroke { paint, width: 0.025, pattern: Pattern::Dashed };
        shapes.push(Shape::stroked(&role, outline(cells, INSET + depth as f64 * GAP), stroke));

        let mut text = number.map(|number| number.to_string()).unwrap_or_default();
        let role = if corners.len() > 1 { "sum split" } else { "sum" };
        if corners.len() > 1 {
            push_letters(split_cages, &mut text);
            split_cages += 1;
        }
        for corner in corners.into_iter().filter(|_| !text.is_empty()) {
            let start = Point::centre(corner).moved(written[corner.index()] - 0.46, -0.46);
            let width = text.len() as f64 * LETTER_WIDTH + 0.02;
            written[corner.index()] += width + 0.06;
            let backing = vec![
                start,
                start.moved(width, 0.0),
                start.moved(width, 0.24),
                start.moved(0.0, 0.24),
            ];
            labels.push(Shape::filled("backing", Geometry::Loops(vec![backing]), PAPER));
            labels.push(Shape::small_text(
                role,
                start.moved(0.0, 0.21),
                text.clone(),
                Anchor::Start,
                paint,
            ));
        }
    }
    shapes.append(&mut labels);
}

/// a to z, then aa.
fn push_letters(index: usize, text: &mut String) {
    if index >= 26 {
        push_letters(index / 26 - 1, text);
    }
    text.push(char::from(b'a' + (index % 26) as u8));
}
