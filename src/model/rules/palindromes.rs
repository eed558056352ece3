//! Palindromes: a line reads the same from either end.

use super::{Draft, Field, Result, Rule};
use crate::model::Demand;

pub const RULE: Rule = Rule {
    key: "palindromes",
    name: "palindrome",
    words: "palindrome",
    apply: |list, draft| draft.each(list, &["cells"], add),
};

fn add(palindrome: &Field, draft: &mut Draft) -> Result<()> {
    let cells = palindrome.required("cells")?.different_cells(1)?;
    let equal = draft.relation(&|a, b| a == b);
    for (&front, &back) in cells[..cells.len() / 2].iter().zip(cells.iter().rev()) {
        draft.demand(&[front, back], Demand::Neighbours(equal));
    }
    Ok(())
}
