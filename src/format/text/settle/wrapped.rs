//! Joins the pieces of a one-line puzzle that a mail program or an editor has wrapped.

use crate::format::cells::token::Token;
use crate::format::text::find::row::Row;
use crate::model::{CELLS, Size};

/// The lengths that pieces are joined to: 9 × 9, 16 × 16 and 25 × 25. Others arise by chance.
const WHOLE: [usize; 3] = [CELLS, 256, 625];

/// Lines that are too long for rows, and may go on.
#[derive(Default)]
pub struct Wrapped {
    pieces: Vec<Row>,
}

pub enum Joining {
    /// The row is held.
    Waits,
    /// It is the last piece of this line.
    Whole(Row),
    /// It does not continue the pieces, which should be taken out.
    Apart(Row),
}

impl Wrapped {
    pub fn is_piece(row: &Row) -> bool {
        row.width > Size::MAX.get() + 1
            && !row.tokens().contains(&Token::EMPTY)
            && row.tokens().len() == row.width
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn start(&mut self, row: Row) {
        self.pieces.push(row);
    }

    pub fn push(&mut self, row: Row) -> Joining {
        let Some(first) = self.pieces.first() else { return Joining::Apart(row) };
        let length = first.width * self.pieces.len() + row.width;
        let is_like_others = row.width == first.width;
        // Equal lines may be small puzzles, or the rows of a grid with its map.
        let is_large = self.pieces.iter().any(Row::has_letter) && first.set_off == 0;
        let may_end = if length == CELLS { !is_large } else { is_large || row.width < first.width };
        if WHOLE.contains(&length) && may_end && row.tokens().len() == row.width {
            let mut pieces = self.take().into_iter().chain([row]);
            return pieces
                .next()
                .map_or(Joining::Waits, |first| Joining::Whole(first.joined(pieces)));
        }
        if is_like_others && length < WHOLE[2] && Self::is_piece(&row) {
            self.pieces.push(row);
            return Joining::Waits;
        }
        Joining::Apart(row)
    }

    pub fn take(&mut self) -> Vec<Row> {
        std::mem::take(&mut self.pieces)
    }
}
