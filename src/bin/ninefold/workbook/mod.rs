//! Reads spreadsheets (xlsx, ods and xls), by turning their cells into text for the usual reader.
//!
//! | Module | Job |
//! |---|---|
//! | `limits`, `archive` | refuse what would not fit in memory |
//! | `loading` | bytes to sheets, with `calamine` |
//! | `sheet` | a sheet's cells, and areas of them |
//! | `blocks` | finds the cells that belong to one grid |
//! | `edges` | gives a grid back its empty outer rows and columns |
//! | `pieces` | divides a sheet into grids and other rows |
//! | `transcript` | writes the pieces as lines, and knows the row of each |

mod archive;
mod blocks;
mod edges;
mod limits;
mod loading;
mod pieces;
mod sheet;
mod transcript;

use std::io::Read;

use ninefold::format::Options;

use crate::status::Failure;
pub use loading::{SIGNATURE_BYTES, is_workbook};
pub use transcript::{SheetRow, Transcript};

pub fn transcribe(file: impl Read, options: &Options) -> Result<Transcript, Failure> {
    let mut transcript = Transcript::default();
    for sheet in loading::load(&limits::read_at_most(limits::MOST_BYTES, file)?)? {
        transcript.add(&sheet, options)?;
    }
    if transcript.is_empty() {
        return Err(Failure::bad_input("bad-text", "found an empty workbook; expected a puzzle"));
    }
    Ok(transcript)
}
