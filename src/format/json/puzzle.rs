//! What a JSON value means as one puzzle.

use super::fpuzzles;
use super::syntax::{Kind, Value};
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::lines::{PUZZLE_NAMES, TITLE_NAMES};
use crate::format::marks::{self, Mark, is_blank};
use crate::format::reader::parse_nested;
use crate::format::text::{plain_byte, rank};
use crate::format::{Options, Record, TextError};
use crate::model::Size;
use crate::model::{CELLS, DigitSet};

/// Keys that hold a variant's rules when they stand beside the grid.
const RULE_KEYS: &str = "constraints regions diagonal diagonals windoku disjointGroups antiKnight \
    antiKing nonConsecutive cages thermos arrows whispers renbans palindromes pairs even odd";
const CLASSIC_NAMES: &str = "classic standard normal regular sudoku";

/// The member of an object that holds its grid.
pub fn grid_of(object: &Value) -> Option<&Value> {
    let whole = object.members().iter().filter(|(_, value)| !super::is_part(value));
    let ranked =
        whole.filter_map(|(key, value)| Some((rank(key.as_bytes(), PUZZLE_NAMES)?, value)));
    let best = ranked.min_by_key(|&(rank, _)| rank).map(|(_, value)| value);
    best.or_else(|| object.get("puzzle grid board"))
}

pub fn read(value: &Value, options: &Options) -> Result<Record> {
    let record = match &value.kind {
        Kind::Text(text) => parse_nested(text.as_bytes(), options),
        Kind::List(items) => read_list(items, options),
        Kind::Object(_) => read_object(value, options),
        Kind::Word(word) => Err(bad_text!("found {}; expected a puzzle", Quoted(word))),
    };
    record.map_err(|error| error.at(value.line))
}

fn read_list(items: &[Value], options: &Options) -> Result<Record> {
    let is_row = |item: &Value| matches!(&item.kind, Kind::List(_)) || item.describe().len() > 4;
    let has_rows = items.len() != CELLS && items.first().is_some_and(is_row);
    let side = if has_rows { Some(items.len()) } else { marks::side_of(items.len()) };
    let mut cells = Vec::new();
    match side {
        Some(9) if has_rows => {
            for item in items {
                cells.extend(read_row(item, options).map_err(|error| error.at(item.line))?);
            }
        }
        Some(9) => {
            for item in items {
                cells.push(read_cell(item, options)?);
            }
        }
        Some(side @ 4..=25) if !has_rows || items.iter().all(|row| width(row) == side) => {
            return Err(TextError::size(side));
        }
        _ => {
            let (count, what) = (items.len(), if has_rows { "rows" } else { "cells" });
            return Err(bad_text!("found {count} {what}; expected 81 cells, or 9 rows of 9"));
        }
    }
    marks::record_of(&cells)
}

fn width(row: &Value) -> usize {
    row.text().map_or(row.items().len(), |text| text.chars().count())
}

pub fn read_row(row: &Value, options: &Options) -> Result<[Mark; 9]> {
    if width(row) != 9 {
        return Err(bad_text!("found {} cells; expected 9 for a row", width(row)));
    }
    let mut cells = [Mark::EMPTY; 9];
    for (cell, c) in cells.iter_mut().zip(row.text().unwrap_or_default().chars()) {
        *cell = read_symbol(c.encode_utf8(&mut [0; 4]), options)?;
    }
    for (cell, item) in cells.iter_mut().zip(row.items()) {
        *cell = read_cell(item, options)?;
    }
    Ok(cells)
}

#[inline(never)]
pub fn read_cell(cell: &Value, options: &Options) -> Result<Mark> {
    let text = if cell.is_null() { "" } else { cell.describe() };
    read_symbol(text, options).map_err(|error| error.at(cell.line))
}

#[inline(never)]
fn read_symbol(text: &str, options: &Options) -> Result<Mark> {
    let mut symbols = text.strip_suffix(".0").unwrap_or(text).chars();
    let byte = symbols.next().map_or(b' ', |c| plain_byte(c, options.alphabet.as_ref()));
    match (byte, symbols.next()) {
        (b'1'..=b'9', None) => Ok(Mark::Given(byte - b'0')),
        (_, None) if byte == b' ' || is_blank(byte) => Ok(Mark::EMPTY),
        _ => Err(marks::no_cell(text)),
    }
}

fn read_object(object: &Value, options: &Options) -> Result<Record> {
    if fpuzzles::is_one(object) {
        return fpuzzles::read(object);
    }
    check_rules(object.members())?;
    let grid = grid_of(object)
        .ok_or_else(|| bad_text!("found an object with no key such as \"grid\" or \"puzzle\""))?;
    let mut record = read(grid, options)?;
    if let Some(list) = object.get("candidates") {
        let candidates = read_candidates(list, &record).map_err(|error| error.at(list.line))?;
        record.puzzle.set_candidates(Some(candidates.into()));
        if !record.has_candidates() {
            record.puzzle.set_candidates(None);
        }
    }
    if let Some(entries) = object.get("entries") {
        record.entries = Some(Box::new(*read(entries, options)?.puzzle.givens()));
    }
    if let Some(title) = object.get(TITLE_NAMES).and_then(Value::text) {
        record.title = Some(title.into());
    }
    Ok(record)
}

pub fn check_rules(members: &[(String, Value)]) -> Result<()> {
    for (key, value) in members {
        if key == "rules" {
            check_rule_list(value)?;
        } else if key == "variant" && value.is_on() {
            let name = value.describe();
            rank(name.as_bytes(), CLASSIC_NAMES).ok_or_else(|| TextError::rule(name))?;
        } else if value.is_on() && rank(key.as_bytes(), RULE_KEYS).is_some() {
            return Err(TextError::rule(key));
        }
    }
    Ok(())
}

fn check_rule_list(rules: &Value) -> Result<()> {
    if !matches!(rules.kind, Kind::Object(_)) && rules.is_on() {
        return fpuzzles::check_wording(rules.describe());
    }
    for (name, value) in rules.members() {
        let is_classic = match (name.as_str(), value.items()) {
            ("box", [rows, columns]) => rows.number() == Some(3) && columns.number() == Some(3),
            ("box", _) => value.is_null(),
            _ => !value.is_on(),
        };
        if !is_classic {
            return Err(TextError::rule(name));
        }
    }
    Ok(())
}

fn read_candidates(list: &Value, record: &Record) -> Result<[DigitSet; CELLS]> {
    let refuse = || bad_text!("expected 81 numbers from 0 to 511 as the candidates");
    if list.items().len() != CELLS {
        return Err(refuse());
    }
    let mut candidates = [Size::CLASSIC.digits(); CELLS];
    for (cell, item) in Size::CLASSIC.cells().zip(list.items()) {
        if record.puzzle.givens().get(cell).is_none() {
            let bits = item.number().filter(|&bits| bits < 512).ok_or_else(refuse)? as u32;
            candidates[cell.index()] = DigitSet::from_bits(bits & record.candidate_bits(cell));
        }
    }
    Ok(candidates)
}
