//! Cells a knight's move apart differ.

use super::{Draft, Field, Result, Rule};
use crate::model::Demand;

pub const RULE: Rule =
    Rule { key: "antiKnight", name: "antiKnight", words: "the anti-knight rule", apply };

fn apply(field: &Field, draft: &mut Draft) -> Result<()> {
    if field.switch()? {
        draft.demand_of_moves(&[(1, -2), (1, 2), (2, -1), (2, 1)], &Demand::Distinct);
    }
    Ok(())
}
