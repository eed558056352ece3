//! The whole verdict on a puzzle.

use super::Diagnosis;
use super::ambiguity::{settling_clues, undecided_cells};
use super::culprits::minimal_core;
use super::faulty_rules::{self, FaultyRule, SumRepair};
use super::repairs::{Repair, repairs};
use super::{conflicts, wording};
use crate::limits::Timeout;
use crate::puzzle::Puzzle;
use crate::solve::{Count, Solver};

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
    let faulty = Vec::from_iter(faulty_rules.iter().map(|it| &it.words));
    let words = wording::verdict(&diagnosis, &faulty, puzzle);
    Ok(Analysis { diagnosis, repairs, faulty_rules, sum_repairs, message: words.english() })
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
