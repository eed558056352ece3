//! A batch of puzzles, and each solver's loop over it: solve, and search for a second solution.

#[cfg(target_arch = "wasm32")]
mod sat;
#[cfg(target_arch = "wasm32")]
mod work;

use ninefold::{CELLS, ClassicGrid, Grid, Solver};
use sudoku::Sudoku;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The puzzles are copied in once, so these loops hold no traffic with JavaScript.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Batch {
    puzzles: Vec<[u8; CELLS]>,
    solutions: Vec<[u8; CELLS]>,
    counts: Vec<u8>,
    solver: Solver,
    grids: Vec<ClassicGrid>,
    solved_grids: Vec<ClassicGrid>,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Batch {
    #[cfg_attr(target_arch = "wasm32", wasm_bindgen(constructor))]
    pub fn new(bytes: &[u8]) -> Self {
        Self::with_solver(bytes, Solver::new())
    }

    pub fn run_ninefold(&mut self) {
        let done = self.solver.solve_many(&self.grids, &mut self.solved_grids, &mut self.counts);
        done.expect("there is no limit");
    }

    pub fn run_ninefold_on(&mut self, index: usize) {
        let (solutions, counts) = (&mut self.solved_grids[..1], &mut self.counts[..1]);
        self.solver.solve_many(&self.grids[index..], solutions, counts).expect("there is no limit");
    }

    pub fn run_peer(&mut self) {
        let slots = self.solutions.chunks_exact_mut(1).zip(&mut self.counts);
        for (&puzzle, (solution, count)) in self.puzzles.iter().zip(slots) {
            let sudoku = Sudoku::from_bytes(puzzle).expect("cells are 0 to 9");
            *count = sudoku.solutions_up_to_buffer(solution, 2) as u8;
        }
    }

    /// Ninefold's guesses a puzzle. They are the same on every backend.
    pub fn guesses(&mut self) -> f64 {
        let before = self.solver.guesses();
        self.run_ninefold();
        (self.solver.guesses() - before) as f64 / self.puzzles.len() as f64
    }

    /// What the latest run found.
    pub fn counts(&self) -> Vec<u8> {
        self.counts.clone()
    }

    /// What the peer's latest run found.
    pub fn solutions(&self) -> Vec<u8> {
        self.solutions.concat()
    }
}

impl Batch {
    pub fn with_solver(bytes: &[u8], solver: Solver) -> Self {
        let puzzles = bytes.as_chunks().0.to_vec();
        let read = |cells: &[u8; CELLS]| ClassicGrid::new(&Grid::from_bytes(cells).ok()?);
        let grids: Vec<_> = puzzles.iter().filter_map(read).collect();
        let (solutions, solved_grids) = (puzzles.clone(), grids.clone());
        Self { counts: vec![0; puzzles.len()], puzzles, solutions, solver, grids, solved_grids }
    }
}
