//! The layouts that a grid can be written in.

use crate::model::Grid;

/// A layout of 81 cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// One line, one character a cell, `.` for a blank.
    Line,
    /// Nine lines of nine numbers separated by single spaces, 0 for a blank.
    Judge,
}

impl Style {
    /// The grid in this layout, with no line end after the last line.
    pub fn write(self, grid: &Grid) -> String {
        match self {
            Self::Line => grid.to_string(),
            Self::Judge => {
                let mut text = String::new();
                for (index, &value) in grid.as_bytes().iter().enumerate() {
                    text.push(char::from(b'0' + value));
                    text.push(if index % 9 == 8 { '\n' } else { ' ' });
                }
                text.pop();
                text
            }
        }
    }
}
