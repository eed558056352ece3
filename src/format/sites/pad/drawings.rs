//! SudokuPad's lines and shapes, and its cages.

use super::canvas::{Canvas, damaged};
use crate::format::TextError;
use crate::format::error::Result;
use crate::format::json::Value;
use crate::format::plain::{number, rank};
use crate::format::sites::collector::Collector;
use crate::format::sites::inference::{Colour, Outline, Scene, Shape, Stroke};

const INDEXER_STYLES: [(&str, &str); 3] = [
    ("fpColumnIndexer", "columnIndexer"),
    ("fpRowIndexer", "rowIndexer"),
    ("fpBoxIndexer", "boxIndexer"),
];

pub fn is_true(object: &Value, keys: &str) -> bool {
    matches!(object.word(keys), "true" | "t")
}

/// One that is there but cannot be read counts as grey.
fn colour(object: &Value, keys: &str) -> Option<Colour> {
    object
        .get(keys)
        .filter(|it| it.is_on())
        .map(|it| Colour::read(it.describe()).unwrap_or(Colour::GREY))
}

pub fn add_drawings(puzzle: &Value, canvas: &Canvas, scene: &mut Scene) -> Result<()> {
    let measure = |object: &Value, keys| object.get(keys).and_then(Value::real).unwrap_or(0.0);
    for (keys, has_head) in [("lines l", false), ("arrows a", true)] {
        for line in puzzle.list(keys) {
            let points = line.list("wayPoints wp").iter().map(|it| canvas.point(it));
            let points: Vec<_> =
                points.collect::<Option<_>>().ok_or_else(|| damaged("wayPoints"))?;
            // It may be a path in SVG's own notation.
            scene.is_in_doubt |= points.is_empty();
            let (colour, width) =
                (colour(line, "color c").unwrap_or(Colour::BLACK), measure(line, "thickness th"));
            scene.add_stroke(Stroke { points, colour, width, has_head })?;
        }
    }
    for shape in
        puzzle.list("underlays u").iter().chain(puzzle.list("overlays o")).filter(|it| it.is_on())
    {
        scene.add_shape(Shape {
            centre: shape
                .get("center ct")
                .and_then(|it| canvas.point(it))
                .ok_or_else(|| damaged("center"))?,
            width: measure(shape, "width w"),
            height: measure(shape, "height h"),
            is_round: is_true(shape, "rounded r"),
            fill: colour(shape, "backgroundColor c2").unwrap_or(Colour::WHITE),
            border: colour(shape, "borderColor c1").unwrap_or(Colour::WHITE),
            angle: measure(shape, "angle"),
            text: shape.word("text te").into(),
        })?;
    }
    Ok(())
}

/// A cage is a rule if the data says that its digits differ, and else a drawing.
pub fn add_cage(
    cage: &Value,
    canvas: &Canvas,
    rules: &mut Collector,
    scene: &mut Scene,
) -> Result<()> {
    let label = cage.word("value v sum").trim();
    let (is_distinct, is_hidden) = (is_true(cage, "unique"), is_true(cage, "hidden"));
    let is_fog = rank(label.as_bytes(), "fow foglight").is_some();
    if is_fog || (is_hidden && !is_distinct && label.is_empty()) {
        return Ok(());
    }
    let cells = canvas.cells(cage.list("cells ce"), rules)?;
    let cells = cells.ok_or_else(|| TextError::rule("cages outside the grid"))?;
    let side = canvas.size.get();
    let is_line =
        |line: &dyn Fn(usize) -> usize| cells.iter().all(|&it| line(it) == line(cells[0]));
    let is_house = cells.len() == side && (is_line(&|it| it / side) || is_line(&|it| it % side));
    let is_group = cage.word("type") == "disjoint" && rules.has("disjointGroups");
    match (number(label.as_bytes()), label) {
        _ if cells.is_empty() => Ok(()),
        (_, "") if is_distinct && (is_house || is_group) => Ok(()),
        (sum @ Some(1..), _) | (sum, "") if is_distinct => rules.cage(&cells, sum.unwrap_or(0)),
        _ => {
            let kind = INDEXER_STYLES.iter().find(|it| it.0 == cage.word("style")).map(|it| it.1);
            scene.add_outline(Outline { cells, label: label.into(), is_distinct, kind })
        }
    }
}
