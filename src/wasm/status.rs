//! Limits and outcomes as plain numbers, which is all that the core's module can pass.

use std::time::Duration;

use crate::{Limits, Timeout};

/// Infinity is no limit.
pub fn limits(timeout_ms: f64, max_work: f64) -> Limits {
    let timeout = Duration::try_from_secs_f64(timeout_ms / 1e3).ok();
    Limits { timeout, max_work: Some(max_work as u64) }
}

/// Calls return a count or a flag from 0 up, or one of these. `js/runtime/search.ts` has their twins.
#[derive(Clone, Copy)]
pub enum Failure {
    BadCell = -1,
    OutOfTime = -2,
    OutOfWork = -3,
}

impl From<Timeout> for Failure {
    fn from(timeout: Timeout) -> Self {
        match timeout {
            Timeout::Time => Self::OutOfTime,
            Timeout::Work => Self::OutOfWork,
        }
    }
}

pub fn status(result: Result<impl Into<i32>, Failure>) -> i32 {
    result.map_or_else(|failure| failure as i32, Into::into)
}

pub fn count_status(count: Result<u64, Failure>) -> f64 {
    count.map_or_else(|failure| f64::from(failure as i32), |count| count as f64)
}
