//! Thermometers: digits rise from the bulb.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule = Rule {
    key: "thermos",
    name: "thermo",
    words: "thermometer",
    apply: |list, builder| builder.each(list, &["cells"], add),
};

fn add(thermo: &Field, builder: &mut Builder) -> Result<()> {
    let cells = thermo.required("cells")?.different_cells(1)?;
    builder.demand(&cells, Demand::Ordered(builder.relation(&|a, b| a < b)));
    Ok(())
}
