//! The JSON of f-puzzles, which SudokuPad's links hold too.

mod drawings;

use super::collector::{Collector, groups};
use super::collector::{Named, named, switch_named};
use super::descriptions;
use crate::format::error::{Result, bad_text};
use crate::format::input::{Input, pieces};
use crate::format::json::{self, Dialect, Kind, Value};
use crate::format::marks::{self, Mark};
use crate::format::plain::{self, rank};
use crate::format::{Options, Record, TextError};
use crate::model::{DigitSet, Size};
use crate::rules::{Place, kind_named};

/// Any other key that is switched on may be a rule, drawings included.
const HARMLESS_KEYS: &str = "size grid title author ruleset solution successMessage \
    highlightConflicts disabledlogic truecandidatesoptions";

/// Within a constraint: what is read, and how it is drawn. Any other key may change its meaning.
const ITEM_KEYS: &str = "cell cells cloneCells lines value baseC outlineC fontC width height angle \
    isNewConstraint fromConstraint";

/// Constraints that are no rule here, but say the same as some figures do.
const EQUIVALENTS: [&str; 3] = ["clone", "maximum", "minimum"];

/// The region of a cell that is in none.
const NO_REGION: usize = usize::MAX;

pub fn is_one(object: &Value) -> bool {
    let first_cell = object.get("grid").and_then(|grid| grid.items().first()?.items().first());
    first_cell.is_some_and(|cell| matches!(cell.kind, Kind::Object(_)))
}

/// The items of an object's list.
fn list<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object.get(key).map(Value::items).unwrap_or_default()
}

/// The text of an object's member, or an empty one.
fn text<'a>(object: &'a Value, key: &str) -> &'a str {
    object.get(key).map(Value::describe).unwrap_or_default()
}

struct Reading<'a> {
    object: &'a Value,
    collector: Collector,
    /// The cells that some rule names. A colour on one is taken to show that rule.
    is_named: [bool; Size::MAX.area()],
}

pub fn read(object: &Value, options: &Options) -> Result<Record> {
    let rows = list(object, "grid");
    let side = rows.len();
    let is_square = rows.iter().all(|row| row.items().len() == side)
        && object.get("size").is_none_or(|size| size.number() == Some(side));
    let size = Size::new(side).filter(|_| is_square).ok_or_else(|| bad_text!("fpuzzles-grid"))?;
    let mut reading = Reading { object, collector: Collector::new(size), is_named: [false; _] };
    for (key, value) in object.members() {
        let is_drawing = drawings::KEYS.contains(&key.as_str());
        if value.is_on() && !is_drawing && rank(key.as_bytes(), HARMLESS_KEYS).is_none() {
            reading.add_all(key, value)?;
        }
    }
    drawings::check(object)?;
    let (height, width) = size.usual_box().unwrap_or((1, side));
    let (mut cells, mut regions, mut has_boxes) = (Vec::new(), Vec::new(), true);
    for row in rows {
        for cell in row.items() {
            let index = cells.len();
            let own_box = index / side / height * height + index % side / width;
            let region = cell.members().iter().find(|(key, _)| key == "region");
            regions.push(region.map_or(own_box, |it| it.1.number().unwrap_or(NO_REGION)));
            has_boxes &= regions[index] == own_box;
            if has_colour(cell) && !reading.is_named[index] {
                return Err(TextError::rule("cell colours"));
            }
            cells.push(read_cell(cell, side)?);
        }
    }
    let mut collector = reading.collector;
    if !has_boxes {
        add_regions(&regions, &mut collector)?;
    } else if height == 1 {
        collector.switch("box", false);
    }
    descriptions::check(text(object, "ruleset"), &collector, options)?;
    let mut record = marks::record_of(&cells)?;
    record.title = Some(text(object, "title")).filter(|title| !title.is_empty()).map(String::from);
    collector.finish(record)
}

/// A cell has one colour in `c`, or several in `cArray`.
fn has_colour(cell: &Value) -> bool {
    let several = list(cell, "cArray").iter().filter(|colour| !colour.is_null());
    let mut colours = several.map(Value::describe).chain([text(cell, "c")]);
    colours.any(|colour| !colour.is_empty() && !colour.eq_ignore_ascii_case("#FFFFFF"))
}

fn add_regions(regions: &[usize], collector: &mut Collector) -> Result<()> {
    // There, the groups follow the regions. Here, they follow the boxes.
    if collector.has("disjointGroups") {
        return Err(TextError::rule("disjointgroups with regions"));
    }
    if !regions.contains(&NO_REGION) {
        collector.regions(regions);
        return Ok(());
    }
    collector.switch("box", false);
    for cells in groups(regions).iter().filter(|cells| regions[cells[0]] != NO_REGION) {
        if cells.len() != collector.size.get() {
            return Err(TextError::rule("regions of another size"));
        }
        collector.cage(cells, 0)?;
    }
    Ok(())
}

