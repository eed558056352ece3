//! The export that makes puzzles.

use wasm_bindgen::prelude::wasm_bindgen;

use super::answer::{Answer, cells, json};
use super::engine::Engine;
use crate::Symmetry;
use crate::generate::{Request, generate};
use crate::logic::Level;
use crate::report;

/// In the order of their names in `js/api/generating.ts`, where the next stands for none.
const SYMMETRIES: [Symmetry; 3] = [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal];

#[wasm_bindgen]
impl Engine {
    /// A puzzle with the size and rules of the loaded one.
    #[allow(clippy::too_many_arguments, reason = "plain numbers cross to wasm most cheaply")]
    pub fn generate(
        &mut self,
        seed: u32,
        level: Option<usize>,
        lowest: f64,
        highest: f64,
        symmetry: usize,
        fresh_regions: bool,
        fresh_cages: bool,
    ) -> Answer {
        let symmetry = SYMMETRIES.get(symmetry).copied();
        let mut request = Request::new(seed)
            .rating(lowest, highest)
            .symmetry(symmetry)
            .rules(self.puzzle.rules().clone())
            .fresh_regions(fresh_regions)
            .fresh_cages(fresh_cages);
        if let Some(&level) = level.and_then(|level| Level::ALL.get(level)) {
            request = request.level(level);
        }
        Ok(json(&report::generated(&generate(&mut self.solver, &request)?, &cells)))
    }
}
