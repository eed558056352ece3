//! Chooses the search that suits a request.

use super::search::{Generated, Search};
use super::with_clues::with_clues;
use super::{GenerateError, Request};
use crate::solve::Solver;

/// For a request that has passed its check, and names no technique.
pub fn make_puzzle(solver: &mut Solver, request: &Request) -> Result<Generated, GenerateError> {
    let mut search = Search::new(solver, request);
    if request.has_clues() { with_clues(&mut search) } else { search.with_givens() }
}
