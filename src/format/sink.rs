//! Hands entries to the caller.

use std::ops::ControlFlow;

use super::error::Result;
use super::{Entry, Format, Options, Record, Style, TextError};

pub struct Sink<'a> {
    emit: &'a mut dyn FnMut(Entry) -> ControlFlow<()>,
    pub options: &'a Options,
    /// The caller wants no more.
    pub stopped: bool,
    pub is_empty: bool,
}

impl<'a> Sink<'a> {
    pub fn new(options: &'a Options, emit: &'a mut dyn FnMut(Entry) -> ControlFlow<()>) -> Self {
        Self { emit, options, stopped: false, is_empty: true }
    }

    #[inline(never)]
    pub fn put(&mut self, found: Format, mut entry: Entry) {
        if let (Some(expected), Ok(_)) = (self.options.format, &entry.record)
            && let Err(error) = expected.admit(found)
        {
            entry.record = Err(error);
        }
        if let Err(TextError { line: line @ 0, .. }) = &mut entry.record {
            *line = entry.line;
        }
        self.is_empty = false;
        self.stopped = self.stopped || (self.emit)(entry).is_break();
    }

    /// A puzzle from a format that does not lay its puzzles out as rows.
    #[inline(never)]
    pub fn put_record(&mut self, found: Format, record: Result<Record>, line: usize) {
        let style = if found == Format::Json { Style::Json } else { Style::Line };
        self.put(found, Entry { record, style, line, after_gap: false });
    }

    pub fn refuse(&mut self, error: TextError, line: usize) {
        self.put_record(Format::Line, Err(error), line);
    }
}
