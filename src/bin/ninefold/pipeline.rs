//! Spreads jobs over the cores and prints their results in order, in bounded memory.
//!
//! One thread makes the jobs and cuts them into parcels. For each parcel it queues a place in the
//! output, which a worker fills. The queue is short, so the maker waits when the output falls behind.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::num::NonZero;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use ninefold::Solver;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::options::Settings;
use crate::progress::{Extent, Progress};
use crate::reply::Status;

/// Jobs are sent off once there are this many.
const BATCH: usize = 4096;
/// A batch is cut this fine, so that a few slow jobs are still shared out.
const PARCELS_PER_THREAD: usize = 4;

/// What a parcel of jobs gives.
#[derive(Default)]
pub struct Output {
    pub results: String,
    messages: String,
    pub status: Status,
}

impl Output {
    pub fn complain(&mut self, message: impl std::fmt::Display) {
        self.messages += &format!("ninefold: {message}\n");
        self.status = Status::BadInput;
    }
}

type Work<Job> = dyn Fn(&Job, &mut Solver, &mut Output) + Send + Sync;

struct Place {
    output: Receiver<Output>,
    jobs: usize,
    share: u64,
}

/// Where the maker puts its jobs.
pub struct Feed<Job> {
    pool: ThreadPool,
    work: Arc<Work<Job>>,
    places: SyncSender<Place>,
    jobs: Vec<Job>,
    /// The part of the [`Extent`] that the waiting jobs stand for.
    pub share: u64,
}

impl<Job: Send + Sync + 'static> Feed<Job> {
    pub fn push(&mut self, job: Job) {
        self.jobs.push(job);
        if self.jobs.len() == BATCH {
            self.flush();
        }
    }

    /// Sends off the waiting jobs. Call it before anything that may block.
    pub fn flush(&mut self) {
        let count = self.jobs.len();
        if count == 0 {
            return;
        }
        let batch = Arc::new(std::mem::replace(&mut self.jobs, Vec::with_capacity(count)));
        let size = count.div_ceil(self.pool.current_num_threads() * PARCELS_PER_THREAD);
        for start in (0..count).step_by(size) {
            let parcel = start..count.min(start + size);
            let share = self.share * parcel.len() as u64 / (count - start) as u64;
            self.share -= share;
            let (done, output) = sync_channel(1);
            if self.places.send(Place { output, jobs: parcel.len(), share }).is_err() {
                return;
            }
            let (batch, work) = (Arc::clone(&batch), Arc::clone(&self.work));
            self.pool.spawn_fifo(move || {
                let (mut solver, mut output) = (Solver::new(), Output::default());
                batch[parcel].iter().for_each(|job| work(job, &mut solver, &mut output));
                // Nobody waits for it once the output is closed.
                let _ = done.send(output);
            });
        }
    }
}

pub fn run<Job: Send + Sync + 'static>(
    settings: Settings,
    extent: Extent,
    make: impl FnOnce(&mut Feed<Job>) + Send + 'static,
    work: impl Fn(&Job, &mut Solver, &mut Output) + Send + Sync + 'static,
) -> Status {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = settings.threads.map_or_else(cores, |count| count.get().into());
    let pool = match ThreadPoolBuilder::new().num_threads(threads).build() {
        Ok(pool) => pool,
        Err(error) => return fail(format_args!("cannot start {threads} threads: {error}")),
    };
    let (places, queue) = sync_channel(2 * threads * PARCELS_PER_THREAD);
    let mut feed = Feed { pool, work: Arc::new(work), places, jobs: Vec::new(), share: 0 };
    let maker = thread::spawn(move || {
        make(&mut feed);
        feed.flush();
    });

    let mut status = Status::Fine;
    match print(&queue, Progress::start(extent), &mut status) {
        Ok(()) if maker.join().is_ok() => status,
        Ok(()) => Status::BadInput,
        // The maker may be waiting for input that never comes, and ends with the process.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => status,
        Err(error) => fail(format_args!("cannot write the results: {error}")),
    }
}

fn print(queue: &Receiver<Place>, mut progress: Progress, status: &mut Status) -> io::Result<()> {
    let mut out = io::stdout().lock();
    let shares_screen = out.is_terminal();
    for place in queue {
        let output = place.output.recv().map_err(io::Error::other)?;
        *status = output.status.max(*status);
        let mut write = || {
            // Results matter even where messages cannot be written.
            let _ = io::stderr().write_all(output.messages.as_bytes());
            out.write_all(output.results.as_bytes()).and_then(|()| out.flush())
        };
        if shares_screen || !output.messages.is_empty() { progress.aside(write) } else { write() }?;
        progress.advance(place.jobs, place.share);
    }
    Ok(())
}

pub fn fail(message: std::fmt::Arguments) -> Status {
    let _ = writeln!(io::stderr(), "ninefold: {message}");
    Status::BadInput
}
