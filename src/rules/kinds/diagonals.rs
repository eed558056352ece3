//! The long diagonals are houses.
//!
//! `true` means both. `"main"` starts at the top left and has index 0, and `"anti"` has index 1.

use super::prelude::*;

pub const RULE: Rule = Rule {
    key: "diagonals",
    name: "diagonal",
    mentions: &["sudokux", "xsudoku"],
    example: Example { setting: r#""main""#, keeps: "1......2", breaks: "1.............1" },
    form: Form::Grid {
        values: Values::Switch(&["main", "anti"]),
        look: Some(Look::Stripe),
        aliases: Aliases::NONE,
        apply,
    },
};

fn apply(field: &Field, builder: &mut Builder) -> Result<()> {
    let (main, anti) = match (field.switch(), field.text()) {
        (Ok(both), _) => (both, both),
        (_, "main") => (true, false),
        (_, "anti") => (false, true),
        _ => return Err(field.refuse(message!("rule-diagonal.expected"))),
    };
    let last = builder.size.get() - 1;
    builder.add_houses(HouseKind::Diagonal, &|it| (main && it.row() == it.column()).then_some(0));
    builder.add_houses(HouseKind::Diagonal, &|it| {
        (anti && it.row() + it.column() == last).then_some(1)
    });
    Ok(())
}
