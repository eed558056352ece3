//! New puzzles of a chosen difficulty.
//!
//! ```
//! use ninefold::Solver;
//! use ninefold::generate::{Request, generate};
//! use ninefold::logic::Level;
//!
//! let made = generate(&mut Solver::new(), &Request::new(7).level(Level::Hard))?;
//! assert_eq!(made.rating.level(), Level::Hard);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod digger;
mod random;
mod request;
mod search;

pub use request::{GenerateError, Request};
pub use search::{Generated, generate};
