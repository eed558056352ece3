//! Says where a puzzle stands, in results and in messages.

use crate::picture::Doubt;
use crate::pipeline::Output;
use crate::reply::Reply;
use crate::status::{Failure, Status};
use crate::workbook::SheetRow;

/// What stands in for a line, in a file that is no text.
pub enum Origin {
    Workbook(SheetRow),
    Picture(Vec<Doubt>),
}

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
        match self.origin {
            None => reply.field("line", self.line),
            Some(Origin::Picture(doubts)) => reply.field("doubts", doubts),
            Some(Origin::Workbook(SheetRow { sheet, row })) => {
                reply.field("sheet", sheet);
                reply.field("line", row);
            }
        }
    }

    #[inline]
    pub fn warn_of_doubts(&self, output: &mut Output) {
        if let Some(Origin::Picture(doubts)) = self.origin {
            for doubt in doubts {
                output.complain(Status::Fine, format_args!("{}: {}", self.file, doubt.warning));
            }
        }
    }

    /// Puts the place before the cause. A fault may be on a later line than its puzzle's first.
    pub fn locate(&self, failure: Failure, line: Option<usize>) -> Failure {
        let place = match self.origin {
            Some(Origin::Picture(_)) => return failure,
            Some(Origin::Workbook(SheetRow { sheet, row })) => {
                format!("sheet \"{sheet}\", row {row}")
            }
            None => format!("line {}", line.unwrap_or(self.line)),
        };
        Failure { cause: format!("{place}: {}", failure.cause), ..failure }
    }

    pub fn complain(&self, failure: &Failure, output: &mut Output) {
        output.complain(failure.status, format_args!("{}: {}", self.file, failure.cause));
    }
}
