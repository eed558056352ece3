//! Techniques that look for a fixed shape, a file for each family.

pub mod bug;
pub mod colouring;
mod escape;
pub mod exclusion;
pub mod fish;
pub mod intersections;
pub mod singles;
pub mod strong_links;
pub mod subsets;
pub mod unique_loops;
pub mod wings;

/// What every family needs.
mod prelude {
    pub use crate::logic::board::Board;
    pub use crate::logic::cell_set::CellSet;
    pub use crate::logic::deduction::{Deduction, Removals};
    pub use crate::logic::findings::Findings;
    pub use crate::logic::flow::Flow;
    pub use crate::logic::layout::House;
    pub use crate::logic::lesson::Lesson;
    pub(crate) use crate::logic::lesson::{lesson, say};
    pub use crate::logic::masks::{Masks, choose, nth_digit, single_digit};
    pub use crate::logic::step::Role;
    pub use crate::logic::technique::Technique;
    pub(crate) use crate::message::message;
    pub use crate::message::{all, any, joined};
    pub use crate::model::bits::ones;
    pub use crate::model::{Cell, Digit, DigitSet};
}
