//! The export that makes puzzles.

use serde::Serialize;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::engine::{Engine, Failure};
use super::report::{GridReport, report};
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
    rating: f64,
    level: &'static str,
}

#[derive(Serialize)]
struct Refusal {
    code: &'static str,
    cause: String,
}

#[wasm_bindgen]
impl Engine {
    /// The puzzle, a refusal, or a failure's number.
    pub fn generate(
        &mut self,
        seed: u32,
        level: Option<usize>,
        lowest: f64,
        highest: f64,
        symmetry: usize,
    ) -> Result<JsValue, JsError> {
        let symmetry = SYMMETRIES.get(symmetry).copied();
        let mut request = Request::new(seed).rating(lowest, highest).symmetry(symmetry);
        if let Some(&level) = level.and_then(|level| Level::ALL.get(level)) {
            request = request.level(level);
        }
        match generate(&mut self.solver, &request) {
            Ok(made) => report(&GeneratedReport {
                grid: GridReport(&made.givens),
                solution: GridReport(&made.solution),
                seed,
                rating: f64::from(made.rating.tenths) / 10.0,
                level: made.rating.level().name(),
            }),
            Err(GenerateError::Timeout(timeout)) => Ok((Failure::from(timeout) as i32).into()),
            Err(error) => {
                let code = if error == GenerateError::GaveUp { "timeout" } else { "bad-type" };
                report(&Refusal { code, cause: error.to_string() })
            }
        }
    }
}
