//! A batch of puzzles, and each solver's loop over it: solve, and search for a second solution.

use ninefold::{CELLS, Count, Grid, Solver};
use sudoku::Sudoku;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// The puzzles are copied in once, so the peer's time holds no traffic with JavaScript.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub struct Batch {
    puzzles: Vec<[u8; CELLS]>,
    solutions: Vec<[u8; CELLS]>,
    counts: Vec<u8>,
}

#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
impl Batch {
    #[cfg_attr(target_arch = "wasm32", wasm_bindgen(constructor))]
    pub fn new(bytes: &[u8]) -> Self {
        let puzzles = bytes.as_chunks().0.to_vec();
        Self { solutions: puzzles.clone(), counts: vec![0; puzzles.len()], puzzles }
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
        let mut solver = Solver::new();
        self.run_ninefold(&mut solver);
        solver.guesses() as f64 / self.puzzles.len() as f64
    }

    /// What the latest run found.
    pub fn counts(&self) -> Vec<u8> {
        self.counts.clone()
    }

    pub fn solutions(&self) -> Vec<u8> {
        self.solutions.concat()
    }
}

impl Batch {
    pub fn run_ninefold(&mut self, solver: &mut Solver) {
        let slots = self.solutions.iter_mut().zip(&mut self.counts);
        for (puzzle, (solution, count)) in self.puzzles.iter().zip(slots) {
            let grid = Grid::from_bytes(puzzle).expect("cells are 0 to 9");
            (*count, *solution) = match solver.check(&grid.into()).expect("there is no limit") {
                Count::None => (0, [0; CELLS]),
                Count::Unique(grid) => (1, *grid.as_bytes()),
                Count::Multiple(grid) => (2, *grid.as_bytes()),
            };
        }
    }
}
