//! Ninefold's own work on one grid, for the hill climber to maximise.

use ninefold::{Grid, Limits, Solver, analyze};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
#[derive(Default)]
pub struct Gauge(Solver);

#[wasm_bindgen]
impl Gauge {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// A gauge that hands over to clause learning after this many guesses.
    pub fn with_budget(guesses: u32) -> Self {
        let mut gauge = Self::new();
        gauge.0.set_guess_budget(guesses);
        gauge
    }

    /// The steps that it takes to `count` to two, to `solve` or to `analyze`.
    pub fn work(&mut self, question: &str, cells: &[u8]) -> Result<f64, JsError> {
        let (solver, puzzle) = (&mut self.0, Grid::from_bytes(cells)?.into());
        solver.set_limits(Limits::default());
        match question {
            "count" => drop(solver.count(&puzzle, 2)?),
            "solve" => drop(solver.solve(&puzzle)?),
            _ => drop(analyze(solver, &puzzle)?),
        }
        Ok(solver.work() as f64)
    }
}
