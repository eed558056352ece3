//! Drawings, which may stand for any rule unless they only repeat one that the data has.
//!
//! f-puzzles knows some rules only through a script. The script also draws each of their clues with
//! plain lines, shapes and text, for the players who do not have it.

use super::constraints::spot;
use crate::format::TextError;
use crate::format::error::Result;
use crate::format::json::Value;
use crate::format::sites::clues::check_length;
use crate::format::sites::collector::Collector;
use crate::format::sites::inference::{Colour, Outline, Point, Scene, Shape, Stroke};
use crate::model::Cell;
use crate::rules::{RULES, Rule};

pub const KEYS: &str = "line circle rectangle text cage fogofwar foglight";

/// Each drawing is compared with each scripted clue, so their numbers are kept small.
const MOST_COMPARED: usize = 2_000;
/// In cells. It is as many as rules may hold.
const MOST_SCRIPTED: usize = 5_000;

/// A clue of a rule that the script draws.
struct Original<'a> {
    rule: &'static Rule,
    cells: Vec<&'a str>,
    is_line: bool,
}

/// All that is drawn and is no copy.
pub fn scene(puzzle: &Value, collector: &Collector) -> Result<Scene> {
    let (originals, mut scene) = (originals(puzzle), Scene::default());
    let all = KEYS.split(' ').flat_map(|key| puzzle.list(key));
    let drawn: usize = all.map(|drawing| drawing.list("lines").len().max(1)).sum();
    let scripted: usize = originals.iter().map(|it| it.cells.len().max(1)).sum();
    if drawn > MOST_COMPARED || (drawn > 0 && scripted > MOST_SCRIPTED) {
        return Err(TextError::too_large("too-long-rules-in-items", MOST_COMPARED));
    }
    for key in KEYS.split(' ') {
        let Some(drawings) = puzzle.get(key).filter(|it| it.is_on()) else { continue };
        if key.starts_with("fog") {
            scene.is_in_doubt = true;
            continue;
        }
        if drawings.items().is_empty() {
            return Err(TextError::rule(key));
        }
        for drawing in drawings.items() {
            let sources = Vec::from_iter(originals.iter().filter(may_be_source_of(drawing)));
            if !add(key, drawing, &sources, collector, &mut scene)? {
                return Err(TextError::rule(key));
            }
        }
    }
    Ok(scene)
}

/// `false` means that the drawing has no place.
fn add(
    key: &str,
    drawing: &Value,
    sources: &[&Original],
    collector: &Collector,
    scene: &mut Scene,
) -> Result<bool> {
    let (cells, text) = (names(check_length(drawing.list("cells"))?), drawing.word("value"));
    let colour = |key, usual| Colour::read(drawing.word(key)).unwrap_or(usual);
    let measure = |key, usual| drawing.get(key).and_then(Value::real).unwrap_or(usual);
    match key {
        "line" => {
            for line in drawing.list("lines") {
                let cells = names(check_length(line.items())?);
                let Some(points) = middles(&cells) else { return Ok(false) };
                if !sources.iter().any(|it| it.runs_along(&cells)) {
                    let (colour, width) =
                        (colour("outlineC", Colour::BLACK), measure("width", 0.0));
                    scene.add_stroke(Stroke { points, colour, width, has_head: false })?;
                }
            }
            return Ok(!drawing.list("lines").is_empty());
        }
        _ if is_copy_of_mark(drawing, &cells, sources) => {}
        "cage" if Outline::note(text).is_some() => {}
        "cage" => {
            let cells = cells.iter().map(|name| collector.cell(name.as_bytes()));
            let cells = cells.collect::<Result<_>>()?;
            scene.add_outline(Outline { cells, label: text.into(), ..Outline::default() })?;
        }
        _ => {
            let Some(centre) = middles(&cells).and_then(|it| Point::amid(&it)) else {
                return Ok(false);
            };
            scene.add_shape(Shape {
                centre,
                width: measure("width", 0.5),
                height: measure("height", 0.5),
                is_round: key == "circle",
                fill: colour("baseC", Colour::WHITE),
                border: colour(
                    "outlineC",
                    if key == "text" { Colour::WHITE } else { Colour::BLACK },
                ),
                angle: measure("angle", 0.0),
                text: text.into(),
            })?;
        }
    }
    Ok(true)
}

