//! Cages. Those that overlap are drawn one within another, and the pieces of a split one share a
//! letter.

use super::cells::CORNER_RADIUS;
use super::outline::{outline, piece_corners};
use super::point::Point;
use super::shape::{Anchor, Geometry, PAPER, PENS, Pattern, Shape, Stroke, letters};
use crate::model::{Cell, Size};
use crate::rules::look::{Look, Paint};
use crate::rules::{Drawing, Figure};

const INSET: f64 = 0.08;
const GAP: f64 = 0.06;
const LETTER_WIDTH: f64 = 0.16;
const SPACE_WIDTH: f64 = 0.08;
/// A long label shrinks to fit its cage, but no further than this.
const SMALLEST_SCALE: f64 = 0.6;

pub struct Cage<'a> {
    name: &'static str,
    cells: &'a [Cell],
    label: String,
}

impl<'a> Cage<'a> {
    pub fn drawn(Figure { kind, cells, number, .. }: &'a Figure) -> Option<Self> {
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        Some(Self { name: kind.name, cells, label: sign_of(kind.look)?.to_owned() + &number })
    }

    pub fn written(Drawing { source, look, groups, label, .. }: &'a Drawing) -> Option<Self> {
        let label = sign_of(*look)?.to_owned() + label;
        Some(Self { name: source.name, cells: groups.first()?, label })
    }
}

const fn sign_of(look: Look) -> Option<&'static str> {
    match look {
        Look::Cage => Some(""),
        Look::MarkedCage(sign) => Some(sign),
        _ => None,
    }
}

/// A label keeps clear of the `circles` on corners.
pub fn draw<'a>(cages: impl Iterator<Item = Cage<'a>>, circles: &[Point], shapes: &mut Vec<Shape>) {
    // For each cell, a bit for each depth that is taken, and the width of the text in its corner.
    let (mut depths, mut written) = ([0_u32; Size::MAX.area()], [0.0; Size::MAX.area()]);
    let (mut labels, mut split_cages) = (Vec::new(), 0);
    for Cage { name, cells, mut label } in cages {
        let free = cells.iter().fold(0, |taken, cell| taken | depths[cell.index()]).trailing_ones();
        cells.iter().for_each(|cell| depths[cell.index()] |= 1_u32.unbounded_shl(free));
        let depth = free as usize % PENS.len();
        let (paint, corners) = (PENS[depth], piece_corners(cells));
        let role = format!("{name} depth-{depth}");
        let stroke = Stroke { paint, width: 0.025, pattern: Pattern::Dashed };
        shapes.push(Shape::stroked(&role, outline(cells, INSET + depth as f64 * GAP), stroke));

        let role = if corners.len() > 1 { "sum split" } else { "sum" };
        if corners.len() > 1 {
            label += &letters(split_cages);
            split_cages += 1;
        }
        for corner in corners.into_iter().filter(|_| !label.is_empty()) {
            let origin = Point::centre(corner).moved(-0.5, -0.5);
            let indent = if circles.contains(&origin) { CORNER_RADIUS } else { 0.0 };
            let taken = indent + written[corner.index()];
            let onward = |cell: &Cell| cell.step(0, 1).filter(|next| cells.contains(next));
            let room = std::iter::successors(Some(corner), onward).count() as f64 - 0.1 - taken;
            let start = origin.moved(taken + 0.04, 0.04);
            written[corner.index()] += write(role, &label, start, room, paint, &mut labels) + 0.06;
        }
    }
    shapes.append(&mut labels);
}

/// Gives the width that the label took.
fn write(
    role: &str,
    label: &str,
    start: Point,
    room: f64,
    paint: Paint,
    shapes: &mut Vec<Shape>,
) -> f64 {
    let widths = label.chars().map(|it| if it == ' ' { SPACE_WIDTH } else { LETTER_WIDTH });
    let width = widths.sum::<f64>() + 0.02;
    let scale = (room / width).clamp(SMALLEST_SCALE, 1.0);
    let backing = Geometry::rectangle(start, width * scale, 0.24 * scale);
    let baseline = start.moved(0.0, 0.21 * scale);
    let text = Geometry::Text(baseline, label.to_owned(), 0.25 * scale, Anchor::Start);
    shapes.extend([Shape::filled("backing", backing, PAPER), Shape::filled(role, text, paint)]);
    width * scale
}
