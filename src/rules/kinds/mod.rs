//! A file for each rule, and the table of them all.
//!
//! The comment at the top of a file is the rule's entry in the manual and in the TypeScript types.

/// Declares each file as a module, and lists its `RULE`.
macro_rules! table {
    ($($file:ident,)*) => {
        $(mod $file;)*

        pub static RULES: &[prelude::Rule] = &[$($file::RULE,)*];
    };
}

// They are applied in this order, which matters only to those that depend on the boxes.
table! {
    boxes,
    regions,
    diagonals,
    windoku,
    disjoint_groups,
    anti_knight,
    anti_king,
    non_consecutive,
    cages,
    thermos,
    slow_thermos,
    arrows,
    whispers,
    renbans,
    palindromes,
    pairs,
    even,
    odd,
}

/// What every rule's file needs.
mod prelude {
    pub(crate) use crate::message::message;
    pub use crate::model::{DigitSet, HouseKind};
    pub use crate::rules::builder::Builder;
    pub use crate::rules::demand::Demand;
    pub use crate::rules::look::{Colour, Look, Paint};
    pub use crate::rules::reading::{BadRules, Field, Result};
    pub use crate::rules::rule::{
        Aliases, Example, Figure, Form, Kind, Parameter, Place, Rule, Values,
    };
    pub use crate::rules::setting::Setting;
}
