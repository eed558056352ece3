//! Why text is no puzzle.

use std::error::Error;
use std::fmt;
use std::ops::Deref;

use crate::message::{Arg, Message, ToArg, message, printable};
use crate::model::BadGrid;
use crate::rules::BadRules;

/// The most characters of the input that a message repeats.
const LONGEST_QUOTE: usize = 30;

/// What kind of fault a [`TextError`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is no puzzle, or is ambiguous.
    BadText,
    /// It is a puzzle, but of a shape, with a rule or in an encoding that is not read.
    Unsupported,
    /// Its rules are malformed.
    BadRules,
    /// It is past a limit on size.
    TooLarge,
}

impl ErrorKind {
    /// `bad-text`, `unsupported`, `bad-rules` or `too-large`.
    pub const fn code(self) -> &'static str {
        match self {
            Self::BadText => "bad-text",
            Self::Unsupported => "unsupported",
            Self::BadRules => "bad-rules",
            Self::TooLarge => "too-large",
        }
    }
}

/// Text that cannot be read as a puzzle. It has the fields of a [`Fault`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError(Box<Fault>);

/// What a [`TextError`] says. It is boxed, so that passing an error on takes little code.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// Stable, unlike the wording of `cause`.
    pub kind: ErrorKind,
    /// Where, counted from 1.
    pub line: usize,
    /// What was found and what was expected.
    pub cause: String,
    /// The puzzle's description, if the only fault is that this may state a further rule.
    /// [`Options::ignore_description`](super::Options::ignore_description) reads such a puzzle.
    pub description: Option<String>,
    pub(crate) words: Message,
}

/// An error starts with line 0, and gets its line from the first caller that knows one.
impl TextError {
    pub(super) fn new(kind: ErrorKind, words: Message) -> Self {
        Self(Box::new(Fault { kind, line: 0, cause: words.english(), description: None, words }))
    }

    pub(super) fn rule(name: &str) -> Self {
        unsupported!("unsupported-rule", rule = Quoted(name))
    }

    /// `kind` is an attribute of `file-kind`.
    pub(super) fn no_text(kind: &'static str) -> Self {
        let workbook = usize::from(matches!(kind, "file-kind.zip" | "file-kind.office"));
        Self::new(ErrorKind::BadText, message!("no-text", found = message!(kind), workbook))
    }

    pub(super) fn too_large(id: &'static str, limit: usize) -> Self {
        Self::new(ErrorKind::TooLarge, message!(id, limit))
    }

    pub(super) fn with_description(mut self, description: &str) -> Self {
        self.0.description = Some(description.into());
        self
    }

    pub(super) fn at(mut self, line: usize) -> Self {
        if self.line == 0 {
            self.0.line = line;
        }
        self
    }

    /// For an error within a string, whose lines are not the text's.
    pub(super) fn unplaced(mut self) -> Self {
        self.0.line = 0;
        self
    }
}

impl Deref for TextError {
    type Target = Fault;

    fn deref(&self) -> &Fault {
        &self.0
    }
}

impl From<BadRules> for TextError {
    fn from(error: BadRules) -> Self {
        let kind = if error.is_too_large { ErrorKind::TooLarge } else { ErrorKind::BadRules };
        Self::new(kind, error.words)
    }
}

impl From<BadGrid> for TextError {
    fn from(error: BadGrid) -> Self {
        Self::new(ErrorKind::BadText, error.words())
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for TextError {}

pub type Result<T> = std::result::Result<T, TextError>;

/// A piece of the input in a message: short, and with nothing that a terminal would obey.
pub struct Quoted<'a>(pub &'a str);

impl ToArg for Quoted<'_> {
    fn to_arg(&self) -> Arg {
        let shown = self.0.chars().take(LONGEST_QUOTE + 1).enumerate().map(|(count, c)| match c {
            _ if count == LONGEST_QUOTE => '…',
            '\t' => ' ',
            _ => printable(c),
        });
        Arg::Text(shown.collect())
    }
}

macro_rules! bad_text {
    ($($cause:tt)*) => {
        $crate::format::TextError::new($crate::format::ErrorKind::BadText, $crate::message::message!($($cause)*))
    };
}

macro_rules! unsupported {
    ($($cause:tt)*) => {
        $crate::format::TextError::new(
            $crate::format::ErrorKind::Unsupported,
            $crate::message::message!($($cause)*),
        )
    };
}

pub(super) use {bad_text, unsupported};
