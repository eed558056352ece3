//! Measures a zipped workbook before it is loaded, because a small file can stand for a huge one.

use std::io::Cursor;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::limits::{
    MOST_BYTES, MOST_CELLS, MOST_STYLE_TAGS, read_at_most, too_large, too_many_bytes,
    too_many_cells, unreadable,
};
use crate::status::Failure;

pub enum Zipped {
    Xlsx,
    Ods,
}

/// Unpacks each part, because the sizes that an archive states need not be true.
pub fn check(bytes: &[u8]) -> Result<Zipped, Failure> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut kind, mut bytes_left) = (Zipped::Xlsx, MOST_BYTES);
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let name = part.name_raw().to_ascii_lowercase();
        let content = read_at_most(bytes_left, part)?;
        bytes_left -= content.len();
        let tags = || content.iter().filter(|&&byte| byte == b'<').count();
        if name == b"content.xml" {
            check_repeats(&content)?;
            kind = Zipped::Ods;
        } else if name.ends_with(b"styles.xml") && tags() > MOST_STYLE_TAGS {
            return Err(too_large(format_args!("{MOST_STYLE_TAGS} formats")));
        }
    }
    Ok(kind)
}

/// An ods file says how often a row or a cell repeats. `calamine` makes every copy, and the empty
/// cells between the filled ones too.
fn check_repeats(content: &[u8]) -> Result<(), Failure> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut count = OdsCount::default();
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(tag) => count.open(&tag),
            Event::Text(text) => count.add_text(text.len()),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if count.cells() > MOST_CELLS {
            return Err(too_many_cells());
        } else if count.text_bytes > MOST_BYTES {
            return Err(too_many_bytes());
        }
    }
}

/// How far the tags of an ods file have come.
#[derive(Default)]
struct OdsCount {
    /// The rows of this sheet so far, and the columns of this row, with all their repeats.
    rows: usize,
    columns: usize,
    row_repeats: usize,
    /// How many copies there are of this cell, if it is filled.
    copies: usize,
    /// Up to the last filled cell of this sheet.
    height: usize,
    width: usize,
    earlier_sheets: usize,
    /// Empty cells that are made before the rows are trimmed, and the run that may join them.
    passed: usize,
    last_run: usize,
    text_bytes: usize,
}

impl OdsCount {
    fn cells(&self) -> usize {
        self.passed.max(self.height.saturating_mul(self.width).saturating_add(self.earlier_sheets))
    }

    fn open(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            "table:table" => {
                self.earlier_sheets += self.height * self.width;
                (self.rows, self.height, self.width) = (0, 0, 0);
            }
            "table:table-row" => {
                self.row_repeats = repeats(tag, "table:number-rows-repeated");
                self.rows = self.rows.saturating_add(self.row_repeats);
                (self.columns, self.last_run) = (0, 0);
            }
            "table:table-cell" | "table:covered-table-cell" => self.add_cell(tag),
            "text:s" => self.add_text(repeats(tag, "text:c")),
            _ => {}
        }
    }

    fn add_cell(&mut self, tag: &BytesStart) {
        let run = repeats(tag, "table:number-columns-repeated");
        self.columns = self.columns.saturating_add(run);
        self.passed += std::mem::replace(&mut self.last_run, run);
        let is_value = |key: &str| key.contains("value") || key.contains("formula");
        self.copies = 0;
        if tag.attributes().flatten().any(|attribute| is_value(attribute.key.as_ref())) {
            (self.height, self.width) = (self.rows, self.width.max(self.columns));
            self.copies = run.saturating_mul(self.row_repeats);
            self.add_text(tag.len());
        }
    }

    fn add_text(&mut self, bytes: usize) {
        self.text_bytes = self.text_bytes.saturating_add(bytes.saturating_mul(self.copies));
    }
}

/// At least 1, and no more than shows that a limit is passed.
fn repeats(tag: &BytesStart, key: &str) -> usize {
    let attribute = tag.attributes().flatten().find(|attribute| attribute.key.as_ref() == key);
    attribute.and_then(|it| it.value.parse().ok()).unwrap_or(1).clamp(1, MOST_BYTES + 1)
}
