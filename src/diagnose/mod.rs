//! What is wrong with a puzzle, and how to mend it.

mod ambiguity;
mod analysis;
mod conflicts;
mod culprits;
mod diagnosis;
mod faulty_rules;
mod partial;
mod plausibility;
mod repairs;
mod slips;
mod trials;
mod wording;

pub use analysis::{Analysis, analyze};
pub use conflicts::conflicts;
pub use diagnosis::{Conflict, Diagnosis};
pub use faulty_rules::{FaultyRule, SumRepair};
pub use partial::Partial;
pub use repairs::Repair;
pub use slips::{Edit, RepairKind};
