//! Tells whether lines of 16 or 25 cells are the rows of a large grid, or small puzzles.

use super::marks::Mark;

/// What the lines seen so far hold.
#[derive(Default)]
pub struct ShortLines {
    count: usize,
    /// Those that no small puzzle could be.
    large: usize,
    /// Of the others, those that hold a digit twice, as a row should not.
    repeating: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Rows,
    Puzzles,
    /// Puzzles, unless their number says otherwise.
    Open,
}

impl ShortLines {
    /// Takes the cells of a line that may be a puzzle with this side.
    pub fn add(&mut self, cells: &[Mark], side: usize) {
        let (mut seen, mut repeats) = (0_u32, false);
        for cell in cells {
            let bit = if matches!(cell, Mark::Open(_)) { 1 << 31 } else { 1 << cell.given() & !1 };
            repeats |= seen & bit != 0;
            seen |= bit;
        }
        let is_large = seen >> side > 1;
        self.count += 1;
        self.large += usize::from(is_large);
        self.repeating += usize::from(repeats && !is_large);
    }

    pub const fn verdict(&self) -> Verdict {
        if self.repeating > self.large {
            Verdict::Puzzles
        } else if self.large > 0 || self.count == 0 {
            Verdict::Rows
        } else {
            Verdict::Open
        }
    }
}
