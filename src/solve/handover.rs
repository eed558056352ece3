//! Rescues the tuned search when it goes long without a solution.
//!
//! The learner never counts. It only looks at the board that the search would explore next, and
//! either discards it as empty or leads the search to a solution in it. So the boards stay
//! disjoint, and no solution can be counted twice or lost.

use crate::classic::{Board, Search};
use crate::general::{Answer, Houses, Learner};
use crate::limits::{Meter, Timeout};
use crate::model::{CELLS, Cell, Grid};

/// The learner reports to the meter at least this often.
const STEPS_PER_REPORT: u64 = 1024;

#[derive(Default)]
pub struct Handover {
    /// Built on first need, since most solvers never have any.
    learner: Option<Box<Learner>>,
    /// Whether the learner is on the current search's puzzle.
    is_briefed: bool,
}

impl Handover {
    pub const fn forget_puzzle(&mut self) {
        self.is_briefed = false;
    }

    /// Gives the learner a turn of about `allowance` steps on the search's pending boards.
    #[cold]
    pub fn take_turn(
        &mut self,
        search: &mut Search,
        meter: &mut Meter,
        allowance: u64,
    ) -> Result<(), Timeout> {
        let learner = self.learner.get_or_insert_with(|| Box::new(Learner::new(Houses::classic())));
        let mut charged = learner.steps();
        if !std::mem::replace(&mut self.is_briefed, true) {
            learner.begin(&candidates(search.pending()));
            charged = 0;
        }
        let stop = learner.steps().saturating_add(allowance);
        while let [.., next] = search.pending() {
            learner.ask(&candidates(&[*next]));
            loop {
                let answer = learner.answer(allowance.min(STEPS_PER_REPORT));
                meter.charge(learner.steps() - std::mem::replace(&mut charged, learner.steps()))?;
                match answer {
                    Answer::Refuted => break,
                    Answer::Solved => {
                        let digits = std::array::from_fn(|cell| learner.digit(cell));
                        search.head_for(&Grid::from_digits(digits));
                        return Ok(());
                    }
                    Answer::Paused if charged > stop => return Ok(()),
                    Answer::Paused => {}
                }
            }
            search.discard_next();
        }
        Ok(())
    }
}

/// What any of the boards allows in each cell.
fn candidates(boards: &[Board]) -> [u32; CELLS] {
    let mut union = [0; CELLS];
    for board in boards {
        Cell::all().for_each(|cell| union[cell.index()] |= board.candidates(cell).bits());
    }
    union
}
