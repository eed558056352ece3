//! The exports that search the loaded puzzle, whatever its size and rules.

use wasm_bindgen::prelude::wasm_bindgen;

use super::answer::Answer;
use super::engine::Engine;
use crate::{Grid, Solutions};

#[wasm_bindgen]
impl Engine {
    /// Whether there is a solution, which then goes to `out`.
    pub fn solve(&mut self, any: bool, out: &mut [u8]) -> Answer<bool> {
        let Self { solver, puzzle, .. } = self;
        Ok(deliver(if any { solver.solve_any(puzzle) } else { solver.solve(puzzle) }?, out))
    }

    pub fn count(&mut self, limit: f64) -> Answer<f64> {
        Ok(self.solver.count(&self.puzzle, limit as u64)? as f64)
    }

    /// Replaces a solution by the next in reading order, if there is one.
    pub fn next_solution(&mut self, solution: &mut [u8]) -> Answer<bool> {
        let last = Grid::from_bytes(solution)?;
        let mut solutions = Solutions::after(&self.puzzle, &last, &self.solver);
        Ok(deliver(solutions.next(&mut self.solver)?, solution))
    }
}

fn deliver(found: Option<Grid>, out: &mut [u8]) -> bool {
    found.inspect(|solution| out.copy_from_slice(solution.as_bytes())).is_some()
}
