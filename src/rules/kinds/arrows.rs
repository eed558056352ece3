//! Arrows: the digits on the shaft add up to the number in the circle.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule = Rule {
    key: "arrows",
    name: "arrow",
    words: "arrow",
    apply: |list, builder| builder.each(list, &["circle", "cells"], add),
};

/// No shaft adds up to a number of more digits.
const LONGEST_CIRCLE: usize = 5;

fn add(arrow: &Field, builder: &mut Builder) -> Result<()> {
    let circle = arrow.required("circle")?;
    let mut cells = circle.cells(1)?;
    if cells.len() > LONGEST_CIRCLE {
        return Err(circle.refuse(format_args!("at most {LONGEST_CIRCLE} cells")));
    }
    let mut weights: Vec<_> =
        (0..cells.len() as u32).rev().map(|place| -10_i32.pow(place)).collect();
    cells.extend(arrow.required("cells")?.cells(1)?);
    arrow.expect_different(&cells)?;
    weights.resize(cells.len(), 1);
    builder.demand(&cells, Demand::Sum { weights, total: 0 });
    Ok(())
}
