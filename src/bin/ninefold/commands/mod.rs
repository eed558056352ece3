//! The commands. One that reads puzzles is a [`Task`]; any other feeds the pipeline by itself.

mod check;
mod convert;
mod count;
mod explain;
mod generate;
mod rate;
mod solve;

use std::error::Error;

use clap::Subcommand;
use ninefold::Solver;
use ninefold::format::{Record, Style};

use crate::arguments::{Inputs, Settings};
use crate::files;
use crate::reply::{Reply, Status};
pub use solve::Solve;

/// What a command does with each puzzle.
pub trait Task: Send + Sync + 'static {
    fn inputs(&self) -> &Inputs;

    /// The style of the grid that it prints for a puzzle, if it prints one.
    fn style(&self, _asked: Option<Style>, _found: Style) -> Option<Style> {
        None
    }

    /// Whether its result depends on the rules.
    fn needs_rules(&self) -> bool {
        true
    }

    /// Writes one result. After an error, the puzzle counts as invalid.
    fn answer(&self, record: &Record, solver: &mut Solver, reply: &mut Reply) -> Outcome;
}

pub type Outcome = Result<Status, Box<dyn Error>>;

fn no_solution(reply: &mut Reply) -> Outcome {
    reply.text("no solution");
    reply.field("status", "no solution");
    Ok(Status::NoSolution)
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the first solution of each puzzle, in the layout that it came in (the default)
    Solve(Solve),
    /// Print how many solutions each puzzle has
    Count(count::Count),
    /// Say whether each puzzle has one solution, and if not, why not
    Check(check::Check),
    /// Print the steps by which a person would solve each puzzle
    Explain(explain::Explain),
    /// Print each puzzle's rating, level and hardest technique
    Rate(rate::Rate),
    /// Make new puzzles
    Generate(generate::Generate),
    /// Print each puzzle in the style of --format, by default on one line
    Convert(convert::Convert),
}

impl Command {
    pub fn run(self, settings: Settings) -> Status {
        match self {
            Self::Solve(task) => files::run(task, settings),
            Self::Count(task) => files::run(task, settings),
            Self::Check(task) => files::run(task, settings),
            Self::Explain(task) => files::run(task, settings),
            Self::Rate(task) => files::run(task, settings),
            Self::Generate(command) => command.run(settings),
            Self::Convert(task) => files::run(task, settings),
        }
    }
}
