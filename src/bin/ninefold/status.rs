//! How a run went.

use std::process::ExitCode;

use ninefold::report::ErrorReport;

/// From the best to the worst. A run ends with the worst that it has met.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine,
    NoSolution,
    OutOfTime,
    BadInput,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(match status {
            Status::Fine => 0,
            Status::NoSolution => 1,
            Status::BadInput => 2,
            Status::OutOfTime => 3,
        })
    }
}

/// Why a puzzle has no result.
#[derive(Clone)]
pub struct Failure {
    pub status: Status,
    /// A code of the package's errors.
    pub code: &'static str,
    /// It starts in lower case.
    pub cause: String,
}

impl Failure {
    pub fn bad_input(code: &'static str, cause: impl Into<String>) -> Self {
        Self { status: Status::BadInput, code, cause: cause.into() }
    }
}

impl From<ErrorReport> for Failure {
    fn from(error: ErrorReport) -> Self {
        let status = if error.limit.is_some() { Status::OutOfTime } else { Status::BadInput };
        Self { status, code: error.code, cause: error.cause.english() }
    }
}
