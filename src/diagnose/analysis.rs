//! The whole verdict on a puzzle.

use super::ambiguity::{settling_clues, undecided_cells};
use super::culprits::minimal_core;
use super::faulty_rules::{self, FaultyRule, SumRepair};
use super::repairs::{Repair, repairs};
use super::{Conflict, conflicts, wording};
use crate::limits::Timeout;
use crate::model::{Cell, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::solve::{Count, Solver};

/// Whether a puzzle has one solution, and if not, why not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one is made for each call, and read once")]
pub enum Diagnosis {
    /// Exactly one solution.
    Unique {
        /// That solution.
        solution: Grid,
    },
    /// Several solutions.
    Multiple {
        /// The first in reading order.
        solution: Grid,
        /// A different one.
        other: Grid,
        /// The cells whose digit is not the same in all solutions.
        undecided: Vec<Cell>,
        /// Givens that make `solution` the only one. None can be left out; fewer may exist.
        add_clues: Vec<(Cell, Digit)>,
    },
    /// Givens that clash outright.
    Conflict {
        /// Every clash.
        conflicts: Vec<Conflict>,
    },
    /// No clash, and yet no solution.
    Unsolvable {
        /// Givens that have no solution by themselves, and have one when any is removed. It is
        /// empty when the rules and candidates alone have none.
        core: Vec<Cell>,
    },
}

/// A diagnosis, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// What is the case.
    pub diagnosis: Diagnosis,
    /// Single slips undone, each leaving exactly one solution, likeliest first.
    pub repairs: Vec<Repair>,
    /// Where there is no solution, the rules that may be the cause.
    pub faulty_rules: Vec<FaultyRule>,
    /// Other sums for those of them that are cages, likeliest first.
    pub sum_repairs: Vec<SumRepair>,
    /// The diagnosis in words.
    pub message: String,
}

impl Analysis {
    /// `unique`, `multiple`, `conflict` or `unsolvable`.
    pub const fn status(&self) -> &'static str {
        match self.diagnosis {
            Diagnosis::Unique { .. } => "unique",
            Diagnosis::Multiple { .. } => "multiple",
            Diagnosis::Conflict { .. } => "conflict",
            Diagnosis::Unsolvable { .. } => "unsolvable",
        }
    }
}

/// Finds out what is wrong with a puzzle, within the solver's limits.
pub fn analyze(solver: &mut Solver, puzzle: &Puzzle) -> Result<Analysis, Timeout> {
    let puzzle = &puzzle.for_editing();
    let diagnosis = diagnose(solver, puzzle)?;
    let repairs = match &diagnosis {
        Diagnosis::Unique { .. } => Vec::new(),
        Diagnosis::Multiple { .. } => repairs(solver, puzzle, None)?,
        Diagnosis::Conflict { conflicts } => repairs(solver, puzzle, Some(&conflicts[0].cells))?,
        Diagnosis::Unsolvable { core } => repairs(solver, puzzle, Some(core))?,
    };
    let faults = match &diagnosis {
        Diagnosis::Unique { .. } | Diagnosis::Multiple { .. } => Ok(Default::default()),
        Diagnosis::Conflict { .. } => faulty_rules::find(solver, puzzle, true),
        Diagnosis::Unsolvable { core } => faulty_rules::find(solver, puzzle, !core.is_empty()),
    };
    // Limits that were enough for the verdict must not lose it over this advice.
    let (faulty_rules, sum_repairs) = faults.unwrap_or_default();
    let message = wording::message(&diagnosis, &faulty_rules, puzzle);
    Ok(Analysis { diagnosis, repairs, faulty_rules, sum_repairs, message })
}

fn diagnose(solver: &mut Solver, puzzle: &Puzzle) -> Result<Diagnosis, Timeout> {
    let conflicts = conflicts(puzzle.givens(), puzzle.rules());
    if !conflicts.is_empty() {
        solver.charge(1)?;
        return Ok(Diagnosis::Conflict { conflicts });
    }
    Ok(match solver.check(puzzle)? {
        Count::None => Diagnosis::Unsolvable { core: minimal_core(solver, puzzle)? },
        Count::Unique(solution) => Diagnosis::Unique { solution },
        Count::Multiple(witness) => {
            let solution = solver.first_from(puzzle, witness)?;
            let (undecided, others) = undecided_cells(solver, puzzle, &solution)?;
            let other = others[0];
            let add_clues = settling_clues(solver, puzzle, &solution, others)?;
            Diagnosis::Multiple { solution, other, undecided, add_clues }
        }
    })
}
