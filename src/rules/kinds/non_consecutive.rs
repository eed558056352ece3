//! Cells that share an edge do not hold consecutive digits.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule = Rule {
    key: "nonConsecutive",
    name: "nonConsecutive",
    words: "the non-consecutive rule",
    apply,
};

fn apply(field: &Field, builder: &mut Builder) -> Result<()> {
    if field.switch()? {
        let apart = builder.relation(&|a, b| a.abs_diff(b) != 1);
        builder.demand_of_moves(&[(0, 1), (1, 0)], &Demand::Neighbours(apart));
    }
    Ok(())
}
