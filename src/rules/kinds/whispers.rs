//! Whisper lines: neighbours differ by at least so much.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule = Rule {
    key: "whispers",
    name: "whisper",
    words: "whisper line",
    apply: |list, builder| builder.each(list, &["cells", "difference"], add),
};

fn add(whisper: &Field, builder: &mut Builder) -> Result<()> {
    // A line may come back to a cell, as a loop does, but not stay on one.
    let line = whisper.required("cells")?;
    let cells = line.cells(1)?;
    let least = match whisper.optional("difference") {
        Some(difference) => difference.number(1, builder.size.get() - 1)?,
        None => builder.size.get().div_ceil(2),
    };
    let apart = builder.relation(&|a, b| a.abs_diff(b) >= least);
    for pair in cells.windows(2) {
        line.expect_different(pair)?;
        builder.demand(pair, Demand::Neighbours(apart));
    }
    Ok(())
}
