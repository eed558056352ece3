//! Classic puzzles that are harder than any that the generator meets.
//!
//! Rating such a puzzle is slow. So this climbs by a quick measure instead.

use std::collections::HashSet;

use ninefold::generate::{Request, generate};
use ninefold::logic::{Level, Position, Technique, steps};
use ninefold::{Cell, Count, Digit, Grid, Puzzle, Size, Solver};
use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::resistance::resistance;

const MOVES_PER_PEAK: usize = 100_000;
const PUZZLES_KEPT: usize = 30;

pub struct Climb {
    seed: u32,
    random: Xoshiro128PlusPlus,
    solver: Solver,
    /// With their resistance, the hardest first.
    best: Vec<(u32, Grid)>,
    seen: HashSet<String>,
}

impl Climb {
    pub fn new(seed: u32) -> Self {
        let random = Xoshiro128PlusPlus::seed_from_u64(seed.into());
        Self { seed, random, solver: Solver::new(), best: Vec::new(), seen: HashSet::new() }
    }

    /// Climbs on for a while, and takes out the hardest puzzle so far.
    pub fn next_peak(&mut self) -> Puzzle {
        if self.best.is_empty() {
            let start = generate(&mut self.solver, &Request::new(self.seed).level(Level::Extreme))
                .expect("no limits");
            self.best.push((0, *start.puzzle.givens()));
        }
        for _ in 0..MOVES_PER_PEAK {
            let parent = self.below(self.best.len());
            let Some(child) = self.neighbour(self.best[parent].1) else { continue };
            let lowest = self.best.get(PUZZLES_KEPT - 1).map_or(0, |it| it.0);
            if self.seen.insert(child.to_string()) && resistance(&child.into()) > lowest {
                let score = resistance(&self.after_patterns(child.into()));
                self.best.insert(self.best.partition_point(|it| it.0 >= score), (score, child));
                self.best.truncate(PUZZLES_KEPT);
            }
        }
        self.best.remove(0).1.into()
    }

    /// Trades one given for another. If that leaves one solution, it drops any that are spare.
    fn neighbour(&mut self, mut givens: Grid) -> Option<Grid> {
        let filled = Vec::from_iter(givens.filled());
        givens.set(filled[self.below(filled.len())].0, None);
        givens.set(self.cell(), Digit::new(1 + self.below(9) as u8));
        let Ok(Count::Unique(_)) = self.solver.check(&givens.into()) else { return None };
        for (cell, digit) in Vec::from_iter(givens.filled()) {
            givens.set(cell, None);
            if self.solver.count(&givens.into(), 2).ok()? > 1 {
                givens.set(cell, Some(digit));
            }
        }
        Some(givens)
    }

    /// A mere pair or fish can resist trial and error too, so those go first.
    fn after_patterns(&mut self, mut position: Position) -> Position {
        let patterns =
            Vec::from_iter(Technique::ALL.iter().copied().filter(|it| it.tenths() <= 40));
        loop {
            let found = steps(&mut self.solver, &position, Some(&patterns), usize::MAX);
            let Some(found) = found.ok().filter(|it| !it.is_empty()) else { return position };
            for step in found {
                position = position.after(&step.place, &step.eliminate).expect("steps are true");
            }
        }
    }

    fn cell(&mut self) -> Cell {
        Size::CLASSIC.cell(self.below(81)).expect("a cell of the grid")
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }
}
