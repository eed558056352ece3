//! What every family of techniques needs.

pub use super::board::Board;
pub use super::clues::Clue;
pub use super::search::deduction::{Deduction, Removals};
pub use super::search::findings::Findings;
pub use super::search::flow::Flow;
pub use super::search::lesson::{Lesson, group};
pub(crate) use super::search::lesson::{lesson, say};
pub use super::step::{Placement, Role};
pub use super::tables::cell_set::CellSet;
pub use super::tables::house::House;
pub use super::tables::masks::{Masks, choose, nth_digit, single_digit};
pub use super::technique::Technique;
pub(crate) use crate::message::message;
pub use crate::message::{all, any, joined};
pub use crate::model::bits::ones;
pub use crate::model::{Cell, Digit, DigitSet};
