//! Gathers the text of Interactive Sudoku Solver, which may span lines.

use super::Lines;
use crate::format::input::MAX_LINE_BYTES;
use crate::format::sites::{iss, link};
use crate::format::{Format, TextError};

impl Lines<'_> {
    /// Collects constraints up to an empty line, or one that has none. `true` means that this line
    /// is used up.
    pub(super) fn push_constraints(&mut self, content: &[u8], line: usize) -> bool {
        let is_start = iss::starts(content);
        let Some((text, _)) = &mut self.constraints else {
            self.constraints = is_start.then(|| (content.to_vec(), line));
            return is_start;
        };
        let is_comment = content.starts_with(b"#");
        let goes_on = is_start || (content.contains(&b'~') && link::find(content).is_none());
        if !goes_on && !is_comment {
            self.end_constraints();
        } else if !is_comment && text.len() <= MAX_LINE_BYTES {
            text.extend_from_slice(content);
        }
        goes_on || is_comment
    }

    pub(super) fn end_constraints(&mut self) {
        if let Some((text, line)) = self.constraints.take() {
            let record = match text.len() {
                ..=MAX_LINE_BYTES => iss::read(&text),
                _ => Err(TextError::too_large("too-long-rules-in-bytes", MAX_LINE_BYTES)),
            };
            self.put(Format::Link, record, line);
        }
    }
}
