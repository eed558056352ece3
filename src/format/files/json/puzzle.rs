//! What a JSON value means as one puzzle.

use super::keys;
use crate::format::cells::overlap;
use crate::format::cells::symbols::{self, Pencil};
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::json::{Kind, Value, cell, rules};
use crate::format::sink::Sink;
use crate::format::sites::fpuzzles;
use crate::format::text::TITLE_NAMES;
use crate::format::{Options, Record, TextError, plausibility};
use crate::model::{DigitSet, Size};
use crate::rules::Setting;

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
    let ranked = whole.filter_map(|(key, value)| Some((keys::grid_rank(key)?, value)));
    let best = ranked.min_by_key(|&(rank, _)| rank).map(|(_, value)| value);
    best.or_else(|| object.get("puzzle grid board"))
}

/// The puzzle, if all that its value says has been read.
pub fn read_whole(value: &Value, sink: &Sink) -> Result<Record> {
    let record = read(value, sink, sink.options)?;
    if !fpuzzles::is_one(value) {
        keys::check_doubtful(value, &record, sink.options)?;
    }
    if grid_of(value).unwrap_or(value).text().is_some() {
        plausibility::check_length(&record, sink.options)?;
    }
    Ok(record)
}

fn read(value: &Value, sink: &Sink, options: &Options) -> Result<Record> {
    let record = match &value.kind {
        Kind::Text(text) => (sink.read_nested)(text.as_bytes(), options),
        Kind::List(items) => read_list(items, options)
            .and_then(|mut record| overlap::settle(&mut record, options).map(|()| record)),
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
    let flat_size = Size::with_area(count);
    let has_rows =
        items.first().is_some_and(is_row) && (count <= LONGEST_PART || flat_size.is_none());
    // Rows that are nine wide belong to a 9 × 9 grid, however many they are.
    let size = if has_rows {
        Size::new(count).filter(|_| count == 9 || width(&items[0]) == count)
    } else {
        flat_size
    };
    let size = size.ok_or_else(|| {
        bad_text!(if has_rows { "json-row-count" } else { "json-cell-count" }, count)
    })?;
    let side = size.get();
    let mut tokens = Vec::with_capacity(size.area());
    for item in items {
        match has_rows {
            true if width(item) != side => {
                return Err(bad_text!("json-row-width", side, cells = width(item)).at(item.line));
            }
            true => tokens.extend(cell::row_tokens(item, options)),
            false => tokens.push(cell::token(item, options)),
        }
    }
    symbols::read(&tokens, size, Pencil::Never).map_err(|misfit| {
        let at = misfit.cell();
        let item = &items[if has_rows { at / side } else { at }];
        let cell = item.items().get(at % side).filter(|_| has_rows).unwrap_or(item);
        let character = item.text().filter(|_| has_rows).and_then(|row| row.chars().nth(at % side));
        misfit.error(&character.map_or(cell.describe().into(), String::from), side).at(cell.line)
    })
}

pub fn width(row: &Value) -> usize {
    row.text().map_or(row.items().len(), |text| text.chars().count())
}

fn read_object(object: &Value, sink: &Sink) -> Result<Record> {
    if fpuzzles::is_one(object) {
        return fpuzzles::read(object, sink.options);
    }
    let settings = object.get("rules").filter(|rules| !rules.members().is_empty());
    keys::check_plain(object.members(), settings.is_some(), sink.options)?;
    let grid = grid_of(object).ok_or_else(|| bad_text!("json-no-grid"))?;
    let laid_out = || Options { has_layout: true, ..sink.options.clone() };
    let mut record = match settings.and_then(|rules| rules.get("grids box regions")) {
        Some(_) => read(grid, sink, &laid_out())?,
        None => read(grid, sink, sink.options)?,
    };
    if let Some(settings) = settings {
        // The grid may be a link with rules of its own.
        record.add_rules(rules::setting(settings)).map_err(|error| error.at(settings.line))?;
    }
    if let Some(shape) = keys::box_beside(object, record.puzzle.size())
        && settings.is_none_or(|rules| rules.get("box regions").is_none())
    {
        record.add_rules(Setting::fields([("box", shape)]))?;
    }
    if let Some(list) = object.get("candidates") {
        let candidates = read_candidates(list, &record).map_err(|error| error.at(list.line))?;
        record.puzzle.set_candidates(Some(candidates.into()));
        if !record.has_candidates() {
            record.puzzle.set_candidates(None);
        }
    }
    if let Some(entries) = object.get("entries") {
        let (played, size) =
            (*read(entries, sink, &laid_out())?.puzzle.givens(), record.puzzle.size());
        if played.size().side() != size.side() {
            return Err(bad_text!("json-entries-size", size).at(entries.line));
        }
        let fitted = record.puzzle.rules().fit(&played);
        let fitted = fitted.map_err(|error| TextError::from(error).at(entries.line))?;
        record.entries = Some(Box::new(fitted));
    }
    if let Some(title) = object.get(TITLE_NAMES).and_then(Value::text) {
        record.title = Some(title.into());
    }
    Ok(record)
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
