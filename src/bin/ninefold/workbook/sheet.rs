//! A sheet, as the cells that it has.

use std::collections::BTreeMap;
use std::ops::Range;

/// Both count from 0. Positions sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub row: usize,
    pub column: usize,
}

pub enum Value {
    /// An empty cell that the file lists all the same, usually for its border or colour.
    Formatted,
    /// What was typed, or what a formula gave.
    Text(Box<str>),
    /// A formula that was saved without its result.
    Uncomputed,
}

impl Value {
    pub fn text(&self) -> &str {
        match self {
            Self::Formatted => "",
            Self::Text(text) => text,
            Self::Uncomputed => "=",
        }
    }

    /// Whether it could be a cell of a grid: a symbol, a small number or pencil marks.
    pub fn is_mark(&self) -> bool {
        let text = self.text().trim_end_matches(".0");
        let are_rising = || text.as_bytes().is_sorted_by(|a, b| a < b);
        let are_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        text.chars().count() == 1 || are_digits && (text.len() == 2 || are_rising())
    }

    /// The digit from 1 to 25 that it stands for, as a number or as a letter.
    pub fn digit(&self) -> Option<usize> {
        let text = self.text().trim_end_matches(".0");
        let radix = if text.len() == 1 { 26 } else { 10 };
        usize::from_str_radix(text, radix).ok().filter(|digit| (1..=25).contains(digit))
    }
}

#[derive(Default)]
pub struct Sheet {
    pub name: String,
    pub cells: BTreeMap<Position, Value>,
}

impl Sheet {
    /// What a cell shows, which may be nothing.
    pub fn text(&self, position: Position) -> &str {
        self.cells.get(&position).map_or("", Value::text)
    }

    /// A cell as a field of CSV, or `blank` if it is empty.
    pub fn field(&self, position: Position, blank: &str) -> String {
        match self.text(position) {
            "" => blank.to_owned(),
            text if text.contains([',', ';', '"', '\t', '\r', '\n']) => {
                format!("\"{}\"", text.replace('"', "\"\"").replace(['\r', '\n'], " "))
            }
            text => text.to_owned(),
        }
    }

    pub fn line(&self, row: usize, columns: impl Iterator<Item = usize>, blank: &str) -> String {
        Vec::from_iter(columns.map(|column| self.field(Position { row, column }, blank))).join(",")
    }

    pub fn is_uncomputed(&self, position: Position) -> bool {
        matches!(self.cells.get(&position), Some(Value::Uncomputed))
    }
}

/// A rectangle of cells.
#[derive(Clone)]
pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Area {
    /// The smallest that holds all these positions.
    pub fn around(positions: impl Iterator<Item = Position> + Clone) -> Self {
        let span = |line: fn(Position) -> usize| {
            let lines = positions.clone().map(line);
            lines.clone().min().unwrap_or(0)..lines.max().map_or(0, |last| last + 1)
        };
        Self { rows: span(|it| it.row), columns: span(|it| it.column) }
    }

    pub const fn corner(&self) -> Position {
        Position { row: self.rows.start, column: self.columns.start }
    }

    pub fn contains(&self, position: Position) -> bool {
        self.rows.contains(&position.row) && self.columns.contains(&position.column)
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let across = |row| self.columns.clone().map(move |column| Position { row, column });
        self.rows.clone().flat_map(across)
    }
}
