//! Layouts of overlapping grids, and a naive reading of them that shares no code with the engine.

use ninefold::format::parse_rules;
use ninefold::generate::{Request, generate};
use ninefold::logic::Level;
use ninefold::{Puzzle, Rules, Size, Solver};
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub side: usize,
    pub corners: &'static [[usize; 2]],
}

pub const SAMURAI: Layout =
    Layout { side: 21, corners: &[[0, 0], [0, 12], [6, 6], [12, 0], [12, 12]] };
pub const SOHEI: Layout = Layout { side: 21, corners: &[[0, 6], [6, 0], [6, 12], [12, 6]] };
pub const WINDMILL: Layout =
    Layout { side: 21, corners: &[[0, 3], [3, 12], [6, 6], [9, 0], [12, 9]] };
pub const BUTTERFLY: Layout = Layout { side: 12, corners: &[[0, 0], [0, 3], [3, 0], [3, 3]] };
pub const TWODOKU: Layout = Layout { side: 15, corners: &[[0, 0], [6, 6]] };
/// Its grids share four cells and no box, and it leaves a margin.
pub const ASKEW: Layout = Layout { side: 18, corners: &[[8, 1], [1, 8]] };
/// Its grids touch, and share no cell.
pub const APART: Layout = Layout { side: 18, corners: &[[0, 0], [0, 9]] };

impl Layout {
    pub fn rules_with(self, mut more: Value) -> Result<Rules, String> {
        more["grids"] = json!(self.corners);
        parse_rules(Size::new(self.side).unwrap(), &more.to_string()).map_err(|it| it.cause.clone())
    }

    pub fn rules(self) -> Rules {
        self.rules_with(json!({})).unwrap()
    }

    pub fn puzzle(self, seed: u32, level: Level) -> Puzzle {
        let request = Request::new(seed).rules(self.rules()).level(level);
        generate(&mut Solver::new(), &request).unwrap().puzzle
    }

    /// The cell's row and column in each grid that has it, with that grid.
    fn places(self, cell: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        self.corners.iter().enumerate().filter_map(move |(grid, &[top, left])| {
            let (row, column) =
                ((cell / self.side).checked_sub(top)?, (cell % self.side).checked_sub(left)?);
            (row < 9 && column < 9).then_some((grid, row, column))
        })
    }

    pub fn has(self, cell: usize) -> bool {
        self.places(cell).next().is_some()
    }

    pub fn cells(self) -> Vec<usize> {
        (0..self.side * self.side).filter(|&cell| self.has(cell)).collect()
    }

    /// Whether two cells share a row, a column or a box of some grid.
    pub fn sees(self, a: usize, b: usize) -> bool {
        a != b
            && self.places(a).any(|(grid, row, column)| {
                self.places(b).any(|(other, r, c)| {
                    grid == other
                        && (r == row || c == column || (r / 3, c / 3) == (row / 3, column / 3))
                })
            })
    }

    pub fn fits(self, cells: &[u8], cell: usize, digit: u8) -> bool {
        (0..cells.len()).all(|other| cells[other] != digit || !self.sees(cell, other))
    }

    /// Every solution, in reading order.
    pub fn solutions(self, cells: &mut [u8]) -> Vec<Vec<u8>> {
        let Some(blank) = (0..cells.len()).find(|&cell| cells[cell] == 0 && self.has(cell)) else {
            let is_sound = self.cells().into_iter().all(|cell| self.fits(cells, cell, cells[cell]));
            return Vec::from_iter(is_sound.then(|| cells.to_vec()));
        };
        let mut found = Vec::new();
        for digit in 1..=9 {
            if self.fits(cells, blank, digit) {
                cells[blank] = digit;
                found.extend(self.solutions(cells));
                cells[blank] = 0;
            }
        }
        found
    }

    /// The rows of a puzzle, with these for a blank and for a gap, and this between two cells.
    pub fn rows(self, puzzle: &Puzzle, blank: &str, gap: &str, between: &str) -> Vec<String> {
        let digits = puzzle.givens().as_bytes();
        let written = |cell: usize| match digits[cell] {
            _ if !self.has(cell) => gap.to_owned(),
            0 => blank.to_owned(),
            digit => digit.to_string(),
        };
        let row =
            |row| Vec::from_iter((0..self.side).map(|column| written(row * self.side + column)));
        (0..self.side).map(|at| row(at).join(between)).collect()
    }
}
