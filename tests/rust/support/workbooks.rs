//! Writes the least that makes an xlsx or an ods file.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Cells by row and column, from 0. What parses as a number is one, unless it starts with `'`.
/// In xlsx, `=` starts a formula, whose result may follow a second `=`, and an empty cell is formatted.
#[derive(Clone, Default)]
pub struct Sheet(BTreeMap<(usize, usize), String>);

impl Sheet {
    pub fn cell(mut self, row: usize, column: usize, text: &str) -> Self {
        self.0.insert((row, column), text.into());
        self
    }

    /// The givens of a puzzle on one line, with its first cell here.
    pub fn grid(self, top: usize, left: usize, cells: &str) -> Self {
        self.grid_as(top, left, cells, |c| (c != '.').then(|| c.into()))
    }

    pub fn grid_as(
        mut self,
        top: usize,
        left: usize,
        cells: &str,
        write: fn(char) -> Option<String>,
    ) -> Self {
        let side = cells.len().isqrt();
        for (at, c) in cells.chars().enumerate() {
            self.0.extend(write(c).map(|text| ((top + at / side, left + at % side), text)));
        }
        self
    }
}

pub fn zip(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn column_name(column: usize) -> String {
    let start = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    format!("{start}{}", char::from(b'A' + (column % 26) as u8))
}

/// The sheets are named `S0`, `S1` and so on.
pub fn xlsx(sheets: &[Sheet]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{KINDS}/{kind}" Target="{target}"/>"#)
    };
    let (mut names, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (id, sheet) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="S{id}" sheetId="{id}" r:id="r{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        let cells = String::from_iter(sheet.0.iter().map(|(&at, text)| xlsx_cell(at, text)));
        let content = format!("<worksheet><sheetData>{cells}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{id}.xml"), content));
    }
    let root = link(0, "officeDocument", "xl/workbook.xml");
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{names}</sheets></workbook>"#),
        ),
    ]);
    zip(&Vec::from_iter(parts.iter().map(|(name, content)| (name.as_str(), content.as_str()))))
}

fn xlsx_cell((row, column): (usize, usize), text: &str) -> String {
    let (kind, content) = match text.strip_prefix('=') {
        Some(rest) => {
            let (formula, result) = rest.split_once('=').unwrap_or((rest, ""));
            ("n", format!("<f>{formula}</f><v>{result}</v>"))
        }
        None if text.is_empty() || text.parse::<f64>().is_ok() => ("n", format!("<v>{text}</v>")),
        None => ("inlineStr", format!("<is><t>{}</t></is>", text.trim_start_matches('\''))),
    };
    format!(r#"<c r="{}{}" t="{kind}">{content}</c>"#, column_name(column), row + 1)
}

pub fn ods(sheets: &[Sheet]) -> Vec<u8> {
    let table = |(id, Sheet(cells)): (usize, &Sheet)| {
        let height = cells.keys().map(|at| at.0 + 1).max().unwrap_or(0);
        let width = cells.keys().map(|at| at.1 + 1).max().unwrap_or(0);
        let rows = (0..height).map(|row| {
            let cells =
                String::from_iter((0..width).map(|column| ods_cell(cells.get(&(row, column)))));
            format!("<table:table-row>{cells}</table:table-row>")
        });
        format!(r#"<table:table table:name="S{id}">{}</table:table>"#, String::from_iter(rows))
    };
    ods_of(&String::from_iter(sheets.iter().enumerate().map(table)))
}

pub fn ods_of(tables: &str) -> Vec<u8> {
    zip(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", tables),
    ])
}

fn ods_cell(text: Option<&String>) -> String {
    let value = match text {
        None => String::new(),
        Some(text) if text.parse::<f64>().is_ok() => format!(r#"office:value="{text}""#),
        Some(text) => format!(r#"office:string-value="{}""#, text.trim_start_matches('\'')),
    };
    format!("<table:table-cell {value}/>")
}
