//! The exports behind `ninefold/picture`. They convert and call, nothing else.

use wasm_bindgen::prelude::*;

use crate::geometry::point;
use crate::{Declined, Grid, Pixels, Solutions};

#[wasm_bindgen]
extern "C" {
    /// The package lends that of its core.
    #[wasm_bindgen(typescript_type = "{ count(givens: Uint8Array, solution: Uint8Array): number }")]
    pub type Solver;

    /// Counts up to 2, and writes a solution if there is one.
    #[wasm_bindgen(method)]
    fn count(this: &Solver, givens: &[u8], solution: &mut [u8]) -> u8;
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Outcome {
    /// Why the other fields are empty, if they are.
    #[wasm_bindgen(readonly)]
    pub declined: Option<String>,
    #[wasm_bindgen(readonly)]
    pub givens: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub entries: Vec<u8>,
    /// Four times an x and a y.
    #[wasm_bindgen(readonly)]
    pub corners: Vec<f32>,
    #[wasm_bindgen(readonly)]
    pub doubts: Vec<Doubt>,
    #[wasm_bindgen(readonly)]
    pub straightened: Vec<u8>,
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Doubt {
    #[wasm_bindgen(readonly)]
    pub cell: usize,
    #[wasm_bindgen(readonly)]
    pub digits: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub is_role_unsure: bool,
}

/// `corners` is empty, or as in an `Outcome`.
#[wasm_bindgen]
pub fn read(data: &[u8], width: usize, height: usize, corners: &[f32], solver: &Solver) -> Outcome {
    let corners = <[[f32; 2]; 4]>::try_from(corners.as_chunks().0).ok();
    let corners = corners.map(|all| all.map(|[x, y]| point(x, y)));
    let pixels = Pixels::new(data, width, height).ok_or(Declined::NoGrid);
    match pixels.and_then(|pixels| crate::read(pixels, corners, |it| solve(solver, it))) {
        Ok(reading) => Outcome {
            declined: None,
            givens: reading.puzzle.givens.into(),
            entries: reading.puzzle.entries.into(),
            corners: reading.mesh.corners().iter().flat_map(|it| [it.x, it.y]).collect(),
            doubts: reading.puzzle.doubts.into_iter().map(Doubt::from).collect(),
            straightened: reading.straightened.as_bytes().into(),
        },
        Err(why) => Outcome { declined: Some(why.id().into()), ..Outcome::default() },
    }
}

fn solve(solver: &Solver, givens: &Grid) -> Solutions {
    let mut solution = [0; 81];
    match solver.count(givens, &mut solution) {
        0 => Solutions::None,
        1 => Solutions::One(solution),
        _ => Solutions::Several,
    }
}

impl From<crate::Doubt> for Doubt {
    fn from(crate::Doubt { cell, digits, is_role_unsure }: crate::Doubt) -> Self {
        Self { cell, digits, is_role_unsure }
    }
}
