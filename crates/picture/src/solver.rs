//! What the reader asks of the solver that its caller brings.

/// A digit for each cell, row by row, and 0 for none.
pub type Grid = [u8; 81];

/// What the solver says of some givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// They contradict each other.
    None,
    /// They are a proper puzzle.
    One(Grid),
    /// They leave a choice.
    Several,
}

pub type Solve<'a> = &'a mut dyn FnMut(&Grid) -> Solutions;
