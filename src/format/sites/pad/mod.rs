//! The JSON of SudokuPad's own links. Keys are listed with their shortened forms.
//!
//! It states the givens, the regions, Killer cages and some rules of the whole grid. All other
//! clues are only drawn.

mod canvas;
mod drawings;
mod shortened;

use super::collector::Collector;
use super::inference::{self, Evidence, Outline, Point, Scene, Shape};
use crate::format::alphabet::digit;
use crate::format::error::Result;
use crate::format::json::Value;
use crate::format::marks::{self, Mark};
use crate::format::plain::{number, rank};
use crate::format::{Options, Record, TextError};
use crate::model::Grid;
use canvas::Canvas;
use drawings::{add_cage, add_drawings, is_true};
pub use shortened::lengthened;

/// Any other key may hold a rule.
const KNOWN_KEYS: &str = "id cellSize cs cells ce regions re cages ca lines l arrows a overlays o \
    underlays u metadata global videos vd title t author rules source settings foglight";

/// What SudokuPad puts in for a puzzle that has no description, and no title.
const NO_DESCRIPTION: &str = "No rules provided";
const NO_TITLE: &str = "Untitled";

pub fn read(puzzle: &Value, options: &Options) -> Result<Record> {
    let canvas = Canvas::new(puzzle)?;
    let (mut rules, mut scene) = (Collector::new(canvas.size), Scene::default());
    canvas.add_layout(&mut rules)?;
    add_global(puzzle, &mut rules)?;
    let mut record = read_cells(puzzle, &canvas, &rules, &mut scene)?;
    for cage in
        puzzle.list("cages ca").iter().filter(|it| Outline::note(it.word("value v")).is_none())
    {
        add_cage(cage, &canvas, &mut rules, &mut scene)?;
    }
    add_drawings(puzzle, &canvas, &mut scene)?;
    let is_unknown = |(key, value): &(String, Value)| {
        value.is_on() && rank(key.as_bytes(), KNOWN_KEYS).is_none()
    };
    scene.is_in_doubt |=
        puzzle.members().iter().any(is_unknown) || !notes(puzzle, "bgimage").is_empty();
    record.title =
        notes(puzzle, "title t").first().filter(|it| **it != NO_TITLE).map(|&it| it.into());
    let mut description = notes(puzzle, "rules");
    description.retain(|text| !text.starts_with(NO_DESCRIPTION));
    let solution =
        notes(puzzle, "solution").first().and_then(|it| read_solution(it, puzzle, &canvas, &rules));
    let description = &description.join("\n");
    let evidence = Evidence { record, rules, scene, description, solution, may_hide_rules: true };
    inference::settle(evidence, options)
}

/// What the puzzle says under a key. Older puzzles put it in the label of a cage with no cells.
fn notes<'a>(puzzle: &'a Value, keys: &str) -> Vec<&'a str> {
    let members = puzzle.get("metadata").into_iter().chain([puzzle]).filter_map(|it| it.get(keys));
    let texts = members.flat_map(|it| it.items().iter().chain([it])).filter_map(Value::text);
    let labels =
        puzzle.list("cages ca").iter().filter_map(|cage| Outline::note(cage.word("value v")));
    let labelled = labels.filter(|note| rank(note.0.as_bytes(), keys).is_some()).map(|note| note.1);
    texts.chain(labelled).filter(|text| !text.is_empty()).collect()
}

fn add_global(puzzle: &Value, rules: &mut Collector) -> Result<()> {
    let is_noted = |name: &&str| puzzle.get("metadata").is_some_and(|it| is_true(it, name));
    let noted = ["antiknight", "antiking", "norowcol"].into_iter().filter(is_noted);
    for name in puzzle.list("global").iter().map(Value::describe).chain(noted) {
        match name {
            "antiknight" => rules.switch("antiKnight", true),
            "antiking" => rules.switch("antiKing", true),
            "nonconsecutive" => rules.switch("nonConsecutive", true),
            "antiratio" => rules.half("negativeKropki", "black"),
            "antixv" => rules.switch("negativeXV", true),
            "disjoint" if !rules.has_any("box regions") => rules.switch("disjointGroups", true),
            _ => return Err(TextError::rule(name)),
        }
    }
    Ok(())
}

/// A value outside the grid, or one that is no digit, is a drawing.
fn read_cells(
    puzzle: &Value,
    canvas: &Canvas,
    rules: &Collector,
    scene: &mut Scene,
) -> Result<Record> {
    let (side, mut cells) = (canvas.size.get(), vec![Mark::Blank; canvas.size.area()]);
    for (row, values) in (0..).zip(puzzle.list("cells ce")) {
        for (column, cell) in (0..).zip(values.items()) {
            let (spot, text) = (canvas.spot((row, column)), cell.word("value v"));
            match (
                rules.cell_on(spot),
                number(text.as_bytes()).filter(|it| (1..=side).contains(it)),
            ) {
                (Some(cell), Some(digit)) => cells[cell] = Mark::Given(digit as u8),
                _ if text.is_empty() => {}
                _ => scene.add_shape(Shape::text(Point::middle_of(spot), text))?,
            }
        }
    }
    Ok(marks::record(canvas.size, &cells))
}

/// It has one character or two for each cell, of the grid or of the whole canvas.
fn read_solution(text: &str, puzzle: &Value, canvas: &Canvas, rules: &Collector) -> Option<Grid> {
    let (rows, size) = (puzzle.list("cells ce"), canvas.size);
    let columns = rows.first()?.items().len().max(1);
    let count = [size.area(), rows.len() * columns]
        .into_iter()
        .find(|&it| text.len() == it || text.len() == 2 * it)?;
    let is_on_grid = |at: usize| {
        count == size.area()
            || rules
                .cell_on(canvas.spot(((at / columns) as isize, (at % columns) as isize)))
                .is_some()
    };
    let value = |symbols: &[u8]| match symbols {
        [symbol] => digit(*symbol, size.get()).map(usize::from),
        _ => number(symbols),
    };
    let cells =
        text.as_bytes().chunks(text.len() / count).enumerate().filter(|it| is_on_grid(it.0));
    inference::full_grid(size, cells.map(|it| value(it.1)))
}
