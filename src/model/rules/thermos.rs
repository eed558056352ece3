//! Thermometers: digits rise from the bulb.

use super::{Draft, Field, Result, Rule};
use crate::model::Demand;

pub const RULE: Rule = Rule {
    key: "thermos",
    name: "thermo",
    words: "thermometer",
    apply: |list, draft| draft.each(list, &["cells"], add),
};

fn add(thermo: &Field, draft: &mut Draft) -> Result<()> {
    let cells = thermo.required("cells")?.different_cells(1)?;
    draft.demand(&cells, Demand::Ordered(draft.relation(&|a, b| a < b)));
    Ok(())
}
