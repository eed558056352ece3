//! Jigsaw: regions of any shape in place of the boxes.

use super::{BadRules, Draft, Field, Result, Rule};
use crate::model::HouseKind;

pub const RULE: Rule = Rule { key: "regions", name: "region", words: "region", apply };

fn apply(field: &Field, draft: &mut Draft) -> Result<()> {
    let (side, area) = (draft.size.get(), draft.size.area());
    let items = field.items()?;
    if items.len() != area {
        return Err(field.refuse(format_args!("a region's number for each of the {area} cells")));
    }
    let mut regions = Vec::new();
    for item in items {
        regions.push(item.number(0, side - 1)?);
    }
    for region in 0..side {
        let cells = regions.iter().filter(|&&number| number == region).count();
        if cells != side {
            let cause =
                format!("found {cells} cells in region {region} of {field}; expected {side}");
            return Err(BadRules::new(cause));
        }
    }
    draft.remove_boxes();
    draft.add_houses(HouseKind::Region, &|cell| Some(regions[cell.index()]));
    Ok(())
}
