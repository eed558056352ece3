//! Limits on work and time, and the meter that enforces them.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use crate::message::{Message, message};

/// How far a [`Solver`](crate::Solver) may go. The default is no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Elapsed time.
    pub timeout: Option<Duration>,
    /// Search steps. Unlike time, they are the same on every run and every backend.
    pub max_work: Option<u64>,
}

/// The limit that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timeout {
    /// [`Limits::timeout`].
    Time,
    /// [`Limits::max_work`].
    Work,
}

impl Timeout {
    pub(crate) fn words(self) -> Message {
        match self {
            Self::Time => message!("out-of-time"),
            Self::Work => message!("out-of-steps"),
        }
    }
}

impl fmt::Display for Timeout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words().fmt(f)
    }
}

impl Error for Timeout {}

/// Reading the clock costs as much as a step, so it is read only this often.
const STEPS_PER_CLOCK_READING: u64 = 256;

/// Counts steps against [`Limits`].
pub struct Meter {
    work: u64,
    max_work: u64,
    deadline_ms: Option<f64>,
    /// No limit needs checking until `work` passes this.
    checkpoint: u64,
}

impl Meter {
    pub fn start(limits: Limits) -> Self {
        Self {
            work: 0,
            max_work: limits.max_work.unwrap_or(u64::MAX),
            deadline_ms: limits.timeout.map(|timeout| now_ms() + timeout.as_secs_f64() * 1e3),
            checkpoint: 0,
        }
    }

    pub const fn work(&self) -> u64 {
        self.work
    }

    /// Lowers the limit on work to so many steps from now, and returns what `restore` needs.
    pub fn tighten(&mut self, steps: u64) -> u64 {
        let before = self.max_work;
        (self.max_work, self.checkpoint) = (before.min(self.work.saturating_add(steps)), 0);
        before
    }

    /// Undoes `tighten`, and checks the limits that hold again.
    pub fn restore(&mut self, max_work: u64) -> Result<(), Timeout> {
        self.max_work = max_work;
        self.check()
    }

    #[inline]
    pub fn charge(&mut self, steps: u64) -> Result<(), Timeout> {
        self.work += steps;
        if self.work > self.checkpoint { self.check() } else { Ok(()) }
    }

    /// Reads the clock and counts no step, for long work whose steps are charged when it ends.
    pub fn check_time(&self) -> Result<(), Timeout> {
        let is_late = self.deadline_ms.is_some_and(|deadline| now_ms() >= deadline);
        if is_late { Err(Timeout::Time) } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Timeout> {
        if self.work > self.max_work {
            return Err(Timeout::Work);
        }
        self.check_time()?;
        self.checkpoint = match self.deadline_ms {
            Some(_) => self.max_work.min(self.work + STEPS_PER_CLOCK_READING),
            None => self.max_work,
        };
        Ok(())
    }
}

// `Instant` panics where wasm has no operating system.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn now_ms() -> f64;
}

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
fn now_ms() -> f64 {
    use std::sync::LazyLock;
    use std::time::Instant;

    static EPOCH: LazyLock<Instant> = LazyLock::new(Instant::now);
    EPOCH.elapsed().as_secs_f64() * 1e3
}
