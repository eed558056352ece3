//! How a search ends early.

use crate::limits::Timeout;

/// Why a technique stops looking early.
pub enum Stop {
    Satisfied,
    Timeout(Timeout),
}

pub type Flow = Result<(), Stop>;
