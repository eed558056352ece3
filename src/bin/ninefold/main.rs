//! The `ninefold` command.

mod input;

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use ninefold::Solver;
use ninefold::format::Entry;

use input::Source;

/// Solves Sudoku puzzles, and prints each solution in the layout that its puzzle came in.
///
/// A puzzle is one line of 81 characters, or nine lines of nine digits separated by spaces.
/// 0 or '.' is a blank.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 2 for bad input, else 1 if a puzzle had no solution, else 0.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    inputs: Inputs,
}

#[derive(Subcommand)]
enum Command {
    /// Print the first solution of each puzzle (the default)
    Solve(Inputs),
}

#[derive(Args)]
struct Inputs {
    /// Files of puzzles; '-' is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
}

/// The worst thing met so far, as an exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Solved = 0,
    NoSolution = 1,
    BadInput = 2,
}

struct Run<W> {
    solver: Solver,
    out: W,
    started: bool,
    status: Status,
}

impl<W: Write> Run<W> {
    fn solve_all(&mut self, files: &[PathBuf]) -> io::Result<()> {
        let interactive = io::stdin().is_terminal();
        for path in files {
            let source = Source::new(path);
            for entry in source.entries() {
                match entry {
                    Ok(entry) => self.answer(&source, entry)?,
                    Err(error) => self.complain(&source, &error),
                }
                if interactive {
                    self.out.flush()?;
                }
            }
        }
        self.out.flush()
    }

    fn answer(&mut self, source: &Source, entry: Entry) -> io::Result<()> {
        if std::mem::replace(&mut self.started, true) && entry.after_gap {
            writeln!(self.out)?;
        }
        match entry.grid.map(|grid| self.solver.solve(&grid.into())) {
            Ok(Ok(Some(solution))) => writeln!(self.out, "{}", entry.style.write(&solution)),
            Ok(Ok(None)) => {
                self.status = self.status.max(Status::NoSolution);
                writeln!(self.out, "no solution")
            }
            Ok(Err(timeout)) => Err(io::Error::other(timeout)),
            Err(error) => {
                self.complain(source, &error);
                writeln!(self.out, "invalid")
            }
        }
    }

    fn complain(&mut self, source: &Source, error: &dyn std::error::Error) {
        eprintln!("ninefold: {source}: {error}");
        self.status = Status::BadInput;
    }
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let Command::Solve(inputs) = cli.command.unwrap_or(Command::Solve(cli.inputs));
    let out = BufWriter::new(io::stdout().lock());
    let mut run = Run { solver: Solver::new(), out, started: false, status: Status::Solved };
    if let Err(error) = run.solve_all(&inputs.files)
        && error.kind() != ErrorKind::BrokenPipe
    {
        eprintln!("ninefold: cannot write the results: {error}");
        run.status = Status::BadInput;
    }
    ExitCode::from(run.status as u8)
}
