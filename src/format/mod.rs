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
//! | `files` | JSON and XML documents |
//! | `text` | puzzles of one line, grids of rows, tables, titles |
//! | `sites` | other programs' links and notations |
//! | `json` | JSON as values that know their lines |
//! | `cells` | cells as they are written, and the alphabet that makes them digits |
//! | `marks` | what a cell holds, in every family |
//! | `plausibility` | whether the puzzle that was read is the one that was meant |
//! | `plain` | searching and cutting in bytes |
//! | `sink` | hands entries to the caller |
//! | `write` | writing, in each [`Style`] |

mod alphabet;
mod cells;
mod encoding;
mod error;
mod files;
mod input;
mod json;
mod marks;
mod options;
mod plain;
mod plausibility;
mod reader;
mod record;
mod rule_names;
mod sink;
mod sites;
mod style;
mod text;
mod write;

pub use alphabet::Alphabet;
pub use cells::overlap::SAMURAI;
pub use error::{ErrorKind, Fault, TextError};
pub use input::MAX_LINE_BYTES;
pub use json::parse_rules;
pub use options::{Format, Options};
pub use reader::{parse, parse_one, read, read_listed};
pub use record::{Entry, Record};
pub use style::Style;
pub use write::{WouldDrop, append_line};
