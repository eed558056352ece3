//! What a deduction places or removes, in words.

use super::deduction::Deduction;
use crate::logic::board::Board;
use crate::logic::step::Placement;
use crate::logic::tables::cell_set::CellSet;
use crate::message::{Message, all, any, message};

/// A conclusion names this many digits that a cell loses, however few it keeps.
const MOST_LOST_TO_NAME: usize = 3;

/// Cells that lose most of their candidates are said by what they keep.
pub fn conclude(board: &Board, deduction: &Deduction) -> Message {
    if let Some(Placement { cell, digit }) = deduction.placement {
        return message!("conclude-place", cell, digit);
    }
    let verdict = |cell| {
        let lost = deduction.removals.digits_at(cell);
        let kept = board.candidates(cell) - lost;
        let keeps_few = lost.len() > MOST_LOST_TO_NAME && (1..lost.len()).contains(&kept.len());
        if keeps_few { ("conclude-keep", kept) } else { ("conclude-remove", lost) }
    };
    let (mut left, mut parts) = (deduction.removals.all_cells(), Vec::new());
    while let Some((id, digits)) = left.first().map(verdict) {
        let cells: CellSet = left.iter().filter(|&it| verdict(it) == (id, digits)).collect();
        left = left - cells;
        parts.push(message!(id, cells = all(&cells), digits = any(digits.iter())));
    }
    Message::paragraph(parts)
}
