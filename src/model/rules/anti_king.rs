//! Cells a king's move apart differ.

use super::{Draft, Field, Result, Rule};
use crate::model::Demand;

pub const RULE: Rule =
    Rule { key: "antiKing", name: "antiKing", words: "the anti-king rule", apply };

fn apply(field: &Field, draft: &mut Draft) -> Result<()> {
    if field.switch()? {
        // Rows and columns see to the king's other moves.
        draft.demand_of_moves(&[(1, -1), (1, 1)], &Demand::Distinct);
    }
    Ok(())
}
