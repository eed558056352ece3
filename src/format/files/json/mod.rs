//! JSON and JSON Lines: a puzzle, or lists of them of any length.

mod puzzle;

use crate::format::error::{Result, bad_text};
use crate::format::input::Input;
use crate::format::json::syntax::{Kind, Parser, Value};
use crate::format::marks::side_of;
use crate::format::plain::{count, rank};
use crate::format::short_lines::{ShortLines, Verdict};
use crate::format::sites::fpuzzles;
use crate::format::text::{Lines, Row};
use crate::format::{Format, Options, Style};
use puzzle::is_part;

/// Keys whose lists are read item by item.
const COLLECTION_KEYS: &str = "puzzles sudokus games grids boards data items results records";

/// Where JSON starts in a line: at once, or after a name as in `board = [`.
pub fn start(line: &[u8]) -> Option<usize> {
    let at = line.iter().take(40).position(|byte| matches!(byte, b'[' | b'{')).or_else(|| {
        Some(line.len() - line.trim_ascii_start().len()).filter(|&indent| indent < line.len())
    })?;
    let is_name = |byte: u8| byte.is_ascii_alphabetic() || b" _:.=(".contains(&byte);
    let before = line[..at].trim_ascii();
    let stands_first = match before.last() {
        Some(b'=' | b'(') => count(before, is_name) == before.len(),
        last => last.is_none(),
    };
    let opens = match (line[at], line[at + 1..].trim_ascii_start()) {
        (b'{', _) | (b'[', [] | [b'[' | b'{' | b']' | b'"' | b'\'' | b'0'..=b'9', ..]) => true,
        (b'[', rest) => rest.starts_with(b"null") || rest.starts_with(b"None"),
        _ => false,
    };
    (stands_first && opens).then_some(at)
}

/// Reads the values that start on this line, and the end of the line that the last one ends on.
pub fn read(input: &mut Input, lines: &mut Lines) {
    loop {
        let first_line = input.line;
        let mut parser = Parser::new(input);
        if let Err(error) = read_root(&mut parser, lines) {
            // One bad line spares the others. Within a longer document, nothing after a fault can
            // be trusted.
            let is_one_line = parser.last_line == first_line;
            lines.interrupt().refuse(error, if is_one_line { first_line } else { input.line });
            if !is_one_line || lines.sink.stopped {
                input.close();
            } else if input.line == first_line {
                input.skip_line();
            }
            return;
        }
        while input.peek().is_some_and(|byte| b" \t,;)".contains(&byte)) {
            input.take();
        }
        match input.peek() {
            Some(b'[' | b'{') if !lines.sink.stopped => {}
            None | Some(b'\n' | b'#' | b'/') => return input.skip_line(),
            Some(_) => {
                let error = bad_text!("found more text after the end of the JSON");
                lines.interrupt().refuse(error, input.line);
                return input.skip_line();
            }
        }
    }
}

fn read_root(parser: &mut Parser, lines: &mut Lines) -> Result<()> {
    let line = parser.input.line;
    if parser.peek() == Some(b'[') {
        let Some(list) = stream_list(parser, lines)? else { return Ok(()) };
        // The rows of a grid, without brackets around them.
        let side = lines.sink.options.side().unwrap_or(9);
        if list.items().len() == side && is_row(&list) {
            let cells = puzzle::read_row(&list, side, lines.sink.options);
            lines.push_row(Row::new(cells, side, Style::Json, line));
        } else {
            put(&list, lines);
        }
        return Ok(());
    }
    let (mut members, mut checked, mut streamed) = (Vec::new(), 0, false);
    parser.object(&mut |parser, key| {
        let is_collection = rank(key.as_bytes(), COLLECTION_KEYS).is_some();
        if !is_collection || parser.peek() != Some(b'[') {
            members.push((key, parser.value()?));
            return Ok(());
        }
        puzzle::check_rules(&members[checked..])?;
        checked = members.len();
        match stream_list(parser, lines)? {
            Some(list) if list.is_on() => members.push((key, list)),
            _ => streamed = true,
        }
        Ok(())
    })?;
    if streamed {
        return puzzle::check_rules(&members[checked..]);
    }
    put(&Value { line, kind: Kind::Object(members) }, lines);
    Ok(())
}

/// Hands over the items of a list as they come. If they are parts of one puzzle, returns the list.
fn stream_list(parser: &mut Parser, lines: &mut Lines) -> Result<Option<Value>> {
    let (line, held) = (parser.input.line, parser.held);
    let (mut items, mut streaming) = (Vec::new(), false);
    parser.list(&mut |parser| {
        let item = parser.value()?;
        streaming |= !is_part(&item);
        items.push(item);
        if streaming {
            items.drain(..).for_each(|item| put(&item, lines));
            parser.held = held;
        }
        if lines.sink.stopped {
            parser.input.close();
        }
        Ok(())
    })?;
    Ok((!streaming).then_some(Value { line, kind: Kind::List(items) }))
}

/// Whether a list holds cells. Four short strings are the rows of a 4 × 4 grid.
fn is_row(list: &Value) -> bool {
    is_part(list) && !list.items().first().is_some_and(puzzle::is_row)
}

/// Whether a list holds whole puzzles. Items of 16 or 25 cells may be those, or rows.
fn holds_puzzles(list: &Value, options: &Options) -> bool {
    let items = list.items();
    if items.iter().any(|item| !is_part(item)) {
        return true;
    }
    let width = items.first().map_or(0, puzzle::width);
    let Some(side) = side_of(width) else { return false };
    let mut lines = ShortLines::default();
    for item in items {
        puzzle::read_row(item, width, options).iter().for_each(|cells| lines.add(cells, side));
    }
    match (options.side(), lines.verdict()) {
        (Some(named), _) => named == side,
        (None, Verdict::Open) => items.len() != width,
        (None, verdict) => verdict == Verdict::Puzzles,
    }
}

/// Hands over the puzzle that a value is, or those that it holds.
fn put(value: &Value, lines: &mut Lines) {
    if !matches!(&value.kind, Kind::List(items) if items.is_empty()) && !put_within(value, lines) {
        let sink = lines.interrupt();
        sink.put_record(Format::Json, puzzle::read(value, sink), value.line);
    }
}

/// Hands over the puzzles of a collection, or returns `false` if the value is none.
fn put_within(value: &Value, lines: &mut Lines) -> bool {
    let options = lines.sink.options;
    let holds_puzzles = |list| holds_puzzles(list, options);
    if holds_puzzles(value) {
        value.items().iter().for_each(|item| put(item, lines));
        return true;
    }
    let is_one_puzzle = fpuzzles::is_one(value)
        || puzzle::grid_of(value).is_some_and(|grid| !holds_puzzles(grid))
        || puzzle::check_rules(value.members()).is_err();
    let mut found = false;
    for (key, member) in value.members() {
        let is_container = holds_puzzles(member) || !member.members().is_empty();
        let is_aside = rank(key.as_bytes(), "solution solutions meta metadata info").is_some();
        if is_container && !is_aside && !is_one_puzzle {
            put(member, lines);
            found = true;
        }
    }
    found
}
