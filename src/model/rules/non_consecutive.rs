//! Cells that share an edge do not hold consecutive digits.

use super::{Draft, Field, Result, Rule};
use crate::model::Demand;

pub const RULE: Rule = Rule {
    key: "nonConsecutive",
    name: "nonConsecutive",
    words: "the non-consecutive rule",
    apply,
};

fn apply(field: &Field, draft: &mut Draft) -> Result<()> {
    if field.switch()? {
        let apart = draft.relation(&|a, b| a.abs_diff(b) != 1);
        draft.demand_of_moves(&[(0, 1), (1, 0)], &Demand::Neighbours(apart));
    }
    Ok(())
}
