//! `ninefold check`.

use clap::Args;
use ninefold::format::Record;
use ninefold::{Cell, Conflict, Diagnosis, Digit, Repair, Solver, analyze};
use serde_json::{Value, json};

use super::{Outcome, Task};
use crate::arguments::Inputs;
use crate::reply::{Reply, Status};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
}

impl Task for Check {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn answer(&self, record: &Record, solver: &mut Solver, reply: &mut Reply) -> Outcome {
        let analysis = analyze(solver, &record.puzzle)?;
        reply.text(format_args!("{}: {}", analysis.status(), analysis.message));
        if let Some(repair) = analysis.repairs.first() {
            reply.text(format_args!(" Likeliest repair: {}", repair.text));
        }
        if reply.is_json() {
            reply.field("status", analysis.status());
            reply.field("message", analysis.message.as_str());
            describe(&analysis.diagnosis, reply)?;
            reply.field("repairs", Value::from_iter(analysis.repairs.iter().map(repair)));
        }
        Ok(match analysis.diagnosis {
            Diagnosis::Unique { .. } | Diagnosis::Multiple { .. } => Status::Fine,
            Diagnosis::Conflict { .. } | Diagnosis::Unsolvable { .. } => Status::NoSolution,
        })
    }
}

fn describe(diagnosis: &Diagnosis, reply: &mut Reply) -> Result<(), Box<dyn std::error::Error>> {
    match diagnosis {
        Diagnosis::Unique { solution } => reply.digits("solution", solution)?,
        Diagnosis::Multiple { solution, other, undecided, add_clues } => {
            let clues = add_clues.iter().map(|&(cell, digit)| placement(cell, Some(digit)));
            reply.digits("solution", solution)?;
            reply.digits("other", other)?;
            reply.field("undecided", indices(undecided));
            reply.field("addClues", Value::from_iter(clues));
        }
        Diagnosis::Conflict { conflicts } => {
            reply.field("conflicts", Value::from_iter(conflicts.iter().map(conflict)));
        }
        Diagnosis::Unsolvable { core } => reply.field("core", indices(core)),
    }
    Ok(())
}

pub fn indices(cells: &[Cell]) -> Value {
    cells.iter().map(|cell| cell.index()).collect()
}

pub fn placement(cell: Cell, digit: Option<Digit>) -> Value {
    json!({ "cell": cell.index(), "digit": digit.map_or(0, Digit::get) })
}

fn conflict(Conflict { cells, rule, index, .. }: &Conflict) -> Value {
    let mut conflict = json!({ "cells": indices(cells), "rule": rule });
    if let Some(index) = index {
        conflict["index"] = json!(index);
    }
    conflict
}

fn repair(repair: &Repair) -> Value {
    let edits: Value = repair.edits.iter().map(|&(cell, digit)| placement(cell, digit)).collect();
    json!({ "kind": repair.kind.name(), "edits": edits, "text": repair.text })
}
