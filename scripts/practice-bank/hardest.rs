//! Classic puzzles that are harder than any that the generator meets.
//!
//! Rating such a puzzle is slow. So this climbs by a quick measure instead, the solver's guesses.

use ninefold::generate::{Request, generate};
use ninefold::{Cell, Count, Digit, Grid, Puzzle, Size, Solver};
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const MOVES_PER_PEAK: usize = 2_000;
const PUZZLES_KEPT: usize = 100;
/// The guesses depend on luck, so they are added up over so many relabellings.
const LABELLINGS: u8 = 9;

pub struct Climb {
    seed: u32,
    random: Xoshiro128PlusPlus,
    solver: Solver,
    /// With their guesses, the hardest first.
    best: Vec<(u64, Grid)>,
}

impl Climb {
    pub fn new(seed: u32) -> Self {
        let random = Xoshiro128PlusPlus::seed_from_u64(seed.into());
        Self { seed, random, solver: Solver::new(), best: Vec::new() }
    }

    /// Climbs on for a while, and takes out the hardest puzzle so far.
    pub fn next_peak(&mut self) -> Puzzle {
        if self.best.is_empty() {
            let start = generate(&mut self.solver, &Request::new(self.seed)).expect("no limits");
            self.best.push((0, *start.puzzle.givens()));
        }
        for _ in 0..MOVES_PER_PEAK {
            let parent = self.below(self.best.len());
            let Some(child) = self.neighbour(self.best[parent].1) else { continue };
            if self.best.iter().all(|it| it.1 != child) {
                let guesses = self.guesses(&child);
                self.best.insert(self.best.partition_point(|it| it.0 >= guesses), (guesses, child));
                self.best.truncate(PUZZLES_KEPT);
            }
        }
        self.best.remove(0).1.into()
    }

    /// Takes two givens out, adds others until there is one solution, and drops any that are spare.
    fn neighbour(&mut self, mut givens: Grid) -> Option<Grid> {
        let filled = Vec::from_iter(givens.filled());
        for _ in 0..2 {
            givens.set(filled[self.below(filled.len())].0, None);
        }
        loop {
            let (cell, digit) = (self.cell(), Digit::new(1 + self.below(9) as u8));
            if givens.get(cell).is_some() {
                continue;
            }
            givens.set(cell, digit);
            match self.solver.check(&givens.into()).ok()? {
                Count::Unique(_) => break,
                Count::None => givens.set(cell, None),
                Count::Multiple(_) => {}
            }
        }
        for (cell, digit) in Vec::from_iter(givens.filled()) {
            givens.set(cell, None);
            if self.solver.count(&givens.into(), 2).ok()? > 1 {
                givens.set(cell, Some(digit));
            }
        }
        Some(givens)
    }

    fn guesses(&mut self, givens: &Grid) -> u64 {
        let before = self.solver.guesses();
        for shift in 0..LABELLINGS {
            let mut relabelled = Grid::empty(Size::CLASSIC);
            for (cell, digit) in givens.filled() {
                // The bands take turns to come first, too.
                let place = (cell.index() + 27 * usize::from(shift)) % 81;
                let moved = Size::CLASSIC.cell(place).expect("a cell of the grid");
                relabelled.set(moved, Digit::new(1 + (digit.get() + shift) % 9));
            }
            let _ = self.solver.check(&relabelled.into());
        }
        self.solver.guesses() - before
    }

    fn cell(&mut self) -> Cell {
        Size::CLASSIC.cell(self.below(81)).expect("a cell of the grid")
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }
}
