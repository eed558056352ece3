//! The JSON of f-puzzles, which SudokuPad's links hold too.

mod constraints;
mod drawings;

use super::collector::{Collector, groups, named};
use super::inference::{self, Evidence};
use crate::format::error::{Result, bad_text};
use crate::format::json::{Kind, Value};
use crate::format::marks::{self, Mark};
use crate::format::plain::rank;
use crate::format::{Options, Record, TextError};
use crate::model::{DigitSet, Grid, Size};
use crate::solve::{Count, Solver};
use constraints::Reading;

/// Any other key that is switched on may be a rule.
const HARMLESS_KEYS: &str = "size grid title author ruleset solution successMessage \
    highlightConflicts disabledlogic truecandidatesoptions";

/// The region of a cell that is in none.
const NO_REGION: usize = usize::MAX;

pub fn is_one(object: &Value) -> bool {
    let first_cell = object.get("grid").and_then(|grid| grid.items().first()?.items().first());
    first_cell.is_some_and(|cell| matches!(cell.kind, Kind::Object(_)))
}

pub fn read(object: &Value, options: &Options) -> Result<Record> {
    let rows = object.list("grid");
    let side = rows.len();
    let is_square = rows.iter().all(|row| row.items().len() == side)
        && object.get("size").is_none_or(|size| size.number() == Some(side));
    let size = Size::new(side).filter(|_| is_square).ok_or_else(|| bad_text!("fpuzzles-grid"))?;
    let cells = Vec::from_iter(rows.iter().flat_map(Value::items));
    let mut reading = Reading::new(size);
    for (key, value) in object.members() {
        let is_in = |keys| rank(key.as_bytes(), keys).is_some();
        if value.is_on() && !is_in(drawings::KEYS) && !is_in(HARMLESS_KEYS) {
            reading.add_all(key, value)?;
        }
    }
    reading.check_negative_ratios()?;
    let Reading { mut collector, is_named, .. } = reading;
    let mut scene = drawings::scene(object, &collector)?;
    for (index, cell) in cells.iter().enumerate() {
        match cell.word("parity") {
            "" => {}
            "Odd" => collector.each_cell(named("odd"), &[index])?,
            "Even" => collector.each_cell(named("even"), &[index])?,
            other => return Err(TextError::rule(&format!("parity {other}"))),
        }
        // A colour on a cell that some rule names is taken to show that rule.
        if !is_named[index] {
            drawings::add_colours(cell, size.at(index / side, index % side), &mut scene)?;
        }
    }
    add_layout(&cells, &mut collector)?;
    let marks: Result<Vec<Mark>> = cells.iter().map(|cell| read_cell(cell, side)).collect();
    let mut record = marks::record_of(&marks?)?;
    record.title = Some(object.word("title")).filter(|title| !title.is_empty()).map(String::from);
    let (description, solution) = (object.word("ruleset"), read_solution(object, size));
    let evidence =
        Evidence { record, rules: collector, scene, description, solution, may_hide_rules: false };
    inference::settle(evidence, options).map(without_answer)
}

/// Setters often leave the solution in the grid, where it would pass for a player's digits.
fn without_answer(mut record: Record) -> Record {
    let Some(entries) = &record.entries else { return record };
    let mut filled = record.puzzle.clone();
    entries.filled().for_each(|(cell, digit)| filled.set_given(cell, Some(digit)));
    let is_full = filled.givens().filled().count() == filled.size().area();
    if is_full && matches!(Solver::new().check(&filled), Ok(Count::Unique(_))) {
        record.entries = None;
    }
    record
}

fn add_layout(cells: &[&Value], collector: &mut Collector) -> Result<()> {
    let side = collector.size.get();
    let (height, width) = collector.size.usual_box().unwrap_or((1, side));
    let own_box = |index: usize| index / side / height * height + index % side / width;
    let regions = Vec::from_iter(cells.iter().enumerate().map(|(index, cell)| {
        let region = cell.members().iter().find(|(key, _)| key == "region");
        region.map_or(own_box(index), |it| it.1.number().unwrap_or(NO_REGION))
    }));
    if (0..cells.len()).any(|index| regions[index] != own_box(index)) {
        return add_regions(&regions, collector);
    }
    if height == 1 {
        collector.switch("box", false);
    }
    Ok(())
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

fn read_cell(cell: &Value, side: usize) -> Result<Mark> {
    let read = |value| crate::format::json::cell::read_cell(value, side, &Options::default());
    let is_given = cell.get("given").is_some_and(Value::is_on);
    let mut bits = 0;
    for digit in cell.list("givenPencilMarks") {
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

fn read_solution(object: &Value, size: Size) -> Option<Grid> {
    inference::full_grid(size, object.list("solution").iter().map(Value::number))
}
