//! Cells a king's move apart differ.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule =
    Rule { key: "antiKing", name: "antiKing", words: "the anti-king rule", apply };

fn apply(field: &Field, builder: &mut Builder) -> Result<()> {
    if field.switch()? {
        // Rows and columns see to the king's other moves.
        builder.demand_of_moves(&[(1, -1), (1, 1)], &Demand::Distinct);
    }
    Ok(())
}
