//! Renban lines: consecutive digits in any order.

use crate::model::DigitSet;
use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule = Rule {
    key: "renbans",
    name: "renban",
    words: "renban line",
    apply: |list, builder| builder.each(list, &["cells"], add),
};

fn add(renban: &Field, builder: &mut Builder) -> Result<()> {
    let cells = renban.required("cells")?.different_cells(1)?;
    let starts = 0..(builder.size.get() + 1).saturating_sub(cells.len());
    let runs = starts.map(|start| DigitSet::from_bits(((1 << cells.len()) - 1) << start));
    builder.demand(&cells, Demand::Distinct);
    builder.demand(&cells, Demand::OneOf(runs.collect()));
    Ok(())
}
