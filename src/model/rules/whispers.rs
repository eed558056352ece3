//! Whisper lines: neighbours differ by at least so much.

use super::{Draft, Field, Result, Rule};
use crate::model::Demand;

pub const RULE: Rule = Rule {
    key: "whispers",
    name: "whisper",
    words: "whisper line",
    apply: |list, draft| draft.each(list, &["cells", "difference"], add),
};

fn add(whisper: &Field, draft: &mut Draft) -> Result<()> {
    // A line may come back to a cell, as a loop does, but not stay on one.
    let line = whisper.required("cells")?;
    let cells = line.cells(1)?;
    let least = match whisper.optional("difference") {
        Some(difference) => difference.number(1, draft.size.get() - 1)?,
        None => draft.size.get().div_ceil(2),
    };
    let apart = draft.relation(&|a, b| a.abs_diff(b) >= least);
    for pair in cells.windows(2) {
        line.expect_different(pair)?;
        draft.demand(pair, Demand::Neighbours(apart));
    }
    Ok(())
}
