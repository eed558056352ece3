//! Palindromes: a line reads the same from either end.

use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const RULE: Rule = Rule {
    key: "palindromes",
    name: "palindrome",
    words: "palindrome",
    apply: |list, builder| builder.each(list, &["cells"], add),
};

fn add(palindrome: &Field, builder: &mut Builder) -> Result<()> {
    let cells = palindrome.required("cells")?.different_cells(1)?;
    let equal = builder.relation(&|a, b| a == b);
    for (&front, &back) in cells[..cells.len() / 2].iter().zip(cells.iter().rev()) {
        builder.demand(&[front, back], Demand::Neighbours(equal));
    }
    Ok(())
}
