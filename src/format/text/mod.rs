//! The formats made of lines: a puzzle a line, grids of rows, tables, and the text between.
//!
//! A line passes through four stages, each in its own folder:
//!
//! | Stage | Job | From `> {5, 3, 0, …},  // row 1` it makes |
//! |---|---|---|
//! | `unwrap` | takes off quotes, code and markup | `5, 3, 0, …` |
//! | `find` | finds the cells, or sees that there are none | a row of nine tokens |
//! | `settle` | settles the size and the alphabet | with eight more rows, a puzzle |
//! | `leftovers` | accounts for the other lines | that puzzle, with its title and rules |

mod constraints;
mod find;
mod leftovers;
mod lines;
mod maps;
mod preamble;
mod settle;
mod unwrap;

pub use find::row::Row;
pub use find::table::{PUZZLE_NAMES, TITLE_NAMES};
pub use lines::Lines;
pub use maps::{is_listed_map, is_map, label};
pub use unwrap::html;
