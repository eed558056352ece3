//! Disjoint groups: the cells with the same place in their boxes are a house.

use super::{Draft, Field, Result, Rule};
use crate::model::HouseKind;

pub const RULE: Rule = Rule { key: "disjointGroups", name: "group", words: "group", apply };

fn apply(field: &Field, draft: &mut Draft) -> Result<()> {
    if field.switch()? {
        let (rows, columns) = draft.box_shape(field)?;
        draft.add_houses(HouseKind::Other(RULE.name), &|cell| {
            Some(cell.row() % rows * columns + cell.column() % columns)
        });
    }
    Ok(())
}
