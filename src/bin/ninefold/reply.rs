//! One result, as text or as a JSON object.

use std::fmt::{Display, Write};

use ninefold::Grid;
use ninefold::format::{Record, Style, WouldDrop, append_line};
use serde_json::Value;

/// The worst thing met so far, as an exit status.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine = 0,
    NoSolution = 1,
    BadInput = 2,
}

/// A command gives both forms of its result, and the one that was asked for is kept.
pub struct Reply<'a> {
    out: &'a mut String,
    start: usize,
    json: bool,
    style: Style,
}

impl<'a> Reply<'a> {
    pub fn new(out: &'a mut String, json: bool, style: Style) -> Self {
        Self { start: out.len(), out, json, style }
    }

    pub const fn is_json(&self) -> bool {
        self.json
    }

    /// Adds to the text.
    pub fn text(&mut self, text: impl Display) {
        if !self.json {
            // Writing to a string cannot fail.
            let _ = write!(self.out, "{text}");
        }
    }

    /// Adds to the object.
    pub fn field(&mut self, name: &str, value: impl Into<Value>) {
        if self.json {
            let before = if self.out.len() == self.start { '{' } else { ',' };
            let _ = write!(self.out, "{before}\"{name}\":{}", value.into());
        }
    }

    /// Adds a grid to either.
    pub fn grid(&mut self, name: &str, record: &Record) -> Result<(), WouldDrop> {
        if !self.json {
            return self.style.append(record, self.out);
        }
        let text = self.style.write(record)?;
        let rows = (self.style == Style::Json).then(|| text.parse::<Value>().ok()).flatten();
        self.field(name, rows.unwrap_or(text.into()));
        Ok(())
    }

    /// Adds bare digits to either.
    pub fn digits(&mut self, name: &str, grid: &Grid) -> Result<(), WouldDrop> {
        if self.json || self.style != Style::Line {
            return self.grid(name, &Record::from(*grid));
        }
        append_line(grid, self.out);
        Ok(())
    }

    /// Stands in for a result that could not be had.
    pub fn invalid(&mut self, code: &str, message: &str) {
        self.text("invalid");
        self.field("status", "invalid");
        self.field("code", code);
        self.field("message", message);
    }

    pub fn finish(self) {
        self.out.push_str(if self.json { "}\n" } else { "\n" });
    }
}
