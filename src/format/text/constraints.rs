//! Gathers the text of Interactive Sudoku Solver, which may span lines.

use crate::format::error::Result;
use crate::format::input::MAX_LINE_BYTES;
use crate::format::plain::{find, words};
use crate::format::sites::{iss, link};
use crate::format::{Record, TextError, plausibility};

pub struct Constraints {
    pub text: Vec<u8>,
    /// Where they start.
    pub line: usize,
    /// They stand right below a puzzle's cells, and may be its rules.
    pub is_below_cells: bool,
}

impl Constraints {
    /// Takes a further line, if it has constraints or a comment.
    pub fn go_on(&mut self, content: &[u8]) -> bool {
        if content.starts_with(b"#") {
            return true;
        }
        let goes_on =
            iss::starts(content) || (content.contains(&b'~') && link::find(content).is_none());
        if goes_on && self.text.len() <= MAX_LINE_BYTES {
            self.text.extend_from_slice(content);
        }
        goes_on
    }

    /// Those within an `Or` are clues like any other.
    fn has_givens(&self) -> bool {
        let mut open_blocks = 0;
        words(&self.text, b".").into_iter().any(|part| {
            let opens = part == b"Or"
                || open_blocks > 0 && (part == b"And" || part.starts_with(b"Replicate"));
            open_blocks += i32::from(opens) - i32::from(open_blocks > 0 && part == b"End");
            open_blocks == 0 && (part.starts_with(b"~") || part.starts_with(b"Given"))
        })
    }

    /// Whether they name no cell and no line, and so make no puzzle by themselves.
    fn are_global(&self) -> bool {
        !self.text.windows(2).any(|pair| matches!(pair, [b'~', b'R' | b'r' | b'C' | b'c']))
    }

    /// Whether they name no cell, no size and no map, as `.AntiKnight` does not.
    pub fn are_only_switches(&self) -> bool {
        words(&self.text, b".")
            .iter()
            .all(|part| !part.contains(&b'~') || part.starts_with(b"Diagonal"))
    }

    /// Whether they are the rules of these cells, and not the next puzzle of a list.
    pub fn belong_to(&self, record: &Record) -> bool {
        let side = record.puzzle.size().get();
        let has_shape = |shape: &str| find(&self.text, shape.as_bytes()).is_some();
        let is_other_size = has_shape(".Shape~") && !has_shape(&format!(".Shape~{side}x{side}"));
        let may_be_rules =
            !self.has_givens() && !is_other_size && self.text.len() <= MAX_LINE_BYTES;
        // After a gap, only such switches as `.AntiKnight` may still be meant for the cells.
        let is_near = self.is_below_cells || self.are_only_switches();
        let is_sure = self.is_below_cells && self.are_global();
        may_be_rules && is_near && (is_sure || !plausibility::needs_no_rule(record))
    }

    /// As a puzzle of their own.
    pub fn read(&self) -> Result<Record> {
        match self.text.len() {
            ..=MAX_LINE_BYTES => iss::read(&self.text),
            _ => Err(TextError::too_large("too-long-rules-in-bytes", MAX_LINE_BYTES)),
        }
    }
}
