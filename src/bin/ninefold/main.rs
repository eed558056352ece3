//! The `ninefold` command.

mod arguments;
mod commands;
mod files;
mod options;
mod packed;
mod pipeline;
mod progress;
mod reply;
mod task;

use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use arguments::Arguments;

fn main() -> ExitCode {
    let Arguments { command, default, settings } = Arguments::parse();
    if command.is_some() && !default.inputs.is_default() {
        let message = "files, --from, --size and --alphabet go after the command";
        Arguments::command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let status = command.unwrap_or(commands::Command::Solve(default)).run(settings);
    ExitCode::from(status as u8)
}
