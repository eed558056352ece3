//! What a JSON value means as one puzzle.

use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::json::cell::{read_cell, read_symbol};
use crate::format::json::rules;
use crate::format::json::{Kind, Value};
use crate::format::marks::{self, Mark};
use crate::format::plain::rank;
use crate::format::sink::Sink;
use crate::format::sites::{descriptions, fpuzzles};
use crate::format::text::{PUZZLE_NAMES, TITLE_NAMES};
use crate::format::{Options, Record};
use crate::model::{DigitSet, Size};
use crate::rules::RULES;
use crate::rules::{Rules, Setting};

/// Other programs' keys that hold a variant's rules when they stand beside the grid.
const RULE_KEYS: &str = "constraints diagonal";
const CLASSIC_NAMES: &str = "classic standard normal regular sudoku";

/// The longest row of any grid.
const LONGEST_PART: usize = 25;

/// Whether a value is a cell or a row, and so less than a puzzle.
pub fn is_part(value: &Value) -> bool {
    let is_short = |value: &Value, most| value.text().is_some_and(|it| it.chars().count() <= most);
    match &value.kind {
        Kind::List(items) => items.len() <= LONGEST_PART && items.iter().all(|it| is_short(it, 5)),
        Kind::Word(_) => true,
        _ => is_short(value, LONGEST_PART),
    }
}

/// The member of an object that holds its grid.
pub fn grid_of(object: &Value) -> Option<&Value> {
    let whole = object.members().iter().filter(|(_, value)| !is_part(value));
    let ranked =
        whole.filter_map(|(key, value)| Some((rank(key.as_bytes(), PUZZLE_NAMES)?, value)));
    let best = ranked.min_by_key(|&(rank, _)| rank).map(|(_, value)| value);
    best.or_else(|| object.get("puzzle grid board"))
}

pub fn read(value: &Value, sink: &Sink) -> Result<Record> {
    let record = match &value.kind {
        Kind::Text(text) => (sink.read_nested)(text.as_bytes(), sink.options),
        Kind::List(items) => read_list(items, sink.options),
        Kind::Object(_) => read_object(value, sink),
        Kind::Word(word) => Err(bad_text!("not-a-puzzle", found = Quoted(word))),
    };
    record.map_err(|error| error.at(value.line))
}

/// Whether an item of a grid's list is more than a cell.
pub fn is_row(item: &Value) -> bool {
    matches!(item.kind, Kind::List(_) | Kind::Text(_)) && width(item) > 3
}

fn read_list(items: &[Value], options: &Options) -> Result<Record> {
    let count = items.len();
    let flat_side = marks::side_of(count);
    let has_rows = items.first().is_some_and(is_row) && (count <= 25 || flat_side.is_none());
    let mut cells = Vec::new();
    match flat_side {
        // Rows that are nine wide belong to a 9 × 9 grid, however many they are.
        _ if has_rows && (4..=25).contains(&count) && (count == 9 || width(&items[0]) == count) => {
            for item in items {
                cells.extend(read_row(item, count, options).map_err(|error| error.at(item.line))?);
            }
        }
        Some(side) if !has_rows => {
            for item in items {
                cells.push(read_cell(item, side, options)?);
            }
        }
        _ => {
            return Err(bad_text!(
                if has_rows { "json-row-count" } else { "json-cell-count" },
                count
            ));
        }
    }
    marks::record_of(&cells)
}

pub fn width(row: &Value) -> usize {
    row.text().map_or(row.items().len(), |text| text.chars().count())
}

pub fn read_row(row: &Value, side: usize, options: &Options) -> Result<Vec<Mark>> {
    if width(row) != side {
        return Err(bad_text!("json-row-width", side, cells = width(row)));
    }
    let mut cells = Vec::new();
    for c in row.text().unwrap_or_default().chars() {
        cells.push(read_symbol(c.encode_utf8(&mut [0; 4]), side, options)?);
    }
    for item in row.items() {
        cells.push(read_cell(item, side, options)?);
    }
    Ok(cells)
}

