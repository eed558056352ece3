//! Runs a task on each puzzle of some files.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use ninefold::Solver;
use ninefold::format::{self, Options, Style};
use ninefold::report::ErrorReport;

use crate::options::{Inputs, Settings};
use crate::packed::Packed;
use crate::pipeline::{self, Feed, Output};
use crate::progress::Extent;
use crate::reply::{Reply, Status};
use crate::task::Task;

const READ_BYTES: usize = 1 << 18;

/// `file` counts the files of the command from 0.
enum Job {
    Puzzle { entry: Packed, file: usize, place: Place },
    Unreadable { error: io::Error, file: usize },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    First,
    FirstOfFile,
    Later,
}

pub fn run(task: impl Task, settings: Settings) -> Status {
    let inputs = task.inputs().clone();
    if !inputs.agree() {
        return pipeline::fail(format_args!("--alphabet needs as many symbols as --size says"));
    }
    let names: Vec<String> = inputs.files.iter().map(|path| name(path)).collect();
    let extent = extent(&inputs.files);
    if matches!(extent, Extent::Typed) {
        let hint = "ninefold: type or paste puzzles, and end with Ctrl-D; --help says more";
        let _ = writeln!(io::stderr(), "{hint}");
    }
    let work = move |job: &Job, solver: &mut Solver, output: &mut Output| match job {
        Job::Unreadable { error, file } => {
            output.complain(format_args!("{}: {error}", names[*file]))
        }
        Job::Puzzle { entry, file, place } => {
            let file = Named { name: &names[*file], among_others: names.len() > 1 };
            let style = style(&task, settings, entry);
            let is_apart = match place {
                Place::Later => entry.after_gap || style != entry.style,
                place => *place == Place::FirstOfFile,
            };
            if is_apart && !style.is_one_line() && !settings.json {
                output.results.push('\n');
            }
            answer(&task, entry, file, (settings.json, style), solver, output);
        }
    };
    pipeline::run(settings, extent, move |feed| read_all(&inputs, feed), work)
}

struct Named<'a> {
    name: &'a str,
    among_others: bool,
}

fn style(task: &impl Task, settings: Settings, entry: &Packed) -> Style {
    if settings.json {
        return settings.format.unwrap_or(Style::Line);
    }
    task.style(settings.format, entry.style).unwrap_or(Style::Line)
}

fn answer(
    task: &impl Task,
    entry: &Packed,
    file: Named,
    (json, style): (bool, Style),
    solver: &mut Solver,
    output: &mut Output,
) {
    let mut reply = Reply::new(&mut output.results, json, style);
    if file.among_others {
        reply.field("file", file.name);
    }
    reply.field("line", entry.line);
    let outcome = entry.with_record(|record| match record {
        Ok(record) if record.lacks_rules && task.needs_rules() => {
            Err(ErrorReport::lacking_rules(record.puzzle.size()))
        }
        Ok(record) => {
            if let Some(title) = &record.title {
                reply.field("title", title.as_str());
            }
            task.answer(record, solver, &mut reply)
        }
        Err(error) => Err(error.into()),
    });
    let outcome = outcome.map_err(|error| {
        (error.code, format!("line {}: {}", error.line.unwrap_or(entry.line), error.cause))
    });
    if let Err((code, message)) = &outcome {
        reply.invalid(code, message);
    }
    reply.finish();
    match outcome {
        Ok(status) => output.status = output.status.max(status),
        Err((_, message)) => output.complain(format_args!("{}: {message}", file.name)),
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

/// The length of a regular file, also behind `< file` where the system names standard input.
fn length(path: &Path) -> Option<u64> {
    let path = if is_standard_input(path) { Path::new("/dev/stdin") } else { path };
    path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len())
}

fn extent(files: &[PathBuf]) -> Extent {
    if files.iter().any(|path| is_standard_input(path)) && io::stdin().is_terminal() {
        return Extent::Typed;
    }
    files
        .iter()
        .map(|path| length(path))
        .sum::<Option<u64>>()
        .map_or(Extent::Unknown, Extent::Known)
}

fn read_all(inputs: &Inputs, feed: &mut Feed<Job>) {
    let mut place = Place::First;
    let mut piece = vec![0; READ_BYTES];
    for (file, path) in inputs.files.iter().enumerate() {
        if place == Place::Later {
            place = Place::FirstOfFile;
        }
        let mut job =
            |entry| Job::Puzzle { entry, file, place: std::mem::replace(&mut place, Place::Later) };
        if let Err(error) = read_file(path, inputs.options(), &mut piece, feed, &mut job) {
            feed.push(Job::Unreadable { error, file });
        }
    }
}

fn read_file(
    path: &Path,
    mut options: Options,
    piece: &mut [u8],
    feed: &mut Feed<Job>,
    job: &mut impl FnMut(Packed) -> Job,
) -> io::Result<()> {
    let mut file: Box<dyn Read> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    options.interactive = length(path).is_none();
    let feed = RefCell::new(feed);
    let mut outcome = Ok(());
    let mut source = |buffer: &mut Vec<u8>| {
        let mut feed = feed.borrow_mut();
        feed.flush();
        match file.read(piece) {
            Ok(count) => {
                feed.share += count as u64;
                buffer.extend_from_slice(&piece[..count]);
                count > 0
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => true,
            Err(error) => {
                outcome = Err(error);
                false
            }
        }
    };
    let job = RefCell::new(job);
    let push = |entry| {
        feed.borrow_mut().push(job.borrow_mut()(entry));
        ControlFlow::Continue(())
    };
    let mut listed = |givens, line| push(Packed::listed(givens, line));
    format::read_listed(
        &mut source,
        &options,
        &mut |entry| push(Packed::new(entry)),
        Some(&mut listed),
    );
    outcome
}
