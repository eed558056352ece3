//! Killer cages: no digit twice, and perhaps a sum.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule = Rule {
    key: "cages",
    name: "cage",
    words: "cage",
    apply: |list, builder| builder.each(list, &["cells", "sum"], add),
};

/// Far more than any cage can hold. A sum that is merely out of reach leaves no solution.
const LARGEST_SUM: usize = 99_999;

fn add(cage: &Field, builder: &mut Builder) -> Result<()> {
    let cells = cage.required("cells")?.different_cells(1)?;
    builder.demand(&cells, Demand::Distinct);
    if let Some(sum) = cage.optional("sum") {
        let total = sum.number(1, LARGEST_SUM)? as i32;
        builder.demand(&cells, Demand::Sum { weights: vec![1; cells.len()], total });
    }
    Ok(())
}
