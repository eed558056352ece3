//! Hands each part of a text to its family of formats.

use std::ops::ControlFlow;
use std::str::FromStr;

use super::error::{Result, bad_text, unsupported};
use super::files::{json, xml};
use super::input::{Input, MAX_LINE_BYTES, is_line_end, pieces};
use super::sink::Sink;
use super::text::Lines;
use super::{Entry, Options, Record, TextError, marks};
use crate::model::{CELLS, ClassicGrid, Grid, Size};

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
    let mut in_list = false;
    let mut input = match Input::open(source) {
        Ok(input) => input,
        Err(error) => return lines.sink.refuse(error, 1),
    };
    while !lines.sink.stopped && input.peek().is_some() {
        if let Some((cells, [end, ..])) = input.buffered().split_first_chunk()
            && is_line_end(*end)
            && options.alphabet.is_none()
            && options.size.is_none_or(|size| size == Size::CLASSIC)
            && let Some(grid) = marks::plain_grid(cells)
            && lines.takes_plain()
        {
            match &mut emit_listed {
                Some(emit) if in_list => lines.sink.stopped = emit(grid, input.line).is_break(),
                _ => in_list = lines.push_plain(grid, input.line),
            }
            input.skip(CELLS);
            input.take();
            continue;
        }
        in_list = false;
        read_part(&mut input, &mut lines);
        if options.interactive && input.is_drained() {
            lines.pause();
        }
    }
    lines.finish();
}

/// Reads a line, or a document that starts on it.
fn read_part(input: &mut Input, lines: &mut Lines) {
    let mut length = input.buffer_line();
    if input.buffered().starts_with(BYTE_ORDER_MARK) {
        input.skip(BYTE_ORDER_MARK.len());
        length = input.buffer_line();
    }
    let line = &input.buffered()[..length];
    let is_xml = xml::starts(line);
    if let Some(start) = json::start(line).or(is_xml.then_some(0))
        && !lines.sink.options.nested
    {
        input.skip(start);
        return if is_xml { xml::read(input, lines.interrupt()) } else { json::read(input, lines) };
    }
    if length > MAX_LINE_BYTES {
        let error = TextError::too_large("too-long-line", MAX_LINE_BYTES);
        lines.interrupt().refuse(error, input.line);
        if lines.sink.stopped {
            return;
        }
    } else {
        lines.push(line, input.line);
    }
    input.skip(length);
    input.skip_line();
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
    let mut found = None;
    read(&mut pieces(text.as_ref()), options, &mut |entry| {
        let record = match entry.record {
            Ok(_) if found.is_some() => Err(bad_text!("second-puzzle")),
            record => record,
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
    parse_one(text, &options).map_err(TextError::unplaced)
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
