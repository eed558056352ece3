//! Renban lines: consecutive digits in any order.

use super::{Draft, Field, Result, Rule};
use crate::model::{Demand, DigitSet};

pub const RULE: Rule = Rule {
    key: "renbans",
    name: "renban",
    words: "renban line",
    apply: |list, draft| draft.each(list, &["cells"], add),
};

fn add(renban: &Field, draft: &mut Draft) -> Result<()> {
    let cells = renban.required("cells")?.different_cells(1)?;
    let starts = 0..(draft.size.get() + 1).saturating_sub(cells.len());
    let runs = starts.map(|start| DigitSet::from_bits(((1 << cells.len()) - 1) << start));
    draft.demand(&cells, Demand::Distinct);
    draft.demand(&cells, Demand::OneOf(runs.collect()));
    Ok(())
}
