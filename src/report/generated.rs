//! A new puzzle.

use serde::Serialize;

use super::values::from_tenths;
use crate::generate::Generated;
use crate::model::Grid;
use crate::rules::{Rules, Setting};

#[derive(Serialize)]
struct GeneratedReport<'a, G> {
    grid: G,
    solution: G,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a Setting>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<PositionReport<'a, G>>,
}

#[derive(Serialize)]
struct PositionReport<'a, G> {
    grid: G,
    entries: G,
    candidates: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<&'a Setting>,
}

/// `write` gives a grid its form: cells in the package, and text in the command.
pub fn generated<G: Serialize>(made: &Generated, write: &dyn Fn(&Grid) -> G) -> impl Serialize {
    let rules = Some(made.puzzle.rules()).filter(|it| !it.is_usual()).map(Rules::settings);
    GeneratedReport {
        grid: write(made.puzzle.givens()),
        solution: write(&made.solution),
        rating: made.rating.map(|rating| from_tenths(rating.tenths)),
        level: made.rating.map(|rating| rating.level().name()),
        rules,
        position: made.position.as_ref().map(|position| PositionReport {
            grid: write(&position.givens),
            entries: write(&position.entries),
            candidates: position.marks_with_entries().iter().map(|it| it.bits()).collect(),
            rules,
        }),
    }
}
