//! Reads a classic Sudoku from a photo or a screenshot.
//!
//! ```text
//! pixels ──find──▶ meshes ──choose──▶ one mesh, upright ──cells──▶ odds ──roles, settle──▶ reading
//! ```
//!
//! | Module | Job |
//! |---|---|
//! | `pixels`, `grey` | the picture, in colour and as a pyramid of grey copies |
//! | `geometry`, `mesh` | points and projections; the 100 crossings of a grid's lines |
//! | `find` | proposes grids, and fits a mesh to each |
//! | `cells` | cuts the cells out, and has a small network guess each |
//! | `choose` | takes the best mesh that holds digits, or says why there is none |
//! | `roles` | tells givens from a player's digits |
//! | `solver`, `settle` | asks the solver about doubtful cells |
//! | `wasm` | the exports behind the npm package |
//!
//! The caller brings the solver, so that the `ninefold` command can depend on this crate.

#![forbid(unsafe_code)]

mod cells;
mod choose;
mod find;
mod geometry;
mod grey;
mod mesh;
mod pixels;
mod roles;
mod settle;
mod solver;
#[cfg(all(feature = "bindings", target_arch = "wasm32"))]
mod wasm;

pub use choose::Declined;
pub use geometry::{Point, Quad};
pub use mesh::Mesh;
pub use pixels::{MOST_PIXELS, Pixels, Straightened};
pub use settle::{Doubt, Puzzle};
pub use solver::{Grid, Solutions};

/// What a picture shows.
pub struct Reading {
    /// The digits, and those among them to check.
    pub puzzle: Puzzle,
    /// Where the grid's lines cross, from the top left of r1c1.
    pub mesh: Mesh,
    /// The grid alone, upright and square.
    pub straightened: Straightened,
}

/// Reads the most prominent grid, or the one between `corners`, which may start at any of the four.
pub fn read(
    pixels: Pixels,
    corners: Option<Quad>,
    mut solve: impl FnMut(&Grid) -> Solutions,
) -> Result<Reading, Declined> {
    let eye = cells::Eye::new(grey::Pyramid::of(pixels));
    let mut read_on = |mesh: Mesh| {
        let mesh = choose::with_best_borders(&eye, mesh);
        let mut odds = cells::Odds::of_all(&eye.view(&mesh).look_closely());
        let straightened = pixels.straighten(&mesh);
        roles::tell_apart(&mut odds, &straightened, mesh.is_level(), &mut solve);
        Reading { puzzle: settle::settle(&odds, &mut solve), mesh, straightened }
    };
    if let Some(corners) = corners {
        return choose::grid_between(&eye, corners).map(read_on);
    }
    let (mesh, others) = choose::best_grid(&eye)?;
    let reading = read_on(mesh);
    if reading.puzzle.is_proper {
        return Ok(reading);
    }
    Ok(others.into_iter().map(read_on).find(|it| it.puzzle.is_proper).unwrap_or(reading))
}
