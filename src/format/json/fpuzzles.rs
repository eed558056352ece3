//! The JSON of f-puzzles, which SudokuPad's links hold too.

use super::syntax::{Kind, Value};
use crate::format::error::{Quoted, Result, bad_text, unsupported};
use crate::format::marks::{self, Mark};
use crate::format::text::{rank, words};
use crate::format::{Options, Record, TextError};
use crate::model::DigitSet;

/// Any other key that is switched on may be a rule, drawings included.
const HARMLESS_KEYS: &str = "size grid title author solution successMessage highlightConflicts \
    disabledlogic truecandidatesoptions";

/// A rule can also stand in the description alone, so that may use only the classic rules' words.
const CLASSIC_WORDS: &str = "normal standard classic regular usual sudoku rules apply applies \
    only place put fill enter the a grid digit digits number numbers from to 1 9 3x3 9x9 in into \
    with so that such each every all row rows column columns box boxes region cell cells and or \
    once exactly contain contains appear appears must no not without repeat repeats repeating \
    good luck have fun enjoy";

pub fn is_one(object: &Value) -> bool {
    let first_cell = object.get("grid").and_then(|grid| grid.items().first()?.items().first());
    first_cell.is_some_and(|cell| matches!(cell.kind, Kind::Object(_)))
}

pub fn read(object: &Value) -> Result<Record> {
    let rows = object.get("grid").map(Value::items).unwrap_or_default();
    if rows.is_empty() || rows.iter().any(|row| row.items().len() != rows.len()) {
        return Err(bad_text!("found f-puzzles data without a square grid"));
    }
    Options::check_size(object.get("size").and_then(Value::number).unwrap_or(9))?;
    Options::check_size(rows.len())?;
    for (key, value) in object.members() {
        if value.is_on() && key != "ruleset" && rank(key.as_bytes(), HARMLESS_KEYS).is_none() {
            return Err(TextError::rule(key));
        }
    }
    let mut cells = Vec::new();
    for cell in rows.iter().flat_map(Value::items) {
        let own_box = cells.len() / 27 * 3 + cells.len() % 9 / 3;
        // A region of `null` takes the cell out of its box.
        let region = cell.members().iter().find(|(key, _)| key == "region");
        if region.is_some_and(|(_, region)| region.number() != Some(own_box)) {
            return Err(TextError::rule("regions"));
        }
        cells.push(read_cell(cell)?);
    }
    check_wording(object.get("ruleset").map(Value::describe).unwrap_or_default())?;
    let title = object.get("title").filter(|title| title.is_on()).and_then(Value::text);
    Ok(Record { title: title.map(String::from), ..marks::record_of(&cells)? })
}

fn read_cell(cell: &Value) -> Result<Mark> {
    let read = |value| super::puzzle::read_cell(value, &Options::default());
    let is_given = cell.get("given").is_some_and(Value::is_on);
    let mut bits = 0;
    for digit in cell.get("givenPencilMarks").map(Value::items).unwrap_or_default() {
        if let Mark::Given(digit) = read(digit)? {
            bits |= 1 << (digit - 1);
        }
    }
    Ok(match cell.get("value").or(cell.text().and(Some(cell))).map(read).transpose()? {
        Some(Mark::Given(digit)) if is_given || cell.text().is_some() => Mark::Given(digit),
        _ if bits != 0 => Mark::Open(DigitSet::from_bits(bits)),
        Some(Mark::Given(digit)) => Mark::Entry(digit),
        _ => Mark::EMPTY,
    })
}

pub fn check_wording(rules: &str) -> Result<()> {
    let all = words(rules.as_bytes(), b" \t\r\n.,:;!-()");
    match all.iter().find(|word| rank(word, CLASSIC_WORDS).is_none()) {
        None => Ok(()),
        Some(word) => Err(unsupported!(
            "found rules in words that mention {}; only classic rules are supported",
            Quoted(str::from_utf8(word).unwrap_or_default())
        )),
    }
}
