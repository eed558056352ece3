//! The choice of where to guess.

use super::Board;
use crate::model::{Cell, Digit};

/// The smallest digit of a cell with the fewest candidates; `None` when no cell has a choice.
pub fn choose(board: &Board) -> Option<(Cell, Digit)> {
    let open = Cell::all().map(|cell| (cell, board.candidates(cell)));
    let (cell, digits) =
        open.filter(|(_, digits)| digits.len() > 1).min_by_key(|(_, d)| d.len())?;
    Some((cell, digits.first()?))
}
