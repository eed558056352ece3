//! What sandwiches and lunchboxes share.

use super::digits::{bit, sets_making, span};
use crate::model::{Cell, Size};
use crate::rules::builder::Builder;

impl Builder {
    /// Demands that the least and the greatest digit are one of these pairs of crusts, and that
    /// the digits between the two add up to the sum.
    pub fn filling(&mut self, cells: &[Cell], crusts: &[(usize, usize)], sum: usize) {
        if self.size > Size::CLASSIC {
            return self.filling_by_total(cells, crusts, sum);
        }
        self.table(cells, &|_, table| {
            for &(low, high) in crusts {
                let (crust, inner) = (bit(low) | bit(high), span(low + 1, high - 1));
                for filling in sets_making(sum, inner) {
                    let distance = filling.count_ones() as usize + 1;
                    for first in 0..cells.len().saturating_sub(distance) {
                        table.add_row_needing(crust | filling, &|place| match place {
                            _ if place == first || place == first + distance => crust,
                            _ if first < place && place < first + distance => filling,
                            _ => inner & !filling,
                        });
                    }
                }
            }
        });
    }

    /// For grids with too many sets of digits to list. It does not know that the filling differs.
    fn filling_by_total(&mut self, cells: &[Cell], crusts: &[(usize, usize)], sum: usize) {
        const BEFORE: usize = 0;
        const AFTER: usize = u16::MAX as usize;
        // Between the crusts, `awaited` is the one still to come.
        let step = |[low, high, awaited, total]: [usize; 4], _, digit| {
            let is_filling = low < digit && digit < high;
            match awaited {
                BEFORE if digit == low || digit == high => Some([low, high, low + high - digit, 0]),
                BEFORE | AFTER => is_filling.then_some([low, high, awaited, 0]),
                _ if digit == awaited => (total == sum).then_some([low, high, AFTER, 0]),
                _ => (is_filling && total + digit <= sum).then_some([
                    low,
                    high,
                    awaited,
                    total + digit,
                ]),
            }
        };
        let starts = Vec::from_iter(crusts.iter().map(|&(low, high)| [low, high, BEFORE, 0]));
        self.automaton(cells, &starts, step, |[_, _, awaited, _]| awaited == AFTER);
    }
}
