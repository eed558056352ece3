//! Every size and rule but the classic ones, on the clause learner.

use std::ops::Range;

use crate::engine::learning::{Answer, Detail, Learner, Problem, QuickSearch};
use crate::limits::{Meter, Timeout};
use crate::model::{Cell, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Rules;

/// To the engine a gap is a filled cell that sees no other, so that cells keep their numbers.
const IN_A_GAP: u32 = 1;

/// What is set up for the latest rules. It saves time, and changes no answer and no count of steps.
pub struct Variants {
    rules: Rules,
    rough: Problem,
    learner: Learner,
    /// Whether the learner has these rules. Easy puzzles never need it.
    is_learner_set: bool,
}

impl Variants {
    pub fn new(rules: &Rules) -> Self {
        let (rough, learner) =
            (Problem::of(rules, Detail::Rough), Learner::new(Problem::default()));
        Self { rules: rules.clone(), rough, learner, is_learner_set: false }
    }

    fn start_learner(
        &mut self,
        candidates: &[u32],
        meter: &Meter,
    ) -> Result<&mut Learner, Timeout> {
        if !std::mem::replace(&mut self.is_learner_set, true) {
            self.learner.set_problem(Problem::of(&self.rules, Detail::Full));
        }
        self.learner.begin(candidates, meter)?;
        Ok(&mut self.learner)
    }

    /// Takes up a puzzle, less one candidate if that is given.
    pub fn begin<'a>(
        &'a mut self,
        puzzle: &Puzzle,
        without: Option<(Cell, Digit)>,
        meter: &'a mut Meter,
    ) -> Result<Question<'a>, Timeout> {
        meter.charge(1)?;
        if self.rules != *puzzle.rules() {
            self.rules = puzzle.rules().clone();
            self.rough = Problem::of(&self.rules, Detail::Rough);
            self.is_learner_set = false;
        }
        let open = |cell| if self.rules.has(cell) { puzzle.allowed(cell).bits() } else { IN_A_GAP };
        let mut candidates = Vec::from_iter(puzzle.size().cells().map(open));
        if let Some((cell, digit)) = without {
            candidates[cell.index()] = puzzle.allowed(cell).without(digit).bits();
        }
        Ok(Question { variants: self, candidates, meter })
    }
}

/// One puzzle, ready for one question.
pub struct Question<'a> {
    variants: &'a mut Variants,
    candidates: Vec<u32>,
    meter: &'a mut Meter,
}

impl<'a> Question<'a> {
    /// Counts up to a limit, and writes the first solutions that it meets to `found`, which has
    /// room for two at most. The budget is a quick search's.
    pub fn count(
        self,
        limit: u64,
        budget: u32,
        found: &mut [Option<Grid>],
    ) -> Result<u64, Timeout> {
        let (search, count) =
            QuickSearch::take(&self.variants.rough, &self.candidates, limit, budget);
        self.meter.charge(search.steps())?;
        let Some(count) = count else { return self.search()?.count(limit, found) };
        for (index, place) in (0..count as usize).zip(found) {
            *place = Some(fill(&self.variants.rules, &|cell| search.digit(index, cell)));
        }
        Ok(count)
    }

    pub fn search(self) -> Result<Search<'a>, Timeout> {
        let rules = self.variants.rules.clone();
        let learner = self.variants.start_learner(&self.candidates, self.meter)?;
        Ok(Search { rules, learner, meter: self.meter })
    }
}

/// The learner at work on one puzzle.
pub struct Search<'a> {
    rules: Rules,
    learner: &'a mut Learner,
    meter: &'a mut Meter,
}

impl Search<'_> {
    fn count(self, limit: u64, found: &mut [Option<Grid>]) -> Result<u64, Timeout> {
        let (mut count, mut places) = (0, found.iter_mut());
        while count < limit {
            let answer = self.learner.settle(self.meter)?;
            if answer == Answer::Solved {
                count += 1;
                places.next().into_iter().for_each(|place| *place = Some(self.solution()));
            }
            if answer == Answer::Solved && count == 1 {
                // Unlike a path, a clause leaves the search for a second solution a free hand.
                self.learner.forbid_solution();
            } else if !self.learner.move_on(answer) {
                break;
            }
        }
        Ok(count)
    }

    /// The first solution in reading order, given any solution.
    pub fn first_from(mut self, witness: Grid) -> Result<Grid, Timeout> {
        self.minimise(0, witness)
    }

    /// The solution that comes next in reading order.
    pub fn after(mut self, last: &Grid) -> Result<Option<Grid>, Timeout> {
        let digits = last.as_bytes().iter().copied().enumerate().filter(|&(_, digit)| digit != 0);
        let past_last = self.rules.size().get() as u8 + 1;
        digits.clone().for_each(|(cell, digit)| self.learner.assume(cell, digit));
        for (cell, digit) in digits.rev() {
            self.learner.retract();
            if let Some(witness) = self.assume_first(cell, digit + 1..past_last)? {
                return self.minimise(cell + 1, witness).map(Some);
            }
        }
        Ok(None)
    }

    /// Gives each cell from `start` on its smallest digit that leaves a solution. The cells before
    /// it are assumed already, and the witness is a solution that agrees with them.
    fn minimise(&mut self, start: usize, mut witness: Grid) -> Result<Grid, Timeout> {
        for cell in start..self.rules.size().area() {
            let digit @ 1.. = witness.as_bytes()[cell] else { continue };
            match self.assume_first(cell, 1..digit)? {
                Some(better) => witness = better,
                None => self.learner.assume(cell, digit),
            }
        }
        Ok(witness)
    }

    /// Assumes the first of these digits that leaves a solution, and returns that solution.
    fn assume_first(&mut self, cell: usize, digits: Range<u8>) -> Result<Option<Grid>, Timeout> {
        for digit in digits {
            self.learner.assume(cell, digit);
            if self.learner.settle(self.meter)? == Answer::Solved {
                return Ok(Some(self.solution()));
            }
            self.learner.retract();
        }
        Ok(None)
    }

    fn solution(&self) -> Grid {
        fill(&self.rules, &|cell| self.learner.digit(cell))
    }
}

fn fill(rules: &Rules, digit: &dyn Fn(usize) -> u8) -> Grid {
    let mut grid = Grid::empty(rules.size());
    for cell in rules.size().cells().filter(|&cell| rules.has(cell)) {
        grid.bytes_mut()[cell.index()] = digit(cell.index());
    }
    grid
}
