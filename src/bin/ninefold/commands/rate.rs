//! `ninefold rate`.

use clap::Args;
use ninefold::format::Record;
use ninefold::logic::{LogicError, rate};
use ninefold::{Puzzle, Solver, report};

use crate::appetite::Appetite;
use crate::options::Inputs;
use crate::reply::Reply;
use crate::status::Status;
use crate::task::{Outcome, Task, no_solution};

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    inputs: Inputs,
}

impl Task for Rate {
    const APPETITE: Appetite = Appetite::LOGIC;

    fn inputs(&self) -> &Inputs {
        &self.inputs
    }

    fn answer(&self, record: &Record, solver: &mut Solver, reply: &mut Reply) -> Outcome {
        // Candidates are a player's marks, which do not count.
        let givens = Puzzle::new(*record.puzzle.givens(), record.puzzle.rules().clone());
        let rating = match rate(solver, &givens) {
            Err(LogicError::NoSolution) => return no_solution(reply),
            rating => rating?,
        };
        reply.text(format_args!("{rating} {} {}", rating.level().name(), rating.technique.id()));
        reply.fields(report::rating(rating));
        Ok(Status::Fine)
    }
}
