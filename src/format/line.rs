//! What one line of text holds, judged without its neighbours.

use crate::model::CELLS;

/// A bad line with more characters than this was meant as a whole puzzle, not as a row.
const LONGEST_ROW: usize = 40;

pub enum Line {
    Empty,
    /// A comment, or a rule between boxes.
    Decoration,
    Row {
        cells: Result<[u8; 9], String>,
        spaced: bool,
    },
    Puzzle(Result<[u8; CELLS], String>),
}

impl Line {
    pub fn read(text: &str) -> Self {
        let trimmed = text.trim();
        if trimmed.is_empty() {
            return Self::Empty;
        }
        let is_rule = trimmed.contains('+') && trimmed.chars().all(|c| "+-| ".contains(c));
        if is_rule || trimmed.starts_with('#') {
            return Self::Decoration;
        }
        if trimmed.chars().filter(|&c| !is_separator(c)).count() > LONGEST_ROW {
            Self::Puzzle(cells(text, "a puzzle on one line"))
        } else {
            Self::Row {
                cells: cells(text, "a row"),
                spaced: trimmed.split_whitespace().count() == 9,
            }
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == '|'
}

fn cells<const N: usize>(text: &str, what: &str) -> Result<[u8; N], String> {
    let mut values = [0; N];
    let mut count = 0;
    for (column, c) in text.chars().enumerate().filter(|&(_, c)| !is_separator(c)) {
        let value = match c {
            '0'..='9' => c as u8 - b'0',
            '.' | '_' | '*' | '-' | 'x' | 'X' | '?' => 0,
            _ => {
                return Err(format!(
                    "found '{c}' at character {}; expected a digit, or 0 or '.' for a blank",
                    column + 1
                ));
            }
        };
        if let Some(slot) = values.get_mut(count) {
            *slot = value;
        }
        count += 1;
    }
    // Cells come alone, or in whole boxes or rows. Otherwise "10" would be read as two cells.
    let groups = || text.split(is_separator).filter(|group| !group.is_empty());
    let width = groups().map(str::len).min().unwrap_or(1);
    let odd = groups().find(|group| group.len() != width || (width > 1 && width % 3 != 0));
    match odd {
        Some(group) if groups().count() > 1 => {
            Err(format!("found \"{group}\"; expected one digit a cell, evenly spaced"))
        }
        _ if count != N => Err(format!("found {count} cells; expected {N} for {what}")),
        _ => Ok(values),
    }
}
