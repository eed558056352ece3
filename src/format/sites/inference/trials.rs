//! Tries the likeliest readings of the motifs, within one budget of work.

use super::motif::{Motif, Reason};
use crate::format::sites::clues::sorted_set;
use crate::format::sites::collector::Collector;
use crate::format::{ErrorKind, Record, TextError};
use crate::limits::Limits;
use crate::message::{Message, message};
use crate::model::{Grid, Size};
use crate::puzzle::Puzzle;
use crate::solve::{Count, Solver};

const MOST_READINGS: usize = 16;

/// For all the readings of a 9 × 9 puzzle. It is many times what published puzzles take. A larger grid
/// gets fewer steps, as each takes longer.
const MOST_WORK: u64 = 1_000_000;

/// One meaning for each motif.
#[derive(Clone)]
pub struct Reading {
    pub rules: Collector,
    /// About the first drawing that it takes for an ornament.
    pub passed_over: Option<Message>,
    /// How many better reasons it goes against.
    doubt: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    NoSolution,
    OtherSolution,
    ManySolutions,
    Ambiguous,
    TooHard,
}

pub struct Trials<'a> {
    record: &'a Record,
    solution: Option<&'a Grid>,
    solver: Solver,
}

impl<'a> Trials<'a> {
    pub fn new(record: &'a Record, solution: Option<&'a Grid>) -> Self {
        let (mut solver, area) = (Solver::new(), record.puzzle.size().area() as u64);
        let growth = area.div_ceil(Size::CLASSIC.area() as u64);
        solver.set_limits(Limits { max_work: Some(MOST_WORK / growth), ..Limits::default() });
        Self { record, solution, solver }
    }

    /// The likeliest first. The error is about a drawing that has no meaning and is no ornament.
    pub fn readings(
        &mut self,
        known: &Collector,
        motifs: &[Motif],
    ) -> Result<Vec<Reading>, TextError> {
        let layout = known.only(&|key| key == "box" || key == "regions");
        let mut readings = vec![Reading { rules: known.clone(), passed_over: None, doubt: 0 }];
        for motif in motifs {
            let choices = self.choices(motif, &layout);
            let mut longer: Vec<(usize, &Reading, Option<&Collector>)> = Vec::new();
            for reading in &readings {
                for &(more, rules) in &choices {
                    let doubt = reading.doubt + more;
                    longer.insert(
                        longer.partition_point(|it| it.0 <= doubt),
                        (doubt, reading, rules),
                    );
                }
            }
            let extend = |(doubt, reading, rules): (usize, &Reading, Option<&Collector>)| {
                let mut reading = Reading { doubt, ..reading.clone() };
                match rules {
                    Some(rules) => reading.rules.merge(rules).ok()?,
                    None => reading.passed_over = reading.passed_over.or(motif.complaint.clone()),
                }
                Some(reading)
            };
            readings = longer.into_iter().filter_map(extend).take(MOST_READINGS).collect();
            if readings.is_empty() {
                let words = motif.complaint.clone().unwrap_or_else(|| message!("drawings-needed"));
                return Err(TextError::new(ErrorKind::Unsupported, words));
            }
        }
        readings.iter_mut().for_each(|reading| reading.rules.let_dots_excuse());
        Ok(readings)
    }

    /// The meanings worth a try, each with the number of better reasons. `None` is an ornament.
    fn choices<'m>(
        &mut self,
        motif: &'m Motif,
        layout: &Collector,
    ) -> Vec<(usize, Option<&'m Collector>)> {
        let support =
            |reason| if let Reason::Shown { support, .. } = reason { Some(support) } else { None };
        let best = motif.meanings.iter().filter_map(|it| support(it.reason)).max();
        let mut choices = Vec::new();
        for meaning in &motif.meanings {
            let is_likely = matches!(meaning.reason, Reason::Shown { support, is_usual } if is_usual || Some(support) == best);
            // A rule in words may have its exceptions among the drawings, so it is not tried alone.
            if (is_likely || self.solution.is_some())
                && (motif.complaint.is_none() || self.can_hold(&meaning.rules, layout))
            {
                choices.push((meaning.reason, Some(&meaning.rules)));
            }
        }
        choices.extend(
            (motif.may_be_ornament || self.solution.is_some()).then_some((Reason::Ornament, None)),
        );
        let reasons = sorted_set(choices.iter().map(|choice| choice.0));
        choices
            .iter()
            .map(|it| (reasons.iter().filter(|&&other| other > it.0).count(), it.1))
            .collect()
    }

    /// Whether rules are well formed, and the solution keeps them if there is one.
    fn can_hold(&mut self, rules: &Collector, layout: &Collector) -> bool {
        let mut all = layout.clone();
        let record = all.merge(rules).and_then(|()| all.finish(self.record.clone()));
        record.is_ok_and(|record| self.keeps_solution(&record.puzzle))
    }

    fn keeps_solution(&mut self, puzzle: &Puzzle) -> bool {
        self.solution.is_none_or(|solution| {
            let filled = Puzzle::new(*solution, puzzle.rules().clone());
            solution.filled().all(|(cell, digit)| puzzle.allowed(cell).contains(digit))
                && self.solver.check(&filled) != Ok(Count::None)
        })
    }

    /// The likeliest reading that has one solution. Any that is as likely must not have another.
    /// A failure is that of the likeliest of all.
    pub fn choose<'r>(
        &mut self,
        readings: &'r [Reading],
    ) -> Result<(&'r Reading, Record), Failure> {
        let mut first_failure = None;
        for equals in readings.chunk_by(|a, b| a.doubt == b.doubt) {
            let mut found: Option<(&Reading, Record, Grid)> = None;
            for reading in equals {
                let Ok(record) = reading.rules.clone().finish(self.record.clone()) else {
                    continue;
                };
                match (self.solve(&record.puzzle), &found) {
                    (Ok(_), _) if self.solution.is_some() => return Ok((reading, record)),
                    (Ok(solution), None) => found = Some((reading, record, solution)),
                    (Ok(solution), Some(earlier)) if solution == earlier.2 => {}
                    (Ok(_), Some(_)) => return Err(Failure::Ambiguous),
                    (Err(Failure::TooHard), Some(_)) => return Err(Failure::TooHard),
                    (Err(Failure::TooHard), None) => {
                        return Err(first_failure.unwrap_or(Failure::TooHard));
                    }
                    (Err(failure), _) => first_failure = first_failure.or(Some(failure)),
                }
            }
            if let Some((reading, record, _)) = found {
                return Ok((reading, record));
            }
        }
        Err(first_failure.unwrap_or(Failure::NoSolution))
    }

    fn solve(&mut self, puzzle: &Puzzle) -> Result<Grid, Failure> {
        if !self.keeps_solution(puzzle) {
            return Err(Failure::OtherSolution);
        }
        match self.solver.check(puzzle) {
            Ok(Count::Unique(solution)) => Ok(solution),
            Ok(Count::None) => Err(Failure::NoSolution),
            Ok(Count::Multiple(_)) => Err(Failure::ManySolutions),
            Err(_) => Err(Failure::TooHard),
        }
    }
}
