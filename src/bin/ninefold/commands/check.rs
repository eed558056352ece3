//! `ninefold check`.

use clap::Args;
use ninefold::format::Record;
use ninefold::{Cell, Diagnosis, Digit, FaultyRule, Repair, Solver, SumRepair, analyze};
use serde_json::{Value, json};

use crate::options::Inputs;
use crate::reply::{Reply, Status};
use crate::task::{Outcome, Task};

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
        if let Some(repair) = analysis.sum_repairs.first() {
            reply.text(format_args!(" Likeliest repair of a sum: {}", repair.text));
        }
        if reply.is_json() {
            reply.field("status", analysis.status());
            reply.field("message", analysis.message.as_str());
            describe(&analysis.diagnosis, reply)?;
            reply.field("repairs", Value::from_iter(analysis.repairs.iter().map(repair)));
            if !analysis.faulty_rules.is_empty() {
                let rules = analysis.faulty_rules.iter().map(faulty_rule);
                reply.field("faultyRules", Value::from_iter(rules));
                reply.field("sumRepairs", Value::from_iter(analysis.sum_repairs.iter().map(sum)));
            }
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
            let conflicts = conflicts.iter().map(|it| rule(it.rule, it.index, &it.cells));
            reply.field("conflicts", Value::from_iter(conflicts));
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

fn rule(name: &str, index: Option<usize>, cells: &[Cell]) -> Value {
    let mut rule = json!({ "cells": indices(cells), "rule": name });
    if let Some(index) = index {
        rule["index"] = json!(index);
    }
    rule
}

fn faulty_rule(faulty: &FaultyRule) -> Value {
    let mut described = rule(faulty.rule, faulty.index, &faulty.cells);
    described["text"] = json!(faulty.text);
    described
}

fn sum(SumRepair { index, sum, text, .. }: &SumRepair) -> Value {
    json!({ "index": index, "sum": sum, "text": text })
}

fn repair(repair: &Repair) -> Value {
    let edits: Value = repair.edits.iter().map(|&(cell, digit)| placement(cell, digit)).collect();
    json!({ "kind": repair.kind.name(), "edits": edits, "text": repair.text })
}
