//! The rules that nobody draws by hand. They have no usual look, so letters and colours tell them
//! apart.

use serde::Serialize;

use super::cages::{self, Cage};
use super::lines::{centres, track};
use super::outline::{outline, piece_corners};
use super::point::Point;
use super::shape::{Anchor, Geometry, PAPER, PEN, Shape, Stroke, letters};
use crate::model::{Cell, Size};
use crate::rules::look::{Colour, Look, Paint};
use crate::rules::{Drawing, RULES, Rules, Setting};

const COLOURS: [u32; 6] = [0xd6409f, 0x0d9bb5, 0xd9730d, 0x6e56cf, 0x5a9a1f, 0xa0623c];
/// The members of an item that say where it lies, and not what it demands.
const PLACES: [&str; 2] = ["cells", "breaks"];

/// One item of a written rule. `js/rule-forms.ts` has its twin.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WrittenItem {
    /// The name of its rule, and its place in that rule's list.
    kind: &'static str,
    index: usize,
    groups: Vec<Vec<usize>>,
    is_line: bool,
    /// The letter on a line or an area, or what is written in a cage.
    label: String,
    /// A picture on two cells, if it is the first that needs a sentence of its own.
    sample: Option<Vec<Shape>>,
}

pub fn written_items(rules: &Rules) -> Vec<WrittenItem> {
    let mut explained = Vec::new();
    let item = |(drawing, style): (&Drawing, usize)| {
        let is_line = matches!(drawing.look, Look::General);
        let sentence = (drawing.source.name, is_line.then_some(style));
        let is_first = !explained.contains(&sentence);
        explained.extend(is_first.then_some(sentence));
        let numbers = |group: &Vec<Cell>| group.iter().map(|cell| cell.index()).collect();
        let is_cage = matches!(drawing.look, Look::MarkedCage(_));
        WrittenItem {
            kind: drawing.source.name,
            index: drawing.source.index.unwrap_or_default(),
            groups: drawing.groups.iter().map(numbers).collect(),
            is_line,
            label: if is_cage { drawing.label.clone() } else { letters(style) },
            sample: is_first.then(|| sample(drawing, style)),
        }
    };
    styled(rules).into_iter().map(item).collect()
}

fn sample(&Drawing { source, look, .. }: &Drawing, style: usize) -> Vec<Shape> {
    let groups = vec![Size::CLASSIC.cells().take(2).collect()];
    let drawing = Drawing { source, look, groups, label: String::new(), notes: Vec::new() };
    let mut shapes = Vec::new();
    let mut tags = draw_styled(&[(&drawing, style)], &mut shapes);
    shapes.append(&mut tags);
    cages::draw(Cage::written(&drawing).into_iter(), &[], &mut shapes);
    shapes
}

/// Each drawing with the number of its letter and colour. Lines that demand the same share one.
fn styled(rules: &Rules) -> Vec<(&Drawing, usize)> {
    let mut styles = Vec::new();
    let style = |drawing: &Drawing| {
        let (name, index) = (drawing.source.name, drawing.source.index);
        let key = match drawing.look {
            Look::General => (name, None, demand_of(drawing, rules)),
            Look::Areas => (name, index, Vec::new()),
            _ => return 0,
        };
        styles.iter().position(|it| *it == key).unwrap_or_else(|| {
            styles.push(key);
            styles.len() - 1
        })
    };
    rules.drawings().iter().zip(rules.drawings().iter().map(style)).collect()
}

fn demand_of<'a>(Drawing { source, .. }: &Drawing, rules: &'a Rules) -> Vec<&'a (String, Setting)> {
    let rule = RULES.iter().find(|rule| rule.name == source.name);
    let list = rule.and_then(|rule| rules.settings().get(rule.key));
    let item = list.and_then(|list| list.items().get(source.index?));
    let members = item.map_or(&[][..], Setting::members);
    members.iter().filter(|member| !PLACES.contains(&member.0.as_str())).collect()
}

/// All but the cages, which are drawn with those of the figures. It gives the letters and notes
/// apart, since they must lie over those cages.
pub fn draw(rules: &Rules, shapes: &mut Vec<Shape>) -> Vec<Shape> {
    draw_styled(&styled(rules), shapes)
}

fn draw_styled(drawings: &[(&Drawing, usize)], shapes: &mut Vec<Shape>) -> Vec<Shape> {
    let mut tags = Tags::default();
    for &(Drawing { source, look, groups, notes, .. }, style) in drawings {
        let colour = Colour::Rgb(COLOURS[style % COLOURS.len()]);
        let pen = Paint(colour, 75, Colour::Ink);
        for (at, cells) in groups.iter().enumerate() {
            if let Look::General = look {
                // Lines of other styles on the same cells run side by side.
                let aside = [0.0, 0.09, -0.09][style % 3];
                let points = Vec::from_iter(centres(cells).iter().map(|it| it.moved(aside, aside)));
                let paint = Paint::tint(colour, 50);
                track(source.name, &points, Stroke::round(paint, 0.06), shapes);
                shapes.push(Shape::line("start", &points[..1], Stroke::round(paint, 0.22)));
                tags.add(cells[0], letters(style), pen);
            } else if let Look::Areas = look {
                let stroke = Stroke::round(Paint::tint(colour, 55), 0.02);
                let area = Shape::stroked(source.name, outline(cells, 0.05), stroke);
                shapes.push(Shape { fill: Some(Paint(colour, 9, Colour::Transparent)), ..area });
                // Shades alone would not show which cells of groups that overlap belong together.
                let overlaps = |other: &Vec<Cell>| other.iter().any(|it| cells.contains(it));
                if groups.iter().filter(|other| overlaps(other)).count() > 1 {
                    track(source.name, &centres(cells), Stroke { width: 0.04, ..stroke }, shapes);
                }
                let number = if groups.len() > 1 { (at + 1).to_string() } else { String::new() };
                for corner in piece_corners(cells) {
                    tags.add(corner, letters(style) + &number, pen);
                }
            }
        }
        for (&cell, note) in groups.iter().flatten().zip(notes).filter(|it| !it.1.is_empty()) {
            tags.add(cell, note.clone(), PEN);
        }
    }
    tags.shapes
}

/// Small texts along the bottom of cells, from the right. One that has no room is left out.
#[derive(Default)]
struct Tags {
    written: Vec<(Cell, String)>,
    shapes: Vec<Shape>,
}

impl Tags {
    fn add(&mut self, cell: Cell, text: String, paint: Paint) {
        let width = |text: &String| text.chars().count() as f64 * 0.15 + 0.07;
        let here = Vec::from_iter(self.written.iter().filter(|it| it.0 == cell).map(|it| &it.1));
        let taken = here.iter().copied().map(width).sum::<f64>();
        if here.contains(&&text) || taken + width(&text) > 0.95 {
            return;
        }
        let end = Point::centre(cell).moved(0.42 - taken, 0.4);
        let backing = Geometry::rectangle(end.moved(0.03 - width(&text), -0.2), width(&text), 0.23);
        self.shapes.push(Shape::filled("backing", backing, PAPER));
        self.shapes.push(Shape::small_text("tag", end, text.clone(), Anchor::End, paint));
        self.written.push((cell, text));
    }
}
