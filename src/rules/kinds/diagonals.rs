//! Sudoku X: the long diagonals are houses.

use crate::model::HouseKind;
use crate::rules::{Builder, Field, Result, Rule};

pub const RULE: Rule = Rule { key: "diagonals", name: "diagonal", words: "diagonal", apply };

fn apply(field: &Field, builder: &mut Builder) -> Result<()> {
    let (main, anti) = match (field.switch(), field.text()) {
        (Ok(both), _) => (both, both),
        (_, "main") => (true, false),
        (_, "anti") => (false, true),
        _ => return Err(field.refuse(r#"true, false, "main" or "anti""#)),
    };
    let last = builder.size.get() - 1;
    builder.add_houses(HouseKind::Diagonal, &|it| (main && it.row() == it.column()).then_some(0));
    builder.add_houses(HouseKind::Diagonal, &|it| {
        (anti && it.row() + it.column() == last).then_some(1)
    });
    Ok(())
}
