//! JSON and JSON Lines: a puzzle, or lists of them of any length.

mod keys;
mod puzzle;
pub mod start;

use crate::format::cells::short_lines::{self, Verdict};
use crate::format::error::{Result, bad_text};
use crate::format::input::Input;
use crate::format::json::{Dialect, ItemTaker, Kind, Value, cell, parse};
use crate::format::plain::rank;
use crate::format::sites::fpuzzles;
use crate::format::text::{Lines, Row};
use crate::format::{Options, Style};
use crate::model::Size;
use puzzle::is_part;

/// Keys whose lists are read item by item.
const COLLECTION_KEYS: &str = "puzzles sudokus games grids boards data items results records";

/// Reads the values that start on this line, and the end of the line that the last one ends on.
///
/// In a program, which `is_code`, anything may follow them.
pub fn read(input: &mut Input, lines: &mut Lines, is_code: bool) {
    loop {
        let first_line = input.line;
        let mut dialect = Dialect::new(input);
        if let Err(error) = read_root(&mut dialect, lines) {
            // One bad line spares the others. Within a longer document, nothing after a fault can
            // be trusted.
            let is_one_line = dialect.last_line == first_line;
            lines.interrupt().refuse(error, if is_one_line { first_line } else { input.line });
            if !is_one_line || lines.sink().stopped {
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
            Some(b'[' | b'{') if !lines.sink().stopped => {}
            None | Some(b'\n' | b'#' | b'/') if is_code => {
                lines.expect_code();
                return input.skip_line();
            }
            Some(_) if is_code => return lines.expect_code(),
            None | Some(b'\n' | b'#' | b'/') => return input.skip_line(),
            Some(_) => {
                let error = bad_text!("json-goes-on");
                lines.interrupt().refuse(error, input.line);
                return input.skip_line();
            }
        }
    }
}

fn read_root(dialect: &mut Dialect, lines: &mut Lines) -> Result<()> {
    let mut stream = Stream { lines, checked: 0, has_puzzles: false };
    let root = parse(dialect, Some(&mut stream))?;
    let (checked, options) = (stream.checked, lines.sink().options);
    let was_streamed = |(key, list): &(String, Value)| is_collection(key) && is_empty_list(list);
    if root.members().iter().any(was_streamed) {
        keys::check_collection(&root.members()[checked..], options)?;
        let lists = root.members().iter().filter(|(key, list)| keys::may_list_puzzles(key, list));
        lists
            .filter(|(_, list)| holds_puzzles(list, options))
            .for_each(|(_, list)| put(list, lines));
        return Ok(());
    }
    // The rows of a grid, without brackets around them. Sixteen cells by themselves are a puzzle.
    let width = root.items().len();
    let is_listed = Size::new(width).is_some() && dialect.input.peek_at(0) == Some(b',');
    let is_as_wide = options.named_size().unwrap_or(Size::CLASSIC).get() == width;
    if (is_as_wide || is_listed || lines.awaits_row(width)) && is_row(&root) {
        let tokens = cell::row_tokens(&root, lines.sink().options);
        let written = root.items().iter().map(Value::describe);
        lines.push_row(Row::new(tokens, Style::Json, root.line).written_as(written));
    } else {
        put(&root, lines);
    }
    Ok(())
}

/// Hands over the items of a list as they come, unless they are parts of one puzzle.
struct Stream<'a, 'b> {
    lines: &'a mut Lines<'b>,
    /// How many members of the outermost object are known to hold no rule.
    checked: usize,
    has_puzzles: bool,
}

impl ItemTaker for Stream<'_, '_> {
    fn watches(&mut self, key: Option<&str>, members: &[(String, Value)]) -> Result<bool> {
        if !key.is_none_or(is_collection) {
            return Ok(false);
        }
        keys::check_collection(&members[self.checked..], self.lines.sink().options)?;
        (self.checked, self.has_puzzles) = (members.len(), false);
        Ok(true)
    }

    fn take(&mut self, items: &mut Vec<Value>) -> bool {
        self.has_puzzles |= !items.last().is_some_and(is_part);
        if self.has_puzzles {
            items.drain(..).for_each(|item| put(&item, self.lines));
        }
        !self.lines.sink().stopped
    }
}

fn is_collection(key: &str) -> bool {
    rank(key.as_bytes(), COLLECTION_KEYS).is_some()
}

fn is_empty_list(value: &Value) -> bool {
    matches!(&value.kind, Kind::List(items) if items.is_empty())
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
    let Some(small) = Size::with_area(width) else { return false };
    let lines = items.iter().filter(|item| puzzle::width(item) == width);
    let lines = Vec::from_iter(lines.map(|item| cell::row_tokens(item, options)));
    match (options.named_size(), short_lines::weigh(&lines, small)) {
        (Some(named), _) => named == small,
        (None, Verdict::Open) => items.len() != width,
        (None, verdict) => verdict == Verdict::Puzzles,
    }
}

/// Hands over the puzzle that a value is, or those that it holds.
fn put(value: &Value, lines: &mut Lines) {
    if !is_empty_list(value) && !put_within(value, lines) {
        let record = puzzle::read_whole(value, lines.sink());
        lines.put_json(record, value.line);
    }
}

/// Hands over the puzzles of a collection, or returns `false` if the value is none.
fn put_within(value: &Value, lines: &mut Lines) -> bool {
    let options = lines.sink().options;
    let holds_puzzles = |list| holds_puzzles(list, options);
    if holds_puzzles(value) {
        value.items().iter().for_each(|item| put(item, lines));
        return true;
    }
    let is_one_puzzle = fpuzzles::is_one(value)
        || puzzle::grid_of(value).is_some_and(|grid| !holds_puzzles(grid))
        || keys::check_collection(value.members(), options).is_err();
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
