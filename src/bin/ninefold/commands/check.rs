//! `ninefold check`.

use clap::Args;
use ninefold::format::Record;
use ninefold::{Diagnosis, Solver, analyze, report};

use crate::appetite::Appetite;
use crate::options::Inputs;
use crate::reply::Reply;
use crate::status::Status;
use crate::task::{Outcome, Task};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    inputs: Inputs,
}

impl Task for Check {
    const APPETITE: Appetite = Appetite::DIAGNOSIS;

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
        reply.fields(report::analysis(&analysis, &reply.grid_writer()));
        if let Diagnosis::Unique { .. } = analysis.diagnosis {
            reply.field("repairs", [(); 0]);
        }
        Ok(match analysis.diagnosis {
            Diagnosis::Unique { .. } | Diagnosis::Multiple { .. } => Status::Fine,
            Diagnosis::Conflict { .. } | Diagnosis::Unsolvable { .. } => Status::NoSolution,
        })
    }
}
