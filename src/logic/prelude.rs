//! What every family of techniques needs.

pub use super::board::Board;
pub use super::cell_set::CellSet;
pub use super::clues::Clue;
pub use super::deduction::{Deduction, Removals};
pub use super::findings::Findings;
pub use super::flow::Flow;
pub use super::house::House;
pub use super::lesson::{Lesson, group};
pub(crate) use super::lesson::{lesson, say};
pub use super::masks::{Masks, choose, nth_digit, single_digit};
pub use super::step::{Placement, Role};
pub use super::technique::Technique;
pub(crate) use crate::message::message;
pub use crate::message::{all, any, joined};
pub use crate::model::bits::ones;
pub use crate::model::{Cell, Digit, DigitSet};
