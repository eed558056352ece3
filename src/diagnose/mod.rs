//! What is wrong with a puzzle, and how to mend it.

mod ambiguity;
mod analysis;
mod conflicts;
mod culprits;
mod faulty_rules;
mod plausibility;
mod repairs;
mod slips;
mod wording;

pub use analysis::{Analysis, Diagnosis, analyze};
pub use conflicts::{Conflict, conflicts};
pub use faulty_rules::{FaultyRule, SumRepair};
pub use repairs::{Edit, Repair, RepairKind};
