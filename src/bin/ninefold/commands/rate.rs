//! `ninefold rate`.

use clap::Args;
use ninefold::format::Record;
use ninefold::logic::{LogicError, Rating, rate};
use ninefold::{Puzzle, Solver};

use crate::options::Inputs;
use crate::reply::{Reply, Status};
use crate::task::{Outcome, Task, no_solution};

#[derive(Args)]
pub struct Rate {
    #[command(flatten)]
    inputs: Inputs,
}

impl Task for Rate {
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
        rating_fields(rating, reply);
        Ok(Status::Fine)
    }
}

pub fn rating_fields(rating: Rating, reply: &mut Reply) {
    reply.field("rating", f64::from(rating.tenths) / 10.0);
    reply.field("level", rating.level().name());
    reply.field("technique", rating.technique.id());
}
