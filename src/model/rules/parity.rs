//! Cells that hold an even digit, and cells that hold an odd one.

use super::{Draft, Field, Result, Rule};
use crate::model::{Demand, DigitSet};

pub const EVEN: Rule = Rule {
    key: "even",
    name: "even",
    words: "the even rule",
    apply: |list, draft| apply(list, draft, 0xaaaa_aaaa),
};

pub const ODD: Rule = Rule {
    key: "odd",
    name: "odd",
    words: "the odd rule",
    apply: |list, draft| apply(list, draft, 0x5555_5555),
};

fn apply(list: &Field, draft: &mut Draft, digits: u32) -> Result<()> {
    for cell in list.different_cells(0)? {
        draft.demand(&[cell], Demand::Only(DigitSet::from_bits(digits)));
    }
    Ok(())
}
