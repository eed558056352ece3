//! Hands each part of a text to its family of formats.

use std::ops::ControlFlow;
use std::str::FromStr;

use super::error::{Result, bad_text, unsupported};
use super::files::{json, xml};
use super::input::{Input, is_line_end, pieces};
use super::sink::Sink;
use super::text::html::{self, Html};
use super::text::{Lines, is_listed_map};
use super::{Alphabet, Entry, Options, Record, TextError, marks};
use crate::model::{CELLS, ClassicGrid, Grid};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Reads a text of any length in bounded memory, and hands over each puzzle, good or bad, in order.
///
/// `source` appends the next bytes, in UTF-8 or UTF-16, to its argument, and returns `false` at the
/// end. It is asked only when all that came before is used up.
pub fn read(
    source: &mut dyn FnMut(&mut Vec<u8>) -> bool,
    options: &Options,
    emit: &mut dyn FnMut(Entry) -> ControlFlow<()>,
) {
    read_listed(source, options, emit, None);
}

/// [`read`], with a shorter way for long lists of 9 × 9 puzzles, as an [`Entry`] has room for 25 × 25.
///
/// A line of 81 digits and dots, right below another, goes to `emit_listed` with its number.
pub fn read_listed(
    source: &mut dyn FnMut(&mut Vec<u8>) -> bool,
    options: &Options,
    emit: &mut dyn FnMut(Entry) -> ControlFlow<()>,
    mut emit_listed: Option<&mut dyn FnMut(ClassicGrid, usize) -> ControlFlow<()>>,
) {
    let mut lines = Lines::new(Sink::new(options, parse_nested, emit));
    let mut input = match Input::open(source) {
        Ok(input) => input,
        Err(error) => return lines.sink().refuse(error, 1),
    };
    let mut html = None;
    while !lines.sink().stopped && input.peek().is_some() {
        if html.is_some() || !read_list(&mut input, &mut lines, &mut emit_listed) {
            read_part(&mut input, &mut lines, &mut html);
        }
        if options.interactive && input.is_drained() {
            lines.pause();
        }
    }
    lines.finish();
}

/// Reads lines of 81 digits and dots as far as they have arrived, and says whether there were any.
fn read_list(
    input: &mut Input,
    lines: &mut Lines,
    emit_listed: &mut Option<&mut dyn FnMut(ClassicGrid, usize) -> ControlFlow<()>>,
) -> bool {
    let Some(mut listed) = lines.takes_plain().then(|| take_listed(input)).flatten() else {
        return false;
    };
    let mut in_list = false;
    // Rules may follow the last one, so that it takes the longer way.
    while !lines.sink().stopped
        && let Some(next) = take_listed(input)
    {
        let (grid, line) = std::mem::replace(&mut listed, next);
        match emit_listed {
            Some(emit) if in_list => {
                let sink = lines.release();
                sink.stopped = sink.stopped || emit(grid, line).is_break();
            }
            _ => in_list = lines.push_plain(grid, line),
        }
    }
    lines.push_plain(listed.0, listed.1);
    true
}

#[inline]
fn take_listed(input: &mut Input) -> Option<(ClassicGrid, usize)> {
    if input.is_drained() {
        return None;
    }
    input.peek();
    let (cells, [end, ..]) = input.buffered().split_first_chunk()? else { return None };
    let grid =
        is_line_end(*end).then(|| marks::plain_grid(cells))?.filter(|it| !is_listed_map(it))?;
    let line = input.line;
    input.skip(CELLS);
    input.take();
    Some((grid, line))
}

/// Reads a line, or a document that starts on it. HTML lasts until its tags are closed.
fn read_part(input: &mut Input, lines: &mut Lines, html: &mut Option<Html>) {
    let mut length = input.buffer_line();
    if input.buffered().starts_with(BYTE_ORDER_MARK) {
        input.skip(BYTE_ORDER_MARK.len());
        length = input.buffer_line();
    }
    let line = &input.buffered()[..length];
    let is_row = matches!(line, [b'0'..=b'9' | b'.', .., b'0'..=b'9' | b'.']);
    if !is_row && html.is_none() && !lines.sink().options.nested {
        if let Some(start) = json::start::find(input, length) {
            input.skip(start.at);
            return json::read(input, lines, start.is_named);
        }
        let line = &input.buffered()[..length];
        if html::is_in(line) {
            *html = Some(Html::default());
        } else if xml::starts(line) {
            return xml::read(input, lines.interrupt());
        }
    }
    if let Some(page) = html {
        if read_html_line(input, lines, page) {
            *html = None;
        }
        return;
    }
    lines.push(&input.buffered()[..length], input.line);
    input.skip(length);
    if !lines.sink().stopped {
        input.skip_line();
    }
}

/// Says whether all that was opened is closed at the end of this line.
fn read_html_line(input: &mut Input, lines: &mut Lines, page: &mut Html) -> bool {
    let line = input.line;
    while input.line == line && !lines.sink().stopped {
        let Some(byte) = input.take() else { break };
        page.push(byte).into_iter().for_each(|shown| lines.push(&shown, line));
    }
    // The last line of a text may lack its line end.
    if input.line == line || (!page.is_closed() && input.peek().is_none()) {
        page.end_line().into_iter().for_each(|shown| lines.push(&shown, line));
    }
    page.is_closed()
}

/// Every puzzle of a text, good or bad, in order. Bytes are UTF-8 or UTF-16.
pub fn parse(text: impl AsRef<[u8]>, options: &Options) -> Vec<Entry> {
    let mut entries = Vec::new();
    read(&mut pieces(text.as_ref()), options, &mut |entry| {
        entries.push(entry);
        ControlFlow::Continue(())
    });
    entries
}

/// The puzzle of a text that must hold exactly one.
pub fn parse_one(text: impl AsRef<[u8]>, options: &Options) -> Result<Record> {
    only_puzzle(text.as_ref(), options).map(|(record, _)| record)
}

fn only_puzzle(text: &[u8], options: &Options) -> Result<(Record, Option<Alphabet>)> {
    let mut found = None;
    read(&mut pieces(text), options, &mut |entry| {
        let record = match entry.record {
            Ok(_) if found.is_some() => Err(bad_text!("second-puzzle")),
            record => record.map(|record| (record, entry.alphabet)),
        };
        match found.insert(record.map_err(|error| error.at(entry.line))) {
            Ok(_) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    });
    found.unwrap_or_else(|| Err(bad_text!("no-puzzle").at(1)))
}

fn parse_nested(text: &[u8], options: &Options) -> Result<Record> {
    let options = Options { format: None, interactive: false, nested: true, ..options.clone() };
    let (mut record, alphabet) = only_puzzle(text, &options).map_err(TextError::unplaced)?;
    record.alphabet = alphabet;
    Ok(record)
}

impl FromStr for Grid {
    type Err = TextError;

    /// Reads a text that holds exactly one puzzle, with no candidates and no rules.
    fn from_str(text: &str) -> Result<Self> {
        let record = parse_one(text, &Options::default())?;
        if record.has_candidates() || record.rules().is_some() {
            return Err(unsupported!("more-than-a-grid").at(1));
        }
        Ok(*record.puzzle.givens())
    }
}
