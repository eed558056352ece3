//! What regions and cages share: a grid cut into pieces, which become rules.

use super::GenerateError;
use crate::model::{Cell, Size};
use crate::rules::{Rules, Setting};

/// The number of each cell's piece.
#[derive(Clone)]
pub struct Pieces {
    pub size: Size,
    numbers: [u16; Size::MAX.area()],
}

impl Pieces {
    pub fn new(size: Size, number: &dyn Fn(Cell) -> usize) -> Self {
        let mut pieces = Self { size, numbers: [0; _] };
        size.cells().for_each(|cell| pieces.set(cell, number(cell)));
        pieces
    }

    pub const fn of(&self, cell: Cell) -> usize {
        self.numbers[cell.index()] as usize
    }

    pub const fn set(&mut self, cell: Cell, piece: usize) {
        self.numbers[cell.index()] = piece as u16;
    }

    /// In reading order.
    pub fn cells(&self, piece: usize) -> Vec<Cell> {
        cells_where(self.size, &|cell| self.of(cell) == piece)
    }

    /// Whether the cell shares an edge with the piece.
    pub fn touches(&self, cell: Cell, piece: usize) -> bool {
        neighbours(cell).into_iter().any(|other| self.of(other) == piece)
    }
}

pub fn cells_where(size: Size, passes: &dyn Fn(Cell) -> bool) -> Vec<Cell> {
    let mut cells = Vec::new();
    size.cells().filter(|&cell| passes(cell)).for_each(|cell| cells.push(cell));
    cells
}

/// The cells that share an edge with this one. At the grid's rim it stands in for those it lacks.
pub fn neighbours(cell: Cell) -> [Cell; 4] {
    [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| cell.step(down, right).unwrap_or(cell))
}

/// A list with a number for each of these cells.
pub fn numbers(cells: &[Cell], number: &dyn Fn(Cell) -> usize) -> Setting {
    let mut list = Vec::new();
    cells.iter().for_each(|&cell| list.push(Setting::Number(number(cell))));
    Setting::List(list)
}

/// The rules with one setting replaced by a well-formed value.
pub fn with_setting(rules: &Rules, key: &str, value: Setting) -> Result<Rules, GenerateError> {
    let mut members = vec![(key.to_owned(), value)];
    for member in rules.settings().members() {
        let is_implied = key == "regions" && member.0 == "box" && rules.box_shape().is_none();
        if member.0 != key && !is_implied {
            members.push(member.clone());
        }
    }
    Rules::new(rules.size(), &Setting::Fields(members)).or(Err(GenerateError::TooManyCells))
}
