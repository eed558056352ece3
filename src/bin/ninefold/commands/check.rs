//! `ninefold check`.

use clap::Args;
use ninefold::format::Record;
use ninefold::{Diagnosis, Partial, Solver, analyze, report};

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
        let mut advise = |noun: &str, repair: Option<&str>, field| match (
            repair,
            analysis.partial.contains(&field),
        ) {
            (Some(text), false) => reply.text(format_args!(" Likeliest {noun}: {text}")),
            (Some(text), true) => {
                reply.text(format_args!(" One {noun} (the search stopped early): {text}"))
            }
            (None, true) => reply.text(format_args!(" The search for a {noun} stopped early.")),
            (None, false) => {}
        };
        advise("repair", analysis.repairs.first().map(|it| &it.text[..]), Partial::Repairs);
        let sum = analysis.sum_repairs.first().map(|it| &it.text[..]);
        advise("repair of a sum", sum, Partial::SumRepairs);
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
