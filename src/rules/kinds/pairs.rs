//! Dots and signs between two cells: Kropki, XV and greater-than.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule = Rule {
    key: "pairs",
    name: "pair",
    words: "pair",
    apply: |list, builder| builder.each(list, &["cells", "kind"], add),
};

fn add(pair: &Field, builder: &mut Builder) -> Result<()> {
    let (list, kind) = (pair.required("cells")?, pair.required("kind")?);
    let cells = list.different_cells(0)?;
    if cells.len() != 2 {
        return Err(list.refuse("two cells"));
    }
    let holds: fn(usize, usize) -> bool = match kind.text() {
        "white" => |a, b| a.abs_diff(b) == 1,
        "black" => |a, b| a == 2 * b || b == 2 * a,
        "x" => |a, b| a + b == 10,
        "v" => |a, b| a + b == 5,
        "greater" => |a, b| a > b,
        _ => return Err(kind.refuse("white, black, x, v or greater")),
    };
    builder.demand(&cells, Demand::Neighbours(builder.relation(&holds)));
    Ok(())
}