impl Reading<'_> {
    fn add_all(&mut self, key: &str, value: &Value) -> Result<()> {
        let has_dots =
            || list(self.object, "difference").len() + list(self.object, "ratio").len() > 0;
        match (key, value.items()) {
            ("diagonal+", []) => self.collector.diagonal("anti"),
            ("diagonal-", []) => self.collector.diagonal("main"),
            // A dot is an exception to it, which makes it a negative constraint.
            ("nonconsecutive", _) if has_dots() => {
                return Err(TextError::rule("nonconsecutive with dots"));
            }
            (_, []) => {
                let rule = switch_named(&|it| it.fpuzzles.contains(&key))
                    .ok_or_else(|| TextError::rule(key))?;
                self.collector.switch(rule, true);
            }
            (_, items) => {
                for item in items {
                    if !self.add(key, item, items)? {
                        return Err(TextError::rule(
                            format!("{key} {}", text(item, "value")).trim_ascii_end(),
                        ));
                    }
                }
            }
        }
        Ok(())
    }

    /// Adds an item of a list, or returns `false` if no rule here says the same.
    fn add(&mut self, key: &str, item: &Value, all: &[Value]) -> Result<bool> {
        let is_key = |alias: &&str| alias.split(' ').next() == Some(key);
        let kind = kind_named(&|kind| kind.aliases.fpuzzles.iter().any(is_key));
        if kind.is_none() && !EQUIVALENTS.contains(&key) {
            return Ok(false);
        }
        let is_cage = kind.is_some_and(|(_, kind)| kind.place == Place::Cage);
        for (name, value) in item.members() {
            let is_default = name == "unique" && is_cage && value.describe() == "true";
            if !is_default && rank(name.as_bytes(), ITEM_KEYS).is_none() {
                return Err(TextError::rule(&format!("{key} with {name}")));
            }
        }
        let value = text(item, "value");
        let number = plain::number(value.as_bytes());
        let cells = self.cells(list(item, "cells"))?;
        match kind {
            Some((_, kind)) if kind.place == Place::Edge => {
                let alias =
                    if value.is_empty() { key.to_owned() } else { format!("{key} {value}") };
                let sign = kind_named(&|kind| kind.aliases.fpuzzles.contains(&&*alias));
                let Some(sign) = sign else { return Ok(false) };
                self.collector.figure(sign, &cells, None).map(|()| true)
            }
            _ if number.is_none() && !value.is_empty() => Ok(false),
            Some(kind) => self.add_figures(kind, item, &cells, number),
            None if key == "clone" => self.add_clone(item, &cells),
            None => self.add_extreme(key == "maximum", item, all).map(|()| true),
        }
    }

    fn add_figures(
        &mut self,
        kind: Named,
        item: &Value,
        cells: &[usize],
        number: Option<usize>,
    ) -> Result<bool> {
        match kind.1.place {
            Place::Cage => self.collector.figure(kind, cells, number)?,
            Place::Cell => {
                let cell = self.cell(text(item, "cell"))?;
                self.collector.figure(kind, &[cell], None)?;
            }
            place => {
                for line in list(item, "lines") {
                    match (place, &self.cells(line.items())?[..]) {
                        (Place::HeadedLine, [start, rest @ ..]) if cells.contains(start) => {
                            self.collector.headed(kind, cells, rest)?
                        }
                        (Place::HeadedLine, _) => return Ok(false),
                        (_, line) => self.collector.figure(kind, line, number)?,
                    }
                }
                return Ok(!list(item, "lines").is_empty());
            }
        }
        Ok(true)
    }

    /// Each cell equals its copy, as the ends of a palindrome do.
    fn add_clone(&mut self, item: &Value, cells: &[usize]) -> Result<bool> {
        let copies = self.cells(list(item, "cloneCells"))?;
        for (&cell, &copy) in cells.iter().zip(&copies) {
            self.collector.figure(named("palindrome"), &[cell, copy], None)?;
        }
        Ok(cells.len() == copies.len())
    }

    /// A cell is greater, or less, than each neighbour that is not marked the same.
    fn add_extreme(&mut self, is_greater: bool, item: &Value, all: &[Value]) -> Result<()> {
        if all.len() > Size::MAX.area() {
            return Err(TextError::too_large("too-long-constraint", Size::MAX.area()));
        }
        let cell = self.cell(text(item, "cell"))?;
        for other in 0..self.collector.size.area() {
            let is_other = |item| {
                self.collector.cell(text(item, "cell").as_bytes()).is_ok_and(|it| it == other)
            };
            if self.collector.are_adjacent(cell, other) && !all.iter().any(is_other) {
                self.collector.figure(
                    named("greater"),
                    &if is_greater { [cell, other] } else { [other, cell] },
                    None,
                )?;
            }
        }
        Ok(())
    }

    fn cell(&mut self, name: &str) -> Result<usize> {
        let cell = self.collector.cell(name.as_bytes())?;
        self.is_named[cell] = true;
        Ok(cell)
    }

    fn cells(&mut self, names: &[Value]) -> Result<Vec<usize>> {
        if names.len() > Size::MAX.area() {
            return Err(TextError::too_large("too-long-constraint", Size::MAX.area()));
        }
        let mut cells = Vec::new();
        for name in names {
            cells.push(self.cell(name.describe())?);
        }
        Ok(cells)
    }
}

fn read_cell(cell: &Value, side: usize) -> Result<Mark> {
    let read = |value| crate::format::json::cell::read_cell(value, side, &Options::default());
    let is_given = cell.get("given").is_some_and(Value::is_on);
    let mut bits = 0;
    for digit in list(cell, "givenPencilMarks") {
        if let Mark::Given(digit) = read(digit)? {
            bits |= 1 << (digit - 1);
        }
    }
    Ok(match cell.get("value").or(cell.text().and(Some(cell))).map(read).transpose()? {
        Some(Mark::Given(digit)) if is_given || cell.text().is_some() => Mark::Given(digit),
        _ if bits != 0 => Mark::Open(DigitSet::from_bits(bits)),
        Some(Mark::Given(digit)) => Mark::Entry(digit),
        _ => Mark::Blank,
    })
}

/// The puzzle in the JSON that a link to f-puzzles holds.
pub fn read_json(text: &[u8], options: &Options) -> Result<Record> {
    read(&json::parse(&mut Dialect::new(&mut Input::open(&mut pieces(text))?), None)?, options)
}
