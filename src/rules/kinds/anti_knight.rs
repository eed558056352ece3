//! Cells a knight's move apart differ.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule =
    Rule { key: "antiKnight", name: "antiKnight", words: "the anti-knight rule", apply };

fn apply(field: &Field, builder: &mut Builder) -> Result<()> {
    if field.switch()? {
        builder.demand_of_moves(&[(1, -2), (1, 2), (2, -1), (2, 1)], &Demand::Distinct);
    }
    Ok(())
}
