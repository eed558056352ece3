//! Hands entries to the caller.

use std::ops::ControlFlow;

use super::error::{Result, bad_text};
use super::{Entry, Format, Options, Record, Style, TextError};
use crate::model::Size;

/// Reads the puzzle in a string of a document or a link. The caller knows the line of an error.
pub type ReadNested = fn(&[u8], &Options) -> Result<Record>;

pub struct Sink<'a> {
    emit: &'a mut dyn FnMut(Entry) -> ControlFlow<()>,
    pub options: &'a Options,
    pub read_nested: ReadNested,
    /// The caller wants no more.
    pub stopped: bool,
    pub is_empty: bool,
    /// The last puzzle that could be read was a line of 81 cells.
    pub after_classic: bool,
}

impl<'a> Sink<'a> {
    pub fn new(
        options: &'a Options,
        read_nested: ReadNested,
        emit: &'a mut dyn FnMut(Entry) -> ControlFlow<()>,
    ) -> Self {
        Self { emit, options, read_nested, stopped: false, is_empty: true, after_classic: false }
    }

    /// Turns a puzzle into an error if the options, or the puzzle before it, speak against it.
    pub fn admit(&mut self, found: Format, entry: &mut Entry) {
        if let Ok(record) = &entry.record {
            let size = record.puzzle.size().square();
            let is_bare_line = found == Format::Line && record.rules().is_none();
            match self.check(found, size, is_bare_line && !entry.after_gap) {
                Ok(()) => self.after_classic = size == Size::CLASSIC && is_bare_line,
                Err(error) => entry.record = Err(error),
            }
        }
    }

    pub fn put(&mut self, found: Format, mut entry: Entry) {
        self.admit(found, &mut entry);
        match &mut entry.record {
            Ok(record) => entry.alphabet = self.options.alphabet.clone().or(record.alphabet.take()),
            Err(error) => *error = error.clone().at(entry.line),
        }
        self.is_empty = false;
        self.stopped = self.stopped || (self.emit)(entry).is_break();
    }

    fn check(&self, found: Format, size: Size, is_listed: bool) -> Result<()> {
        match self.options.named_size() {
            Some(named) if named != size => Err(bad_text!("other-size", size, side = named.get())),
            // A line that was cut short may have the length of a smaller puzzle.
            None if size < Size::CLASSIC && self.after_classic && is_listed => {
                Err(bad_text!("small-below-classic", size, cells = size.area()))
            }
            _ => self.options.format.map_or(Ok(()), |expected| expected.admit(found)),
        }
    }

    /// A puzzle from a format that does not lay its puzzles out as rows.
    pub fn put_record(&mut self, found: Format, record: Result<Record>, line: usize) {
        let style = Style::Line;
        self.put(found, Entry { record, style, line, after_gap: false, alphabet: None });
    }

    pub fn refuse(&mut self, error: TextError, line: usize) {
        self.put_record(Format::Line, Err(error), line);
    }
}
