//! Turns the files of a command into jobs.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use ninefold::format::{self, Options, Record};
use ninefold::{Rules, Size};

use crate::appetite::Appetite;
use crate::options::Inputs;
use crate::packed::Packed;
use crate::picture;
use crate::pipeline::{Extent, Feed, Weight};
use crate::source::Origin;
use crate::status::Failure;
use crate::workbook::{self, SIGNATURE_BYTES};

const READ_BYTES: usize = 1 << 18;
/// A record, and room for its entries and candidates or for the words of an error.
const RECORD_BYTES: usize = 6 * size_of::<Record>();

/// `file` counts the files of the command from 0.
pub enum Job {
    Puzzle {
        entry: Packed,
        file: usize,
        place: Place,
        origin: Option<Box<Origin>>,
    },
    /// A picture, a workbook or a part of one that gives no puzzle.
    Refused {
        failure: Failure,
        file: usize,
        origin: Option<Box<Origin>>,
    },
    Unreadable {
        error: io::Error,
        file: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    First,
    FirstOfFile,
    Later,
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { path.display().to_string() }
}

/// The length of a regular file, also behind `< file` where the system names standard input.
fn length(path: &Path) -> Option<u64> {
    let path = if is_standard_input(path) { Path::new("/dev/stdin") } else { path };
    path.metadata().ok().filter(|it| it.is_file()).map(|it| it.len())
}

pub fn extent(files: &[PathBuf]) -> Extent {
    if files.iter().any(|path| is_standard_input(path)) && io::stdin().is_terminal() {
        return Extent::Typed;
    }
    files
        .iter()
        .map(|path| length(path))
        .sum::<Option<u64>>()
        .map_or(Extent::Unknown, Extent::Known)
}

pub fn read_all(inputs: &Inputs, appetite: Appetite, feed: &mut Feed<Job>) {
    let classic = appetite.weight(&Rules::plain(Size::CLASSIC));
    let mut jobs = Jobs { feed, appetite, classic, file: 0, place: Place::First };
    let mut piece = vec![0; READ_BYTES];
    for (file, path) in inputs.files.iter().enumerate() {
        jobs.file = file;
        if jobs.place == Place::Later {
            jobs.place = Place::FirstOfFile;
        }
        if let Err(error) = read_file(path, inputs.options(), &mut piece, &mut jobs) {
            jobs.feed.push(Job::Unreadable { error, file }, classic);
        }
    }
}

/// Gives each entry its place and its weight.
struct Jobs<'a> {
    feed: &'a mut Feed<Job>,
    appetite: Appetite,
    /// The weight of a bare 9 × 9 grid, which is worked out once.
    classic: Weight,
    file: usize,
    place: Place,
}

impl Jobs<'_> {
    #[inline]
    fn push(&mut self, entry: Packed, origin: Option<Box<Origin>>) -> ControlFlow<()> {
        let (mut weight, held) = match entry.boxed() {
            None => (self.classic, 0),
            Some(Err(error)) => (Weight::default(), RECORD_BYTES + error.cause.len()),
            Some(Ok(Record { puzzle, title, .. })) => {
                // The result may repeat the title.
                let titles = 2 * title.as_ref().map_or(0, String::capacity);
                (self.appetite.weight(puzzle.rules()), RECORD_BYTES + titles)
            }
        };
        weight.waiting += size_of::<Job>() + held;
        let place = std::mem::replace(&mut self.place, Place::Later);
        self.feed.push(Job::Puzzle { entry, file: self.file, place, origin }, weight);
        ControlFlow::Continue(())
    }

    fn refuse(&mut self, failure: Failure, origin: Option<Box<Origin>>) {
        self.place = Place::Later;
        let weight = Weight { waiting: RECORD_BYTES + failure.cause.len(), working: 0 };
        self.feed.push(Job::Refused { failure, file: self.file, origin }, weight);
    }
}

fn read_file(
    path: &Path,
    mut options: Options,
    piece: &mut [u8],
    jobs: &mut Jobs,
) -> io::Result<()> {
    let mut file: Box<dyn Read> =
        if is_standard_input(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    jobs.feed.flush();
    let mut start = Vec::new();
    file.by_ref().take(SIGNATURE_BYTES as u64).read_to_end(&mut start)?;
    let mut has_ended = start.len() < SIGNATURE_BYTES;
    if start == picture::CONTAINER {
        let more = picture::SIGNATURE_BYTES - SIGNATURE_BYTES;
        has_ended = file.by_ref().take(more as u64).read_to_end(&mut start)? < more;
    }
    // A terminal that has been ended once would wait for more if it were asked again.
    let whole = start.chain(if has_ended { Box::new(io::empty()) } else { file });
    if workbook::is_workbook(&start) {
        read_workbook(whole, &options, jobs);
    } else if picture::is_picture(&start) {
        read_picture(whole, &options, jobs);
    } else {
        options.interactive = length(path).is_none();
        return read_text(whole, &options, piece, jobs);
    }
    jobs.feed.share += length(path).unwrap_or(0);
    Ok(())
}

fn read_picture(file: impl Read, options: &Options, jobs: &mut Jobs) {
    match jobs.feed.alone(|| picture::read(file, options)) {
        Ok((record, doubts)) => {
            _ = jobs.push(Packed::pictured(record), Some(Origin::Picture(doubts).into()));
        }
        Err(failure) => jobs.refuse(failure, None),
    }
}

fn read_workbook(file: impl Read, options: &Options, jobs: &mut Jobs) {
    match jobs.feed.alone(|| workbook::transcribe(file, options)) {
        Ok(transcript) => transcript.read(options, |entry, row| match entry {
            Ok(entry) => _ = jobs.push(Packed::new(entry), Some(Origin::Workbook(row).into())),
            Err(failure) => jobs.refuse(failure, Some(Origin::Workbook(row).into())),
        }),
        Err(failure) => jobs.refuse(failure, None),
    }
}

fn read_text(
    mut file: impl Read,
    options: &Options,
    piece: &mut [u8],
    jobs: &mut Jobs,
) -> io::Result<()> {
    let jobs = RefCell::new(jobs);
    let mut outcome = Ok(());
    let mut source = |buffer: &mut Vec<u8>| {
        let feed = &mut jobs.borrow_mut().feed;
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
    format::read_listed(
        &mut source,
        options,
        &mut |entry| jobs.borrow_mut().push(Packed::new(entry), None),
        Some(&mut |givens, line| jobs.borrow_mut().push(Packed::listed(givens, line), None)),
    );
    outcome
}
