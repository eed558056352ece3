//! Entries as they wait in the queue.

use std::cell::RefCell;

use ninefold::format::{Alphabet, Entry, Record, Style, TextError};
use ninefold::{ClassicGrid, Grid, Size};

/// A record has room for the largest grid. Thousands wait, and most need a seventh of that.
pub struct Packed {
    content: Content,
    pub style: Style,
    pub line: usize,
    pub after_gap: bool,
    pub alphabet: Option<Box<Alphabet>>,
}

enum Content {
    Classic(ClassicGrid),
    Other(Box<Result<Record, TextError>>),
}

thread_local! {
    static UNPACKED: RefCell<Record> = RefCell::new(Grid::empty(Size::CLASSIC).into());
}

impl Packed {
    pub fn new(Entry { record, style, line, after_gap, alphabet, .. }: Entry) -> Self {
        let bare = record.as_ref().ok().filter(|record| record.is_bare());
        let content = match bare.and_then(|record| ClassicGrid::new(record.puzzle.givens())) {
            Some(givens) => Content::Classic(givens),
            None => Content::Other(Box::new(record)),
        };
        Self { content, style, line, after_gap, alphabet: alphabet.map(Box::new) }
    }

    pub fn pictured(record: Record) -> Self {
        let content = Content::Other(Box::new(Ok(record)));
        Self { content, style: Style::Line, line: 1, after_gap: false, alphabet: None }
    }

    /// A line of 81 cells, right below another.
    pub const fn listed(givens: ClassicGrid, line: usize) -> Self {
        Self {
            content: Content::Classic(givens),
            style: Style::Line,
            line,
            after_gap: false,
            alphabet: None,
        }
    }

    /// The record, unless it is a bare 9 × 9 grid.
    pub fn boxed(&self) -> Option<&Result<Record, TextError>> {
        if let Content::Other(record) = &self.content { Some(record) } else { None }
    }

    pub fn with_record<T>(&self, action: impl FnOnce(Result<&Record, &TextError>) -> T) -> T {
        match &self.content {
            Content::Other(record) => action(record.as_ref().as_ref()),
            Content::Classic(givens) => UNPACKED.with_borrow_mut(|record| {
                record.reuse_for(givens);
                action(Ok(record))
            }),
        }
    }
}
