//! Every size and rule but the classic ones, on the clause learner.

use crate::general::{Answer, Learner, Problem};
use crate::limits::{Meter, Timeout};
use crate::model::{Cell, Digit, Grid, Puzzle, Rules, Size};

/// The learner, and the rules that it is set up for.
pub struct Variants {
    rules: Rules,
    learner: Learner,
    candidates: Vec<u32>,
}

impl Variants {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            learner: Learner::new(Problem::of(rules)),
            candidates: Vec::new(),
        }
    }

    /// Takes up a puzzle, less one candidate if that is given.
    pub fn begin<'a>(
        &'a mut self,
        puzzle: &Puzzle,
        without: Option<(Cell, Digit)>,
        meter: &'a mut Meter,
    ) -> Result<Search<'a>, Timeout> {
        meter.charge(1)?;
        if self.rules != *puzzle.rules() {
            self.learner.set_problem(Problem::of(puzzle.rules()));
            self.rules = puzzle.rules().clone();
        }
        let size = puzzle.size();
        self.candidates.clear();
        self.candidates.extend(size.cells().map(|cell| puzzle.allowed(cell).bits()));
        if let Some((cell, digit)) = without {
            self.candidates[cell.index()] = puzzle.allowed(cell).without(digit).bits();
        }
        let by_singles = self
            .learner
            .narrow(&self.candidates)
            .map(|solved| fill(size, |cell| solved[cell].trailing_zeros() as u8 + 1));
        if by_singles.is_none() {
            self.learner.state();
        }
        Ok(Search { size, learner: &mut self.learner, meter, by_singles })
    }
}

/// One puzzle, ready for one question.
pub struct Search<'a> {
    size: Size,
    learner: &'a mut Learner,
    meter: &'a mut Meter,
    /// The only solution, if it took no search.
    by_singles: Option<Grid>,
}

impl Search<'_> {
    /// Counts up to a limit, and returns the first solution that it met.
    pub fn count(self, limit: u64) -> Result<(u64, Option<Grid>), Timeout> {
        if self.by_singles.is_some() {
            return Ok((limit.min(1), self.by_singles));
        }
        let (mut count, mut first) = (0, None);
        while count < limit {
            let answer = self.learner.answer(self.meter, u64::MAX)?;
            if answer == Answer::Solved {
                count += 1;
                first.get_or_insert_with(|| self.solution());
            }
            if answer == Answer::Solved && count == 1 {
                self.learner.forbid_solution();
            } else if !self.learner.move_on(answer) {
                break;
            }
        }
        Ok((count, first))
    }

    /// The first solution in reading order, given any solution.
    pub fn first_from(mut self, witness: Grid) -> Result<Grid, Timeout> {
        if self.by_singles.is_some() { Ok(witness) } else { self.minimise(0, witness) }
    }

    /// The solution that comes next in reading order.
    pub fn after(mut self, last: &Grid) -> Result<Option<Grid>, Timeout> {
        if self.by_singles.is_some() {
            return Ok(None);
        }
        let digits = last.as_bytes().iter().copied().enumerate();
        digits.clone().for_each(|(cell, digit)| self.learner.assume(cell, digit));
        for (cell, digit) in digits.rev() {
            self.learner.retract();
            if let Some(witness) = self.assume_first(cell, digit + 1..self.size.get() as u8 + 1)? {
                return self.minimise(cell + 1, witness).map(Some);
            }
        }
        Ok(None)
    }

    /// Gives each cell from `start` on its smallest digit that leaves a solution. The cells before
    /// it are assumed already, and the witness is a solution that agrees with them.
    fn minimise(&mut self, start: usize, mut witness: Grid) -> Result<Grid, Timeout> {
        for cell in start..self.size.area() {
            let digit = witness.as_bytes()[cell];
            match self.assume_first(cell, 1..digit)? {
                Some(better) => witness = better,
                None => self.learner.assume(cell, digit),
            }
        }
        Ok(witness)
    }

    /// Assumes the first of these digits that leaves a solution, and returns that solution.
    fn assume_first(
        &mut self,
        cell: usize,
        digits: std::ops::Range<u8>,
    ) -> Result<Option<Grid>, Timeout> {
        for digit in digits {
            self.learner.assume(cell, digit);
            if self.learner.answer(self.meter, u64::MAX)? == Answer::Solved {
                return Ok(Some(self.solution()));
            }
            self.learner.retract();
        }
        Ok(None)
    }

    fn solution(&self) -> Grid {
        fill(self.size, |cell| self.learner.digit(cell))
    }
}

fn fill(size: Size, digit: impl Fn(usize) -> u8) -> Grid {
    let mut grid = Grid::empty(size);
    grid.bytes_mut().iter_mut().enumerate().for_each(|(cell, byte)| *byte = digit(cell));
    grid
}
