//! Disjoint groups: the cells with the same place in their boxes are a house.

use crate::model::HouseKind;
use crate::rules::{Builder, Field, Result, Rule};

pub const RULE: Rule = Rule { key: "disjointGroups", name: "group", words: "group", apply };

fn apply(field: &Field, builder: &mut Builder) -> Result<()> {
    if field.switch()? {
        let (rows, columns) = builder.box_shape(field)?;
        builder.add_houses(HouseKind::Other(RULE.name), &|cell| {
            Some(cell.row() % rows * columns + cell.column() % columns)
        });
    }
    Ok(())
}
