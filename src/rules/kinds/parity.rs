//! Cells that hold an even digit, and cells that hold an odd one.

use crate::model::DigitSet;
use crate::rules::{Builder, Demand, Field, Result, Rule};

pub const EVEN: Rule = Rule {
    key: "even",
    name: "even",
    words: "the even rule",
    apply: |list, builder| apply(list, builder, 0xaaaa_aaaa),
};

pub const ODD: Rule = Rule {
    key: "odd",
    name: "odd",
    words: "the odd rule",
    apply: |list, builder| apply(list, builder, 0x5555_5555),
};

fn apply(list: &Field, builder: &mut Builder, digits: u32) -> Result<()> {
    for cell in list.different_cells(0)? {
        builder.demand(&[cell], Demand::Only(DigitSet::from_bits(digits)));
    }
    Ok(())
}
