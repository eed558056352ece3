//! `ninefold explain`.

use clap::Args;
use ninefold::Solver;
use ninefold::format::{Record, Style};
use ninefold::logic::{Link, LogicError, Placement, Position, Step, explain};
use serde_json::{Value, json};

use super::check::{indices, placement};
use crate::options::Inputs;
use crate::reply::{Reply, Status};
use crate::task::{Outcome, Task, no_solution};

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    inputs: Inputs,
}

impl Task for Explain {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    /// A result has many lines, so results stand apart as drawn grids do.
    fn style(&self, _asked: Option<Style>, _found: Style) -> Option<Style> {
        Some(Style::Grid)
    }

    fn answer(&self, record: &Record, solver: &mut Solver, reply: &mut Reply) -> Outcome {
        let steps = match explain(solver, &position(record)) {
            Err(LogicError::NoSolution) => return no_solution(reply),
            steps => steps?,
        };
        if reply.is_json() {
            reply.field("steps", Value::from_iter(steps.iter().map(step)));
        }
        for (index, Step { technique, text, .. }) in steps.iter().enumerate() {
            let start = if index == 0 { "" } else { "\n" };
            reply.text(format_args!("{start}{}. {}: {text}", index + 1, technique.name()));
        }
        if steps.is_empty() {
            reply.text("The grid is full.");
        }
        Ok(Status::Fine)
    }
}

fn position(record: &Record) -> Position {
    let start = Position::from(&record.puzzle);
    Position { entries: record.entries.as_deref().copied().unwrap_or(start.entries), ..start }
}

fn placements(list: &[Placement]) -> Value {
    list.iter().map(|it| placement(it.cell, Some(it.digit))).collect()
}

fn step(step: &Step) -> Value {
    let houses =
        step.houses.iter().map(|it| json!({ "kind": it.kind().name(), "index": it.index() }));
    let links = step.links.iter().map(|Link { from, to, strong }| {
        json!({ "from": placements(from), "to": placements(to), "strong": strong })
    });
    json!({
        "technique": step.technique.id(),
        "name": step.technique.name(),
        "text": step.text,
        "rating": f64::from(step.tenths) / 10.0,
        "place": placements(&step.place),
        "eliminate": placements(&step.eliminate),
        "cells": indices(&step.cells),
        "houses": Value::from_iter(houses),
        "links": Value::from_iter(links),
    })
}
