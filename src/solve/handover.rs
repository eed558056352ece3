//! Rescues the tuned search when it goes long without a solution.
//!
//! The learner never counts. It only discards pending boards that it has shown to be empty, or
//! leads the search to a solution in one. So the boards stay disjoint, and no solution can be
//! counted twice or lost.
//!
//! At first it is asked about the whole puzzle, since one proof then clears every board. That stops
//! paying once it may run into many solutions that are already counted. From then on it is asked
//! about the next board alone.

use crate::engine::classic::{Board, Search};
use crate::engine::learning::{Answer, Learner, Problem};
use crate::limits::{Meter, Timeout};
use crate::model::{CELLS, ClassicGrid, Size};

#[derive(Default)]
pub struct Handover {
    /// Built on first need, since most solvers never have any.
    learner: Option<Box<Learner>>,
    /// How many solutions the learner has come up with, once it is on the current search's puzzle.
    solutions: Option<usize>,
}

impl Handover {
    pub const fn forget_puzzle(&mut self) {
        self.solutions = None;
    }

    /// Gives the learner a turn of about `allowance` steps on the search's pending boards.
    #[cold]
    pub fn take_turn(
        &mut self,
        search: &mut Search,
        meter: &mut Meter,
        allowance: u64,
    ) -> Result<(), Timeout> {
        let learner =
            self.learner.get_or_insert_with(|| Box::new(Learner::new(Problem::classic())));
        if self.solutions.is_none() {
            learner.begin(&candidates(search.pending()), meter)?;
        }
        let solutions = self.solutions.get_or_insert(0);
        let stop = meter.work() + allowance;
        while !search.pending().is_empty() {
            let is_broad = *solutions < Search::MOST_DETOURS;
            let passed_over = if is_broad { 0 } else { search.pending().len() - 1 };
            learner.ask(&candidates(&search.pending()[passed_over..]));
            match learner.answer(meter, stop)? {
                Answer::Paused => break,
                Answer::Refuted => search.keep_only(passed_over),
                Answer::Solved => {
                    *solutions += 1;
                    let digits = std::array::from_fn(|cell| learner.digit(cell));
                    if search.head_for(&ClassicGrid(digits)) {
                        break;
                    }
                    learner.forbid_solution();
                }
            }
        }
        Ok(())
    }
}

/// What any of the boards allows in each cell.
fn candidates(boards: &[Board]) -> [u32; CELLS] {
    let mut union = [0; CELLS];
    for board in boards {
        Size::CLASSIC.cells().for_each(|cell| union[cell.index()] |= board.candidates(cell).bits());
    }
    union
}
