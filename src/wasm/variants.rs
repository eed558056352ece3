//! The exports that search the loaded puzzle, whatever its size and rules.

use wasm_bindgen::prelude::wasm_bindgen;

use super::engine::Engine;
use super::status::{Failure, count_status, status};
use crate::{Grid, Solutions, Timeout};

#[wasm_bindgen]
impl Engine {
    pub fn solve_loaded(&mut self, any: bool, out: &mut [u8]) -> i32 {
        let puzzle = &self.puzzle;
        deliver(if any { self.solver.solve_any(puzzle) } else { self.solver.solve(puzzle) }, out)
    }

    pub fn count_loaded(&mut self, limit: f64) -> f64 {
        count_status(self.solver.count(&self.puzzle, limit as u64).map_err(Failure::from))
    }

    /// Replaces a solution by the next in reading order.
    pub fn next_loaded(&mut self, solution: &mut [u8]) -> i32 {
        let Ok(last) = Grid::from_bytes(solution) else { return Failure::BadCell as i32 };
        let mut solutions = Solutions::after(&self.puzzle, &last, &self.solver);
        deliver(solutions.next(&mut self.solver), solution)
    }
}

fn deliver(found: Result<Option<Grid>, Timeout>, out: &mut [u8]) -> i32 {
    let write = |solution: &Grid| out.copy_from_slice(solution.as_bytes());
    status(found.map(|solution| solution.inspect(write).is_some()).map_err(Failure::from))
}
