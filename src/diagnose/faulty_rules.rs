//! The rules that are to blame for there being no solution, and the sums that would mend them.

use super::slips::sum_confusion;
use super::wording;
use crate::limits::Timeout;
use crate::message::Message;
use crate::message::message;
use crate::model::Cell;
use crate::puzzle::Puzzle;
use crate::rules::{Part, Rules};
use crate::solve::Solver;

/// A puzzle with one rule less can be far harder than the whole, so each trial is cut off here.
const STEPS_PER_TRIAL: u64 = 100_000;
/// And so are all the trials together.
const STEPS_IN_ALL: u64 = 1_500_000;
/// About what it takes to read one rule again, as each trial must.
const STEPS_TO_READ: usize = 4;

/// A rule that may be the reason why there is no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FaultyRule {
    /// Its name, as in a [`Conflict`](super::Conflict): `cage`, `antiKnight`.
    pub rule: &'static str,
    /// Its place in the rule's list, from 0, if the rule has one.
    pub index: Option<usize>,
    /// The cells that it lies on. A rule of the whole grid has none.
    pub cells: Vec<Cell>,
    /// The same in words, to be put in a sentence.
    pub text: String,
    pub(crate) words: Message,
}

/// Another sum for one cage, which leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SumRepair {
    /// The cage's place in the list of cages, from 0.
    pub index: usize,
    /// Its new sum.
    pub sum: usize,
    /// The same in words.
    pub text: String,
}

/// The rules at fault in a puzzle that has no solution, and the repairs of their sums.
///
/// Each rule without which there is a solution is at fault. If there is no such rule, and no given
/// can be the cause, the answer is a set of rules that cannot hold together.
pub fn find(
    solver: &mut Solver,
    puzzle: &Puzzle,
    may_be_givens: bool,
) -> Result<(Vec<FaultyRule>, Vec<SumRepair>), Timeout> {
    let parts = puzzle.rules().parts();
    let last_step = solver.work() + STEPS_IN_ALL;
    let mut trials = Trials { solver, puzzle, last_step };
    let mut faulty = trials.each_enough_to_drop(&parts)?;
    let repairs = trials.sum_repairs(&faulty)?;
    if faulty.is_empty() && !may_be_givens {
        faulty = trials.contradicting(&parts)?;
    }
    let describe = |part: &Part| FaultyRule {
        rule: part.source.name,
        index: part.source.index,
        cells: part.cells.clone(),
        text: wording::rule(part).english(),
        words: wording::rule(part),
    };
    Ok((faulty.into_iter().map(describe).collect(), repairs))
}

/// Tries the puzzle's givens under other rules.
struct Trials<'a> {
    solver: &'a mut Solver,
    puzzle: &'a Puzzle,
    last_step: u64,
}

impl Trials<'_> {
    /// The number of solutions up to `limit`, or `None` if the trial was cut off.
    fn count(
        &mut self,
        limit: u64,
        change: &dyn Fn(&Rules) -> Rules,
    ) -> Result<Option<u64>, Timeout> {
        let steps = STEPS_PER_TRIAL.min(self.last_step.saturating_sub(self.solver.work()));
        let mut count = None;
        self.solver.within(steps, &mut |solver| {
            let rules = self.puzzle.rules();
            solver
                .charge((rules.size().area() + STEPS_TO_READ * rules.constraints().len()) as u64)?;
            let mut changed = self.puzzle.clone();
            changed.set_rules(change(rules));
            count = Some(solver.count(&changed, limit)?);
            Ok(())
        })?;
        Ok(count)
    }

    /// A trial that is cut off clears no rule.
    fn fails_without(&mut self, dropped: &[&Part]) -> Result<bool, Timeout> {
        Ok(self.count(1, &|rules| rules.without(dropped))? == Some(0))
    }

    /// Halves the list again and again, since one trial can clear many rules at once.
    fn each_enough_to_drop<'p>(&mut self, parts: &'p [Part]) -> Result<Vec<&'p Part>, Timeout> {
        if parts.is_empty() || self.fails_without(&Vec::from_iter(parts))? {
            return Ok(Vec::new());
        }
        if let [part] = parts {
            return Ok(vec![part]);
        }
        let (first, second) = parts.split_at(parts.len() / 2);
        Ok([self.each_enough_to_drop(first)?, self.each_enough_to_drop(second)?].concat())
    }

    /// Drops each rule in turn, unless that would let a solution in.
    fn contradicting<'p>(&mut self, parts: &'p [Part]) -> Result<Vec<&'p Part>, Timeout> {
        let (mut dropped, mut kept) = (Vec::new(), Vec::new());
        for part in parts {
            dropped.push(part);
            if !self.fails_without(&dropped)? {
                kept.extend(dropped.pop());
            }
        }
        Ok(kept)
    }

    /// Likeliest first.
    fn sum_repairs(&mut self, faulty: &[&Part]) -> Result<Vec<SumRepair>, Timeout> {
        let mut ranked: Vec<(f32, SumRepair)> = Vec::new();
        for &part in faulty {
            let (Some(index), Some(typed)) = (part.source.index, part.sum) else { continue };
            for sum in reachable_sums(part.cells.len(), self.puzzle.size().get()) {
                if self.count(2, &|rules| rules.with_sum(part, sum))? == Some(1) {
                    let words = message!("repair-sum", rule = wording::rule(part), sum);
                    let text = words.english();
                    let likelihood = sum_confusion(typed, sum);
                    let place = ranked.partition_point(|(earlier, _)| *earlier >= likelihood);
                    ranked.insert(place, (likelihood, SumRepair { index, sum, text }));
                }
            }
        }
        Ok(ranked.into_iter().map(|(_, repair)| repair).collect())
    }
}

/// What so many different digits can add up to.
fn reachable_sums(cells: usize, largest: usize) -> impl Iterator<Item = usize> {
    (1..=cells).sum()..=(1..=largest).rev().take(cells).sum()
}
