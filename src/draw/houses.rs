//! Walls, the tints of regions, and the houses that rules add.

use super::grids;
use super::outline::{outline, piece_corners};
use super::point::Point;
use super::shape::{Anchor, Geometry, PEN, Pattern, Shape, Stroke};
use crate::model::{Cell, HouseKind, Size};
use crate::rules::look::{Colour, Look, Paint};
use crate::rules::{Form, RULES, Rules};

/// Hues this many half degrees apart keep any two near numbers unlike.
const GOLDEN_ANGLE: usize = 275;

pub fn house_outline(cells: &[Cell]) -> Geometry {
    outline(cells, 0.01)
}

pub fn draw(rules: &Rules, painted: &[u8], shapes: &mut Vec<Shape>) {
    let size = rules.size();
    if size.is_overlapping() {
        return grids::draw(rules.canvas(), shapes);
    }
    let mut blocks = Vec::from_iter(
        size.cells().map(|cell| painted.get(cell.index()).map_or(0, |&it| it.into())),
    );
    let (mut is_tinted, mut has_boxes) = (!painted.is_empty(), false);
    for (house, cells) in rules.houses() {
        if let HouseKind::Box | HouseKind::Region = house.kind() {
            cells.iter().for_each(|cell| blocks[cell.index()] = house.index() + 1);
            has_boxes = house.kind() == HouseKind::Box;
            // Walls alone do not show which pieces make up one region.
            is_tinted |= piece_corners(cells).len() > 1;
        }
    }
    for region in (1..=size.get()).filter(|_| is_tinted && !has_boxes) {
        tint(
            region,
            &Vec::from_iter(size.cells().filter(|cell| blocks[cell.index()] == region)),
            shapes,
        );
    }
    for (house, cells) in rules.houses() {
        shapes.extend(added_house(house.kind().name(), cells));
    }
    shapes.push(walls(size, &blocks));
}

fn tint(region: usize, cells: &[Cell], shapes: &mut Vec<Shape>) {
    let paint = Paint(Colour::Hue(region * GOLDEN_ANGLE / 2), 22, Colour::Transparent);
    shapes.extend(cells.first().map(|_| Shape::filled("region", house_outline(cells), paint)));
    for cell in piece_corners(cells) {
        let place = Point::centre(cell).moved(0.42, 0.42);
        shapes.push(Shape::small_text("sum number", place, region.to_string(), Anchor::End, PEN));
    }
}

fn added_house(name: &str, cells: &[Cell]) -> Option<Shape> {
    let Form::Grid { look, .. } = RULES.iter().find(|rule| rule.name == name)?.form else {
        return None;
    };
    if let Look::Shade = look? {
        let paint = Paint(Colour::Ink, 11, Colour::Transparent);
        return Some(Shape::filled(name, outline(cells, 0.04), paint));
    }
    let (first, last) = (Point::centre(*cells.first()?), Point::centre(*cells.last()?));
    let stroke = Stroke::round(Paint(Colour::Accent, 45, Colour::Transparent), 0.04);
    Some(Shape::line(name, &[first.towards(last, -0.7), last.towards(first, -0.7)], stroke))
}

/// The thick lines, wherever two neighbours lie in different boxes or regions.
fn walls(size: Size, blocks: &[usize]) -> Shape {
    let mut lines = Vec::new();
    for cell in size.cells() {
        let corner = Point::centre(cell).moved(-0.5, -0.5);
        for (beyond, end) in
            [(cell.step(0, -1), corner.moved(0.0, 1.0)), (cell.step(-1, 0), corner.moved(1.0, 0.0))]
        {
            if beyond.is_some_and(|other| blocks[other.index()] != blocks[cell.index()]) {
                lines.push(vec![corner, end]);
            }
        }
    }
    let stroke =
        Stroke { paint: Paint::solid(Colour::Wall), width: 0.05, pattern: Pattern::Square };
    Shape::stroked("walls", Geometry::Lines(lines), stroke)
}
