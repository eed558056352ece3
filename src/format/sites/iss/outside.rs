//! Clues beside the grid.

use super::reading::{Arguments, Reading};
use crate::format::alphabet::digit;
use crate::format::error::Result;
use crate::format::plain::number;
use crate::format::sites::collector::Named;
use crate::rules::{Place, Setting};

impl Reading {
    /// `None` means that the arguments are in no known form.
    pub fn add_outside(&mut self, (rule, kind): Named, arguments: Arguments) -> Option<Result<()>> {
        // Such clues have no cells to move.
        if self.shift != (0, 0) {
            return None;
        }
        let (line, values) = match arguments {
            [value, first] if kind.place == Place::Slope => {
                return self.add_diagonal(rule.key, number(value)?, first);
            }
            [value, line] if kind.name == "sandwich" => (line, std::slice::from_ref(value)),
            [line, values @ ..] if values.len() <= 2 => (line, values),
            _ => return None,
        };
        let (sides, index) = match line {
            [b'C' | b'c', index @ ..] => (["top", "bottom"], index),
            [b'R' | b'r', index @ ..] => (["left", "right"], index),
            _ => return None,
        };
        let index = match index {
            [symbol] => digit(*symbol, self.size().get())?.into(),
            _ => number(index)?,
        };
        for (side, value) in sides.into_iter().zip(values).filter(|it| !it.1.is_empty()) {
            let members = clue(side, index.checked_sub(1)?, number(value)?);
            if let Err(error) = self.push(rule.key, members) {
                return Some(Err(error));
            }
        }
        Some(Ok(()))
    }

    /// The border that its first cell lies on says which way it runs.
    fn add_diagonal(&mut self, key: &str, value: usize, first: &[u8]) -> Option<Result<()>> {
        let (cell, last) = (self.size().cell(self.cell(first).ok()?)?, self.size().get() - 1);
        let (side, index, direction) = match (cell.row(), cell.column()) {
            (row, 0) if row < last => ("left", row, "down-right"),
            (0, column) => ("top", column, "down-left"),
            (row, column) if column == last => ("right", row, "up-left"),
            (row, column @ 1..) if row == last => ("bottom", column, "up-right"),
            _ => return None,
        };
        let mut members = clue(side, index, value);
        members.insert(2, ("direction", Setting::Text(direction.into())));
        Some(self.push(key, members))
    }
}

fn clue(side: &str, index: usize, value: usize) -> Vec<(&'static str, Setting)> {
    let side = Setting::Text(side.into());
    vec![("side", side), ("index", Setting::Number(index)), ("value", Setting::Number(value))]
}
