//! Puzzles as text: reading whatever people and programs save, and writing the common layouts.
//!
//! A puzzle is read exactly, or refused with its line and the cause.
//!
//! ```
//! use ninefold::format::{Options, Style, parse_one};
//!
//! let link = "https://sudokuexchange.com/play/?s=HFuAP93bWtp03679tK49a8PGP192HY736M";
//! let record = parse_one(link, &Options::default())?;
//! assert!(Style::Judge.write(&record)?.starts_with("7 0 5 0 6 0 0 0 0\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `encoding`, `input` | bytes to UTF-8, and a window on them |
//! | `reader` | hands each part of a text to its family |
//! | `lines` | puzzles of one line, grids of rows, tables, titles |
//! | `json`, `xml`, `link`, `iss`, `killer` | the other families |
//! | `collector` | other programs' rules as settings |
//! | `short_lines` | rows of 16 or 25 cells, or small puzzles |
//! | `text` | one byte a character, and searching in bytes |
//! | `marks` | what a written cell means, in every family |
//! | `sink` | hands entries to the caller |
//! | `style` | writing |

mod alphabet;
mod encoding;
mod error;
mod files;
mod input;
mod json;
mod marks;
mod options;
mod plain;
mod reader;
mod record;
mod short_lines;
mod sink;
mod sites;
mod style;
mod text;
mod write;

pub use alphabet::Alphabet;
pub use error::{ErrorKind, Fault, TextError};
pub use input::MAX_LINE_BYTES;
pub use json::parse_rules;
pub use options::{Format, Options};
pub use reader::{parse, parse_one, read, read_listed};
pub use record::{Entry, Record};
pub use style::Style;
pub use write::{WouldDrop, append_line};
