//! The exports that say what is wrong with a puzzle.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::engine::Engine;
use super::report::{GridReport, PlacementReport, report};
use super::status::Failure;
use crate::{Analysis, Cell, Conflict, Diagnosis, FaultyRule, Repair, SumRepair};

#[derive(Serialize)]
struct ConflictReport {
    cells: Vec<usize>,
    rule: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
}

impl From<&Conflict> for ConflictReport {
    fn from(conflict: &Conflict) -> Self {
        Self { cells: indices(&conflict.cells), rule: conflict.rule, index: conflict.index }
    }
}

#[derive(Serialize)]
struct FaultyRuleReport<'a> {
    cells: Vec<usize>,
    rule: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
    text: &'a str,
}

impl<'a> From<&'a FaultyRule> for FaultyRuleReport<'a> {
    fn from(FaultyRule { rule, index, cells, text }: &'a FaultyRule) -> Self {
        Self { cells: indices(cells), rule, index: *index, text }
    }
}

#[derive(Serialize)]
struct SumRepairReport<'a> {
    index: usize,
    sum: usize,
    text: &'a str,
}

impl<'a> From<&'a SumRepair> for SumRepairReport<'a> {
    fn from(SumRepair { index, sum, text }: &'a SumRepair) -> Self {
        Self { index: *index, sum: *sum, text }
    }
}

#[derive(Serialize)]
struct HouseReport {
    kind: &'static str,
    index: usize,
    cells: Vec<usize>,
}

#[derive(Serialize)]
struct RepairReport<'a> {
    kind: &'static str,
    edits: Vec<PlacementReport>,
    text: &'a str,
}

impl<'a> From<&'a Repair> for RepairReport<'a> {
    fn from(repair: &'a Repair) -> Self {
        let edits = repair.edits.iter().map(|&(cell, digit)| PlacementReport::new(cell, digit));
        Self { kind: repair.kind.name(), edits: edits.collect(), text: &repair.text }
    }
}

struct AnalysisReport(Analysis);

impl Serialize for AnalysisReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Analysis { diagnosis, repairs, faulty_rules, sum_repairs, message } = &self.0;
        let mut fields = serializer.serialize_struct("Analysis", 0)?;
        fields.serialize_field("status", self.0.status())?;
        fields.serialize_field("message", message)?;
        match diagnosis {
            Diagnosis::Unique { solution } => {
                fields.serialize_field("solution", &GridReport(solution))?;
                return fields.end();
            }
            Diagnosis::Multiple { solution, other, undecided, add_clues } => {
                let clues =
                    add_clues.iter().map(|&(cell, digit)| PlacementReport::new(cell, Some(digit)));
                fields.serialize_field("solution", &GridReport(solution))?;
                fields.serialize_field("other", &GridReport(other))?;
                fields.serialize_field("undecided", &indices(undecided))?;
                fields.serialize_field("addClues", &clues.collect::<Vec<_>>())?;
            }
            Diagnosis::Conflict { conflicts } => {
                let conflicts: Vec<_> = conflicts.iter().map(ConflictReport::from).collect();
                fields.serialize_field("conflicts", &conflicts)?;
            }
            Diagnosis::Unsolvable { core } => fields.serialize_field("core", &indices(core))?,
        }
        fields.serialize_field(
            "repairs",
            &repairs.iter().map(RepairReport::from).collect::<Vec<_>>(),
        )?;
        if !faulty_rules.is_empty() {
            let rules = Vec::from_iter(faulty_rules.iter().map(FaultyRuleReport::from));
            fields.serialize_field("faultyRules", &rules)?;
            let sums = Vec::from_iter(sum_repairs.iter().map(SumRepairReport::from));
            fields.serialize_field("sumRepairs", &sums)?;
        }
        fields.end()
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn houses(&self) -> Result<JsValue, JsError> {
        let houses = self.puzzle.rules().houses().iter().map(|(house, cells)| HouseReport {
            kind: house.kind().name(),
            index: house.index(),
            cells: indices(cells),
        });
        report(&houses.collect::<Vec<_>>())
    }

    pub fn conflicts(&self) -> Result<JsValue, JsError> {
        let puzzle = &self.puzzle;
        let conflicts = crate::conflicts(puzzle.givens(), puzzle.rules());
        report(&conflicts.iter().map(ConflictReport::from).collect::<Vec<_>>())
    }

    /// The analysis, or a failure's number.
    pub fn analyze(&mut self) -> Result<JsValue, JsError> {
        match crate::analyze(&mut self.solver, &self.puzzle).map_err(Failure::from) {
            Ok(analysis) => report(&AnalysisReport(analysis)),
            Err(failure) => Ok((failure as i32).into()),
        }
    }
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}