/// A cell has one colour in `c`, or several in `cArray`. One that cannot be read counts as grey.
pub fn add_colours(json: &Value, cell: Cell, scene: &mut Scene) -> Result<()> {
    let all = json.get("c").into_iter().chain(json.list("cArray")).filter(|it| it.is_on());
    let mut colours = all.map(|it| Colour::read(it.describe()).unwrap_or(Colour::GREY));
    let centre = Point::middle_of((cell.row() as isize, cell.column() as isize));
    match colours.find(|&colour| colour != Colour::WHITE) {
        Some(fill) => scene.add_shape(Shape { fill, ..Shape::text(centre, "") }),
        None => Ok(()),
    }
}

fn originals(puzzle: &Value) -> Vec<Original<'_>> {
    let mut originals = Vec::new();
    for rule in RULES {
        let kinds = rule.kinds().iter().filter(|kind| kind.aliases.is_scripted);
        for item in kinds.flat_map(|kind| kind.aliases.fpuzzles).flat_map(|key| puzzle.list(key)) {
            let line = |it| Original { rule, cells: names(Value::items(it)), is_line: true };
            originals.extend(item.list("lines").iter().map(line));
            let cells = item.get("cell").into_iter().chain(item.list("cells")).map(Value::describe);
            let cells = Vec::from_iter(cells);
            originals.extend((!cells.is_empty()).then_some(Original {
                rule,
                cells,
                is_line: false,
            }));
        }
    }
    originals
}

impl Original<'_> {
    fn runs_along(&self, cells: &[&str]) -> bool {
        self.is_line && (self.cells == cells || self.cells.iter().rev().eq(cells))
    }

    /// Whether the script draws a bulb, a ring or a diamond on this cell.
    fn has_knob_on(&self, cell: &&str) -> bool {
        let is_first = self.cells.first() == Some(cell);
        match self.rule.key {
            "slowThermos" => is_first,
            "doubleArrows" | "lockouts" => is_first || self.cells.last() == Some(cell),
            _ => false,
        }
    }
}

fn is_copy_of_mark(drawing: &Value, cells: &[&str], sources: &[&Original]) -> bool {
    let is_knob = matches!(cells, [cell] if sources.iter().any(|it| it.has_knob_on(cell)));
    let marked = Vec::from_iter(sources.iter().filter(|it| !it.is_line).flat_map(|it| &it.cells));
    let is_clue = cells.iter().all(|cell| marked.contains(&cell));
    (is_knob && drawing.word("value").is_empty())
        || (is_clue && !cells.is_empty() && !drawing.word("fromConstraint").is_empty())
}

/// A copy need not say what it is a copy of. If it does, it must name the rule.
fn may_be_source_of(drawing: &Value) -> impl Fn(&&Original) -> bool {
    let source = drawing.word("fromConstraint").to_ascii_lowercase().replace([' ', '-'], "");
    let is_named = |rule: &&Rule| {
        matches!(&*source, "" | "true") || rule.mentions.iter().any(|word| source.contains(word))
    };
    let keys = Vec::from_iter(RULES.iter().filter(is_named).map(|rule| rule.key));
    move |original| keys.contains(&original.rule.key)
}

fn names(cells: &[Value]) -> Vec<&str> {
    cells.iter().map(Value::describe).collect()
}

fn middles(names: &[&str]) -> Option<Vec<Point>> {
    names.iter().map(|name| spot(name).map(Point::middle_of)).collect()
}
