//! The export that makes puzzles.

use serde::Serialize;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::engine::Engine;
use super::report::{GridReport, report};
use super::status::Failure;
use crate::Symmetry;
use crate::generate::{GenerateError, Request, generate};
use crate::logic::Level;

/// In the order of their names in `js/generating.ts`, where the next stands for none.
const SYMMETRIES: [Symmetry; 3] = [Symmetry::Rotational, Symmetry::Mirror, Symmetry::Diagonal];

#[derive(Serialize)]
struct GeneratedReport<'a> {
    grid: GridReport<'a>,
    solution: GridReport<'a>,
    seed: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
    /// As JSON.
    rules: Option<String>,
}

#[derive(Serialize)]
struct Refusal {
    code: &'static str,
    cause: String,
}

#[wasm_bindgen]
impl Engine {
    /// A puzzle with the size and rules of the loaded one, a refusal, or a failure's number.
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
    ) -> Result<JsValue, JsError> {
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
        match generate(&mut self.solver, &request) {
            Ok(made) => report(&GeneratedReport {
                grid: GridReport(made.puzzle.givens()),
                solution: GridReport(&made.solution),
                seed,
                rating: made.rating.map(|rating| f64::from(rating.tenths) / 10.0),
                level: made.rating.map(|rating| rating.level().name()),
                rules: Some(made.puzzle.rules())
                    .filter(|it| !it.is_usual())
                    .map(|it| it.settings().to_string()),
            }),
            Err(GenerateError::Timeout(timeout)) => Ok((Failure::from(timeout) as i32).into()),
            Err(error) => report(&Refusal { code: error.code(), cause: error.to_string() }),
        }
    }
}