fn read_object(object: &Value, sink: &Sink) -> Result<Record> {
    if fpuzzles::is_one(object) {
        return fpuzzles::read(object, sink.options);
    }
    let settings = object.get("rules").filter(|rules| !rules.members().is_empty());
    check_members(object.members(), settings.is_some(), sink.options)?;
    let grid = grid_of(object).ok_or_else(|| bad_text!("json-no-grid"))?;
    let mut record = read(grid, sink)?;
    if let Some(settings) = settings {
        // The grid may be a link with rules of its own.
        let mut all = record.rules().map_or(Vec::new(), |own| own.settings().members().to_vec());
        if let Setting::Fields(mut members) = rules::setting(settings) {
            all.append(&mut members);
        }
        record = record.under(&Setting::Fields(all)).map_err(|error| error.at(settings.line))?;
    }
    if let Some(list) = object.get("candidates") {
        let candidates = read_candidates(list, &record).map_err(|error| error.at(list.line))?;
        record.puzzle.set_candidates(Some(candidates.into()));
        if !record.has_candidates() {
            record.puzzle.set_candidates(None);
        }
    }
    if let Some(entries) = object.get("entries") {
        let (played, size) = (*read(entries, sink)?.puzzle.givens(), record.puzzle.size());
        if played.size() != size {
            return Err(bad_text!("json-entries-size", size).at(entries.line));
        }
        record.entries = Some(Box::new(played));
    }
    if let Some(title) = object.get(TITLE_NAMES).and_then(Value::text) {
        record.title = Some(title.into());
    }
    Ok(record)
}

/// Refuses any rule among the members of a collection, whose puzzles are handed over without.
pub fn check_rules(members: &[(String, Value)], options: &Options) -> Result<()> {
    check_members(members, false, options)
}

/// Where the puzzle `has_settings`, those are its rules, and its variant is only a name for them.
fn check_members(members: &[(String, Value)], has_settings: bool, options: &Options) -> Result<()> {
    let misplaced = |name: &str| unsupported!("json-rule-misplaced", rule = Quoted(name));
    for (key, value) in members.iter().filter(|(_, value)| value.is_on()) {
        match key.as_str() {
            "rules" | "variant" if has_settings => {}
            "rules" if value.members().is_empty() => {
                descriptions::check_classic(value.describe(), options)?
            }
            "rules" => {
                let rules = Rules::new(Size::CLASSIC, &rules::setting(value));
                if !rules.is_ok_and(|rules| rules.is_classic()) {
                    return Err(misplaced(&value.members()[0].0));
                }
            }
            "variant" if rank(value.describe().as_bytes(), CLASSIC_NAMES).is_none() => {
                return Err(misplaced(value.describe()));
            }
            _ if holds_rule(key) => return Err(misplaced(key)),
            _ => {}
        }
    }
    Ok(())
}

/// `box` may be anything, such as the place of a grid on a page.
fn holds_rule(key: &str) -> bool {
    let is_own = RULES.iter().any(|rule| rule.key.eq_ignore_ascii_case(key) && rule.key != "box");
    is_own || rank(key.as_bytes(), RULE_KEYS).is_some()
}

fn read_candidates(list: &Value, record: &Record) -> Result<Vec<DigitSet>> {
    let size = record.puzzle.size();
    let (area, most) = (size.area(), size.digits().bits() as usize);
    let refuse = || bad_text!("json-candidates", area, most);
    if list.items().len() != area {
        return Err(refuse());
    }
    let mut candidates = vec![size.digits(); area];
    for (cell, item) in size.cells().zip(list.items()) {
        if record.puzzle.givens().get(cell).is_none() {
            let bits = item.number().filter(|&bits| bits <= most).ok_or_else(refuse)? as u32;
            candidates[cell.index()] = DigitSet::from_bits(bits & record.candidate_bits(cell));
        }
    }
    Ok(candidates)
}
