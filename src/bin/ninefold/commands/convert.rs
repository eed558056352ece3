//! `ninefold convert`.

use clap::Args;
use ninefold::Solver;
use ninefold::format::{Record, Style};

use crate::options::Inputs;
use crate::reply::Reply;
use crate::status::Status;
use crate::task::{Outcome, Task};

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,
}

impl Task for Convert {
    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn style(&self, asked: Option<Style>, _found: Style) -> Option<Style> {
        asked.or(Some(Style::Line))
    }

    fn needs_rules(&self) -> bool {
        false
    }

    fn answer(&self, record: &Record, _: &mut Solver, reply: &mut Reply) -> Outcome {
        if !reply.is_json() {
            reply.puzzle(record)?;
            return Ok(Status::Fine);
        }
        reply.digits("grid", record.puzzle.givens())?;
        if let Some(rules) = record.rules() {
            reply.field("rules", rules.settings());
        }
        if let Some(entries) = &record.entries {
            reply.digits("entries", entries)?;
        }
        if record.has_candidates() {
            let bits: Vec<u32> =
                record.puzzle.size().cells().map(|cell| record.candidate_bits(cell)).collect();
            reply.field("candidates", bits);
        }
        Ok(Status::Fine)
    }
}
