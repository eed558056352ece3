//! The exports that read and write text.

use std::ops::ControlFlow;

use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::answer::Answer;
use super::engine::Engine;
use crate::format::{self, Alphabet, Entry, Format, Options, Record, Style, TextError};
use crate::message::message;
use crate::report::ErrorReport;
use crate::{DigitSet, Grid, Size};

#[wasm_bindgen]
extern "C" {
    /// The JavaScript side of a reading. The text comes in pieces and each puzzle leaves at once,
    /// because wasm memory that a large text had claimed could never be given back.
    pub type Reading;

    #[wasm_bindgen(method, js_name = nextText)]
    fn next_text(this: &Reading) -> Option<String>;
    #[wasm_bindgen(method, js_name = nextBytes)]
    fn next_bytes(this: &Reading) -> Option<Vec<u8>>;
    /// Both of these say whether to go on.
    #[wasm_bindgen(method)]
    fn puzzle(this: &Reading, cells: &[u8], line: usize) -> bool;
    #[wasm_bindgen(method)]
    fn error(this: &Reading, report: JsValue, description: Option<&str>) -> bool;
    /// The rest of the last puzzle. Empty stands for absent.
    #[wasm_bindgen(method)]
    fn details(
        this: &Reading,
        candidates: &[u32],
        entries: &[u8],
        title: Option<&str>,
        rules: &str,
        is_inferred: bool,
    );
    /// The symbols that the last puzzle turned out to be written in.
    #[wasm_bindgen(method)]
    fn alphabet(this: &Reading, symbols: &str);
}

#[wasm_bindgen]
pub fn read_text(
    engine: &mut Engine,
    reading: &Reading,
    size: usize,
    format: Option<String>,
    alphabet: Option<String>,
    ignore_description: bool,
    has_layout: bool,
) {
    let mut options = Options::default();
    (options.ignore_description, options.has_layout) = (ignore_description, has_layout);
    options.size = Size::new(size);
    options.format = format.and_then(|name| Format::from_name(&name));
    match alphabet.map(|symbols| Alphabet::new(&symbols)).transpose() {
        Ok(alphabet) => options.alphabet = alphabet,
        Err(error) => {
            refuse(reading, &error);
            return;
        }
    }
    let mut source = |buffer: &mut Vec<u8>| {
        let piece = reading.next_text().map(String::into_bytes).or_else(|| reading.next_bytes());
        piece.map(|piece| buffer.extend_from_slice(&piece)).is_some()
    };
    format::read(&mut source, &options, &mut |Entry { record, line, alphabet, .. }| {
        let go_on = match &record {
            Ok(record) => hand_over(engine, reading, record, line),
            Err(error) => refuse(reading, error),
        };
        let found = alphabet.filter(|_| options.alphabet.is_none());
        if let Some(symbols) = found.as_ref().and_then(Alphabet::unusual_symbols) {
            reading.alphabet(&symbols);
        }
        if go_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
}

/// The error for a text that should have held one puzzle.
#[wasm_bindgen]
pub fn not_one_puzzle(has_second: bool, line: usize) -> JsValue {
    let cause = if has_second { message!("second-puzzle") } else { message!("no-puzzle") };
    ErrorReport { line: Some(line), ..ErrorReport::new("bad-text", cause) }.into()
}

fn refuse(reading: &Reading, error: &TextError) -> bool {
    reading.error(ErrorReport::from(error).into(), error.description.as_deref())
}

fn hand_over(engine: &mut Engine, reading: &Reading, record: &Record, line: usize) -> bool {
    let go_on = reading.puzzle(record.puzzle.givens().as_bytes(), line);
    let has_candidates = record.has_candidates();
    let rules = record.rules().map(ToString::to_string).unwrap_or_default();
    if has_candidates || !rules.is_empty() || record.entries.is_some() || record.title.is_some() {
        let cells = record.puzzle.size().cells().filter(|_| has_candidates);
        let candidates: Vec<u32> = cells.map(|cell| record.candidate_bits(cell)).collect();
        let entries = record.entries.as_ref().map_or(&[][..], |grid| grid.as_bytes());
        reading.details(&candidates, entries, record.title.as_deref(), &rules, record.is_inferred);
    }
    if !rules.is_empty() {
        engine.expect(&record.puzzle, rules);
    }
    go_on
}

/// Empty stands for absent, and so do rules of `{}`.
#[wasm_bindgen]
pub fn write_text(
    style: &str,
    cells: &[u8],
    rules: &str,
    candidates: &[u32],
    entries: &[u8],
    title: Option<String>,
) -> Answer<Option<String>> {
    let mut record = Record::from(Grid::from_bytes(cells)?);
    if rules != "{}" {
        record.set_rules(format::parse_rules(record.puzzle.size(), rules)?)?;
    }
    if candidates.len() == cells.len() {
        let sets = candidates.iter().copied().map(DigitSet::from_bits).collect();
        record.puzzle.set_candidates(Some(sets));
    }
    let entries = Grid::from_bytes(entries).ok().map(|grid| record.puzzle.rules().fit(&grid));
    (record.entries, record.title) = (entries.transpose()?.map(Box::new), title);
    Ok(Style::from_name(style).map(|style| style.write(&record)).transpose()?)
}
