//! Makes a full grid, and takes givens out of it.

use super::random::Random;
use crate::limits::Timeout;
use crate::logic::rate_up_to;
use crate::model::Size;
use crate::model::{Cell, Digit, Grid, Puzzle, Symmetry};
use crate::solve::Solver;

/// A puzzle with nothing left to remove always needs a hidden single, which is rated this.
const LOWEST_OF_A_MINIMAL_PUZZLE: u8 = 12;

pub struct Digger {
    random: Random,
    /// The sets of cells that stay or go together.
    groups: Vec<Vec<Cell>>,
    /// The rating that digging may not pass, where it has to be watched at each step.
    ceiling: Option<u8>,
}

impl Digger {
    pub fn new(seed: u32, symmetry: Option<Symmetry>, ceiling: u8) -> Self {
        let groups = Symmetry::groups(Size::CLASSIC, symmetry.as_slice());
        let ceiling = (ceiling < LOWEST_OF_A_MINIMAL_PUZZLE).then_some(ceiling);
        Self { random: Random::new(seed), groups, ceiling }
    }

    pub fn full_grid(&mut self, solver: &mut Solver) -> Result<Grid, Timeout> {
        // The boxes of a diagonal share no house, and any digits in them can be completed.
        let mut start = Grid::empty(Size::CLASSIC);
        for corner in [0, 3, 6] {
            for (spot, digit) in self.random.digits().into_iter().enumerate() {
                start
                    .set(Size::CLASSIC.at(corner + spot / 3, corner + spot % 3), Digit::new(digit));
            }
        }
        let mut full = solver.solve_any(&start.into())?.expect("a diagonal has a completion");
        // The search favours small digits, which new labels hide.
        let labels = self.random.digits();
        full.bytes_mut().iter_mut().for_each(|digit| *digit = labels[usize::from(*digit) - 1]);
        Ok(full)
    }

    /// Removes groups in random order while one solution is left. A group that is needed once stays
    /// needed, so one round leaves none that could go.
    pub fn dig(&mut self, solver: &mut Solver, givens: Grid) -> Result<Grid, Timeout> {
        let mut puzzle = Puzzle::from(givens);
        self.random.shuffle(&mut self.groups);
        for group in self.groups.iter().filter(|group| givens.get(group[0]).is_some()) {
            let mut fewer = *puzzle.givens();
            group.iter().for_each(|&cell| fewer.set(cell, None));
            let can_go = !solver.is_needed(&puzzle, group)?
                && match self.ceiling {
                    Some(ceiling) => rate_up_to(solver, &fewer.into(), ceiling)?.is_some(),
                    None => true,
                };
            if can_go {
                *puzzle.givens_mut() = fewer;
            }
        }
        Ok(*puzzle.givens())
    }

    /// Puts some groups back at random.
    pub fn refill(&mut self, mut givens: Grid, solution: &Grid, count: usize) -> Grid {
        self.random.shuffle(&mut self.groups);
        let before = givens;
        let blank = self.groups.iter().filter(|group| before.get(group[0]).is_none());
        blank.take(count).flatten().for_each(|&cell| givens.set(cell, solution.get(cell)));
        givens
    }
}
