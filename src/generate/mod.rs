//! New puzzles of a chosen size, kind and difficulty.
//!
//! ```
//! use ninefold::Solver;
//! use ninefold::generate::{Request, generate};
//! use ninefold::logic::Level;
//!
//! let made = generate(&mut Solver::new(), &Request::new(7).level(Level::Hard))?;
//! assert_eq!(made.rating.map(|rating| rating.level()), Some(Level::Hard));
//!
//! let killer = generate(&mut Solver::new(), &Request::new(7).fresh_cages(true))?;
//! assert!(killer.puzzle.rules().settings().get("cages").is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
mod digger;
mod error;
mod filling;
mod jigsaw;
mod killer;
mod pieces;
mod random;
mod request;
mod search;

pub use error::GenerateError;
pub use request::Request;
pub use search::{Generated, generate};
