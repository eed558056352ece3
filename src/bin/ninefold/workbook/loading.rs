//! Loads the visible sheets of a workbook.

use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};

use super::archive::{self, Zipped};
use super::limits::{MOST_BYTES, MOST_CELLS, too_many_bytes, too_many_cells, unreadable};
use super::sheet::{Position, Sheet, Value};
use crate::status::Failure;

pub const SIGNATURE_BYTES: usize = 4;
const ZIP: &[u8] = b"PK\x03\x04";
const OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
/// A spreadsheet keeps 15 figures, so a puzzle that it took for a larger number is spoilt.
const LARGEST_EXACT: f64 = 1e15;
/// Every result repeats the name of its sheet.
const LONGEST_NAME: usize = 100;

type Bytes<'a> = Cursor<&'a [u8]>;

pub fn is_workbook(start: &[u8]) -> bool {
    start == ZIP || start == OFFICE
}

pub fn load(bytes: &[u8]) -> Result<Vec<Sheet>, Failure> {
    let (mut book, file) = (Book::default(), Cursor::new(bytes));
    if bytes.starts_with(OFFICE) {
        book.add_ranges(open_xls(file)?)?;
    } else {
        match archive::check(bytes)? {
            Zipped::Ods => book.add_ranges(Ods::new(file).map_err(unreadable)?)?,
            Zipped::Xlsx => book.add_xlsx(Xlsx::new(file).map_err(unreadable)?)?,
        }
    }
    Ok(book.sheets)
}

fn open_xls(file: Bytes) -> Result<Xls<Bytes>, Failure> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    Xls::new_with_options(file, options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => too_many_cells(),
        error => unreadable(error),
    })
}

fn visible_sheets<'a>(workbook: &impl Reader<Bytes<'a>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    let visible =
        sheets.filter(|it| it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible);
    visible.map(|sheet| sheet.name.clone()).collect()
}

/// The sheets so far, and how much they hold.
#[derive(Default)]
struct Book {
    sheets: Vec<Sheet>,
    cells: usize,
    text_bytes: usize,
}

impl Book {
    /// Cell by cell, so that the space between distant cells costs nothing.
    fn add_xlsx(&mut self, mut workbook: Xlsx<Bytes>) -> Result<(), Failure> {
        for name in visible_sheets(&workbook) {
            let mut sheet = new_sheet(&name);
            let mut cells = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
            while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
                let value = match Data::from(cell.value) {
                    Data::Empty if cell.formula.is_some() => Value::Uncomputed,
                    data => value(&data),
                };
                let (row, column) = (cell.pos.0 as usize, cell.pos.1 as usize);
                self.put(&mut sheet, Position { row, column }, value)?;
            }
            self.sheets.push(sheet);
        }
        Ok(())
    }

    fn add_ranges<'a>(
        &mut self,
        mut workbook: impl Reader<Bytes<'a>, Error: Display>,
    ) -> Result<(), Failure> {
        for name in visible_sheets(&workbook) {
            let mut sheet = new_sheet(&name);
            let range = workbook.worksheet_range(&name).map_err(unreadable)?;
            let (top, left) = range.start().unwrap_or_default();
            for (down, right, data) in range.used_cells() {
                let position = Position { row: top as usize + down, column: left as usize + right };
                self.put(&mut sheet, position, value(data))?;
            }
            self.sheets.push(sheet);
        }
        Ok(())
    }

    fn put(&mut self, sheet: &mut Sheet, position: Position, value: Value) -> Result<(), Failure> {
        self.cells += 1;
        self.text_bytes += value.text().len();
        if self.cells > MOST_CELLS {
            return Err(too_many_cells());
        } else if self.text_bytes > MOST_BYTES {
            return Err(too_many_bytes());
        }
        sheet.cells.insert(position, value);
        Ok(())
    }
}

fn new_sheet(name: &str) -> Sheet {
    Sheet { name: name.chars().take(LONGEST_NAME).collect(), ..Sheet::default() }
}

fn value(data: &Data) -> Value {
    let text = match data {
        // In the form that a spreadsheet shows, which the reader knows and refuses.
        Data::Float(number) if *number >= LARGEST_EXACT => {
            format!("{number:.5E}").replace('E', "E+")
        }
        // Its number of days could pass for a digit.
        Data::DateTime(_) => "(date)".to_owned(),
        data => data.to_string(),
    };
    if text.trim().is_empty() { Value::Formatted } else { Value::Text(text.trim().into()) }
}
