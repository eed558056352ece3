//! Boxes of another shape than the usual one, or none.

use crate::rules::{Builder, Field, Result, Rule, Setting};

pub const RULE: Rule = Rule { key: "box", name: "box", words: "box", apply };

fn apply(field: &Field, builder: &mut Builder) -> Result<()> {
    let side = builder.size.get();
    if *field.value == Setting::Switch(false) {
        builder.remove_boxes();
        return Ok(());
    }
    let mut shapes =
        (1..=side).filter(|&rows| side.is_multiple_of(rows)).map(|rows| [rows, side / rows]);
    let Some([rows, columns]) = shapes.find(|&shape| *field.value == Setting::numbers(shape))
    else {
        return Err(field.refuse(format_args!("false, or [rows, columns] that make {side} cells")));
    };
    builder.set_boxes((rows, columns));
    Ok(())
}
