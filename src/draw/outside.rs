//! Clues beside the grid. One that finds its place taken stands further out.

use super::point::{Point, chevron};
use super::shape::{Anchor, Geometry, INK, PEN, Pattern, Shape, Stroke};
use crate::rules::look::{Frame, Look};
use crate::rules::{Figure, Rules};

/// The room that one clue takes. `js/element/view/margin.ts` keeps as much free for a new one.
const ROOM: f64 = 0.85;
/// Enough for one clue of each kind. Any more would leave the grid too small to read.
const MOST_DEEP: usize = 7;
const FRAME: Stroke = Stroke::round(PEN, 0.03);

/// The room that the clues need above, to the right, below and to the left of the grid.
pub fn margins(rules: &Rules) -> [f64; 4] {
    let side = rules.size().get() as f64;
    let mut margins = [0.0_f64; 4];
    for (_, Point(x, y)) in placed(rules.figures()) {
        for (margin, beyond) in margins.iter_mut().zip([-y, x - side, y - side, -x]) {
            if beyond > 0.0 {
                *margin = margin.max(beyond + ROOM / 2.0);
            }
        }
    }
    margins
}

pub fn draw(figures: &[Figure], shapes: &mut Vec<Shape>) {
    for (clue, place) in placed(figures) {
        let (role, number) = (clue.kind.name, clue.number.unwrap_or_default().to_string());
        let (place, height, room) = match clue.kind.look {
            Look::Outside(Frame::Bare) => (place, 0.48, 0.8),
            Look::Outside(frame) => {
                shapes.push(framing(role, frame, place));
                (place, 0.4, 0.52)
            }
            _ => {
                let (tail, tip) = (inward(clue, place, 0.16), inward(clue, place, 0.36));
                let arrow = vec![vec![tail, tip], chevron(tip, tail, 0.12, 0.09)];
                shapes.push(Shape::stroked(
                    role,
                    Geometry::Lines(arrow),
                    Stroke::round(INK, 0.035),
                ));
                (inward(clue, place, -0.1), 0.42, 0.6)
            }
        };
        let height = f64::min(height, room / (0.62 * number.len() as f64));
        let text = Geometry::Text(place, number, height, Anchor::Middle);
        shapes.push(Shape::filled(&format!("clue {role}"), text, INK));
    }
}

fn inward(Figure { heading: (down, right), .. }: &Figure, from: Point, steps: f64) -> Point {
    from.moved(*right as f64 * steps, *down as f64 * steps)
}

/// Each clue and its middle. A slanted one gives way, since it still points true from further out.
fn placed(figures: &[Figure]) -> Vec<(&Figure, Point)> {
    let straight = figures.iter().filter(|it| matches!(it.kind.look, Look::Outside(_)));
    let slanted = figures.iter().filter(|it| matches!(it.kind.look, Look::Slope));
    let mut placed: Vec<(&Figure, Point)> = Vec::new();
    for clue in straight.chain(slanted) {
        let mut place = inward(clue, Point::centre(clue.cells[0]), -0.5 - ROOM / 2.0);
        for _ in 1..MOST_DEEP {
            if placed.iter().any(|other| other.1.distance(place) < 0.6) {
                place = inward(clue, place, -ROOM);
            }
        }
        placed.push((clue, place));
    }
    placed
}

fn framing(role: &str, frame: Frame, place: Point) -> Shape {
    let (form, pattern) = match frame {
        Frame::Box => (Geometry::square(place, 0.3), Pattern::Round),
        Frame::Dashed => (Geometry::square(place, 0.3), Pattern::Dashed),
        Frame::Diamond => (Geometry::diamond(place, 0.37), Pattern::Round),
        Frame::Circle | Frame::Bare => (Geometry::Disc(place, 0.33), Pattern::Round),
    };
    Shape::stroked(role, form, Stroke { pattern, ..FRAME })
}
