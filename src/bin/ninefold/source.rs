//! Says where a puzzle stands, in results and in messages.

use crate::pipeline::Output;
use crate::reply::Reply;
use crate::status::Failure;
use crate::workbook::Origin;

pub struct Source<'a> {
    file: &'a str,
    is_among_others: bool,
    origin: Option<&'a Origin>,
    line: usize,
}

impl<'a> Source<'a> {
    pub fn new(names: &'a [String], file: usize, origin: Option<&'a Origin>, line: usize) -> Self {
        Self { file: &names[file], is_among_others: names.len() > 1, origin, line }
    }

    /// Adds the first fields of a JSON result.
    #[inline]
    pub fn introduce(&self, reply: &mut Reply) {
        if self.is_among_others {
            reply.field("file", self.file);
        }
        if let Some(origin) = self.origin {
            reply.field("sheet", &origin.sheet);
        }
        reply.field("line", self.origin.map_or(self.line, |origin| origin.row));
    }

    /// Puts the place before the cause. A fault may be on a later line than its puzzle's first.
    pub fn locate(&self, failure: Failure, line: Option<usize>) -> Failure {
        let place = match self.origin {
            Some(Origin { sheet, row }) => format!("sheet \"{sheet}\", row {row}"),
            None => format!("line {}", line.unwrap_or(self.line)),
        };
        Failure { cause: format!("{place}: {}", failure.cause), ..failure }
    }

    pub fn complain(&self, failure: &Failure, output: &mut Output) {
        output.complain(failure.status, format_args!("{}: {}", self.file, failure.cause));
    }
}
