//! Jigsaw: regions of any shape in place of the boxes.

use crate::model::HouseKind;
use crate::rules::{BadRules, Builder, Field, Result, Rule};

pub const RULE: Rule = Rule { key: "regions", name: "region", words: "region", apply };

fn apply(field: &Field, builder: &mut Builder) -> Result<()> {
    let (side, area) = (builder.size.get(), builder.size.area());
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
    builder.remove_boxes();
    builder.add_houses(HouseKind::Region, &|cell| Some(regions[cell.index()]));
    Ok(())
}
