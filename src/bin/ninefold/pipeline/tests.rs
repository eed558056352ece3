//! Counts what is in memory at once, on many threads and with a printer that lags.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::thread;

use ninefold::Solver;
use rayon::ThreadPoolBuilder;

use super::feed::{BATCH_BYTES, BATCH_JOBS, BUDGET_BYTES};
use super::{Feed, Output, Weight};

const THREADS: usize = 32;
const MEGABYTE: usize = 1 << 20;

/// How many there are of something, and the most that there have been.
#[derive(Default)]
struct Gauge {
    now: AtomicUsize,
    peak: AtomicUsize,
}

impl Gauge {
    fn rise(&self) {
        self.peak.fetch_max(self.now.fetch_add(1, SeqCst) + 1, SeqCst);
    }

    fn fall(&self) {
        self.now.fetch_sub(1, SeqCst);
    }
}

/// The most jobs that were at each stage at once.
#[derive(Default)]
struct Stages {
    made: Gauge,
    running: Gauge,
    answered: Gauge,
}

/// Runs jobs of one weight, each of which prints a line of this length. It checks their order.
fn run(jobs: usize, weight: Weight, length: usize) -> Arc<Stages> {
    let stages = Arc::new(Stages::default());
    let seen = Arc::clone(&stages);
    let work = move |job: &usize, _: &mut Solver, output: &mut Output| {
        seen.running.rise();
        thread::yield_now();
        output.results += &format!("{job:length$}\n");
        seen.answered.rise();
        seen.running.fall();
    };
    let pool = ThreadPoolBuilder::new().num_threads(THREADS).build().unwrap();
    let (mut feed, queue) = Feed::new(pool, Arc::new(work));
    let seen = Arc::clone(&stages);
    thread::spawn(move || {
        for job in 0..jobs {
            seen.made.rise();
            feed.push(job, weight);
        }
        feed.flush();
    });
    let mut printed = 0;
    for place in queue {
        for output in &place.outputs {
            for line in output.results.lines() {
                assert_eq!(line.trim().parse(), Ok(printed));
                printed += 1;
                stages.made.fall();
                stages.answered.fall();
                thread::yield_now();
            }
        }
    }
    assert_eq!(printed, jobs);
    stages
}

#[test]
fn heavy_jobs_are_made_no_faster_than_they_are_printed() {
    let stages = run(1000, Weight { waiting: MEGABYTE, working: 0 }, 1);
    assert!(stages.made.peak.load(SeqCst) * MEGABYTE <= BUDGET_BYTES + BATCH_BYTES);
}

#[test]
fn heavy_searches_take_turns() {
    let stages = run(1000, Weight { waiting: 100, working: BUDGET_BYTES * 2 / 5 }, 1);
    assert!(stages.running.peak.load(SeqCst) <= 2);
}

#[test]
fn a_job_that_outweighs_the_budget_runs_alone() {
    let stages = run(100, Weight { waiting: 100, working: BUDGET_BYTES * 2 }, 1);
    assert_eq!(stages.running.peak.load(SeqCst), 1);
}

#[test]
fn results_that_are_larger_than_expected_do_not_pile_up() {
    let stages = run(BATCH_JOBS, Weight { waiting: 10, working: 0 }, 1000);
    // Each worker has one ready, and the printer has one in hand and the next in its channel.
    assert!(stages.answered.peak.load(SeqCst) <= 2 * THREADS);
}
