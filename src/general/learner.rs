//! The search itself: guess, propagate, learn, jump back.

use super::Houses;
use super::clauses::Clauses;
use super::learn::Lesson;
use super::order::Order;
use super::trail::{Contradiction, Literal, Reason, Trail};

/// Level 0 holds the puzzle, this level one question about it, and later levels the guesses.
const QUESTION_LEVEL: u32 = 1;
/// A tick is about one visit to a watch. This many take as long as a guess of the tuned engine.
const TICKS_PER_STEP: u64 = 64;
const TICKS_PER_LITERAL: u64 = 4;
const CONTRADICTIONS_PER_RESTART: u64 = 16;
/// With more learned clauses than this, a restart forgets half.
const MOST_LEARNED: usize = 4000;

/// What a question came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// [`Learner::digit`] reads the solution.
    Solved,
    Refuted,
    /// The steps ran out. Asking again goes on from here.
    Paused,
}

/// Answers questions about one puzzle, each faster for what the earlier ones taught it.
///
/// Candidates are a number for each cell, with bit d − 1 set while digit d is open.
pub struct Learner {
    houses: Houses,
    trail: Trail,
    clauses: Clauses,
    order: Order,
    lesson: Lesson,
    question: Vec<u32>,
    is_refuted: bool,
    contradictions: u64,
    next_restart: u64,
    restarts: u64,
    ticks: u64,
}

impl Learner {
    pub fn new(houses: Houses) -> Self {
        Self {
            houses,
            trail: Trail::default(),
            clauses: Clauses::default(),
            order: Order::default(),
            lesson: Lesson::default(),
            question: Vec::new(),
            is_refuted: false,
            contradictions: 0,
            next_restart: 0,
            restarts: 0,
            ticks: 0,
        }
    }

    /// Forgets everything, and takes up the puzzle with these candidates.
    pub fn begin(&mut self, candidates: &[u32]) {
        let size = self.houses.size();
        let variables = size * size * size;
        self.trail.reset(variables);
        self.clauses.reset(variables);
        self.order.reset(variables);
        self.lesson.reset(variables);
        (self.contradictions, self.next_restart, self.restarts) = (0, 0, 0);
        self.ticks = variables as u64 * TICKS_PER_LITERAL;
        self.is_refuted = self.state_rules(candidates).is_err();
        for variable in (0..variables).filter(|&variable| self.trail.is_open(variable)) {
            self.order.insert(variable);
        }
    }

    /// Poses the question whether a solution lies within these narrower candidates.
    pub fn ask(&mut self, candidates: &[u32]) {
        self.backtrack(0);
        self.question.clear();
        self.question.extend_from_slice(candidates);
    }

    /// The steps taken since this was last called.
    pub const fn take_steps(&mut self) -> u64 {
        let steps = self.ticks / TICKS_PER_STEP;
        self.ticks %= TICKS_PER_STEP;
        steps
    }

    /// After [`Answer::Solved`], rules that solution out of all later answers.
    pub fn forbid_solution(&mut self) {
        let assigned = self.trail.literals().iter();
        let placed = assigned.filter(|&&it| it.is_claim() && self.trail.level_of(it) > 0);
        let denials: Vec<_> = placed.map(|&claim| !claim).collect();
        self.backtrack(0);
        match denials[..] {
            [] => self.is_refuted = true,
            [only] => self.is_refuted = self.trail.assign(only, Reason::Chosen).is_err(),
            _ => _ = self.clauses.add(&denials, 0),
        }
    }

    /// A cell's digit, from 1, after [`Answer::Solved`].
    pub fn digit(&self, cell: usize) -> u8 {
        let size = self.houses.size();
        let holds = |digit: &usize| self.trail.holds(Literal::claim(cell * size + digit));
        (0..size).find(holds).map_or(0, |digit| digit as u8 + 1)
    }

    /// Works on the question for about `allowance` steps.
    pub fn answer(&mut self, allowance: u64) -> Answer {
        let stop = self.ticks + allowance * TICKS_PER_STEP;
        while !self.is_refuted {
            if let Err(contradiction) = self.propagate() {
                match self.trail.level() {
                    0 => self.is_refuted = true,
                    QUESTION_LEVEL => break,
                    _ => self.learn(contradiction),
                }
            } else if self.trail.level() == 0 {
                if self.assume_question().is_err() {
                    break;
                }
            } else if self.contradictions >= self.next_restart {
                self.restart();
            } else if self.ticks > stop {
                return Answer::Paused;
            } else if !self.guess() {
                return Answer::Solved;
            }
        }
        Answer::Refuted
    }

    /// Each cell holds some digit, and each full house holds each digit somewhere.
    fn state_rules(&mut self, candidates: &[u32]) -> Result<(), Contradiction> {
        let size = self.houses.size();
        let is_open = |variable: &usize| candidates[variable / size] >> (variable % size) & 1 == 1;
        for variable in (0..size * size * size).filter(|variable| !is_open(variable)) {
            self.trail.assign(!Literal::claim(variable), Reason::Chosen)?;
        }
        let mut clause = Vec::with_capacity(size);
        let mut require = |variable_at: &dyn Fn(usize) -> usize| {
            clause.clear();
            clause.extend((0..size).map(variable_at).filter(is_open).map(Literal::claim));
            if clause.len() > 1 {
                // Guessing starts where choices are fewest, which is where a proof is shortest.
                let tightness = 4.0 / (1_u32 << clause.len()) as f32;
                clause.iter().for_each(|claim| self.order.favour(claim.variable(), tightness));
                self.clauses.add(&clause, 0);
                return Ok(());
            }
            // With none open, any member is a false literal that must be true.
            let only = clause.first().copied().unwrap_or(Literal::claim(variable_at(0)));
            self.trail.assign(only, Reason::Chosen)
        };
        for cell in 0..size * size {
            require(&|digit| cell * size + digit)?;
        }
        for house in self.houses.full() {
            for digit in 0..size {
                require(&|place| house[place] * size + digit)?;
            }
        }
        Ok(())
    }

    /// Placed digits go first, so that what follows from them gets a reason and shortens lessons.
    fn assume_question(&mut self) -> Result<(), Contradiction> {
        self.trail.open_level();
        let size = self.houses.size();
        for cell in 0..self.question.len() {
            if self.question[cell].is_power_of_two() {
                let digit = self.question[cell].trailing_zeros() as usize;
                self.trail.assign(Literal::claim(cell * size + digit), Reason::Chosen)?;
                self.propagate()?;
            }
        }
        for (cell, candidates) in self.question.iter().enumerate() {
            for digit in (0..size).filter(|digit| candidates >> digit & 1 == 0) {
                self.trail.assign(!Literal::claim(cell * size + digit), Reason::Chosen)?;
            }
        }
        Ok(())
    }

    fn propagate(&mut self) -> Result<(), Contradiction> {
        let size = self.houses.size();
        while let Some(literal) = self.trail.next_to_propagate() {
            self.ticks += TICKS_PER_LITERAL;
            if literal.is_claim() {
                let (cell, digit) = (literal.variable() / size, literal.variable() % size);
                let mut deny =
                    |variable| self.trail.assign(!Literal::claim(variable), Reason::Pair(!literal));
                let peers = self.houses.peers(cell);
                self.ticks += peers.len() as u64;
                (0..size)
                    .filter(|&other| other != digit)
                    .try_for_each(|other| deny(cell * size + other))?;
                peers.iter().try_for_each(|peer| deny(peer * size + digit))?;
            }
            self.clauses.propagate(!literal, &mut self.trail, &mut self.ticks)?;
        }
        Ok(())
    }

    /// Always a claim: placing a digit tells far more than striking one out.
    fn guess(&mut self) -> bool {
        while let Some(variable) = self.order.pop() {
            self.ticks += TICKS_PER_LITERAL;
            if self.trail.is_open(variable) {
                self.trail.open_level();
                return self.trail.assign(Literal::claim(variable), Reason::Chosen).is_ok();
            }
        }
        false
    }

    fn learn(&mut self, contradiction: Contradiction) {
        let looked_at =
            self.lesson.draw(contradiction, &self.trail, &self.clauses, &mut self.order);
        self.ticks += looked_at as u64 * TICKS_PER_LITERAL;
        self.contradictions += 1;
        self.order.age();
        let (level, reason) = match self.lesson.literals[..] {
            [_, deepest, ..] => {
                let span = self.lesson.span(&self.trail);
                (self.trail.level_of(deepest), self.clauses.add(&self.lesson.literals, span))
            }
            _ => (0, Reason::Chosen),
        };
        self.backtrack(level);
        let assigned = self.trail.assign(self.lesson.literals[0], reason);
        debug_assert!(assigned.is_ok(), "backtracking reopened it");
    }

    /// Runs between restarts go 1, 2, 1, 4, 1, 2, 1, 8…, so that a long proof gets its turn.
    fn restart(&mut self) {
        self.restarts += 1;
        let run = CONTRADICTIONS_PER_RESTART << self.restarts.trailing_zeros();
        self.next_restart = self.contradictions + run;
        if self.clauses.learned() > MOST_LEARNED {
            self.backtrack(0);
            self.clauses.forget(MOST_LEARNED / 2);
        } else {
            self.backtrack(QUESTION_LEVEL);
        }
    }

    fn backtrack(&mut self, level: u32) {
        self.trail.backtrack(level, |variable| self.order.insert(variable));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts by splitting a cell around each solution found.
    fn count(learner: &mut Learner, candidates: &mut [u32]) -> usize {
        learner.ask(candidates);
        if learner.answer(1 << 40) == Answer::Refuted {
            return 0;
        }
        let Some(cell) = candidates.iter().position(|digits| digits.count_ones() > 1) else {
            return 1;
        };
        let (all, found) = (candidates[cell], 1 << (learner.digit(cell) - 1));
        let total = [found, all ^ found].map(|part| {
            candidates[cell] = part;
            count(learner, candidates)
        });
        candidates[cell] = all;
        total[0] + total[1]
    }

    fn lines(size: usize) -> Vec<Vec<usize>> {
        let line = |start: usize, step: usize| (0..size).map(|at| start + at * step).collect();
        (0..size).flat_map(|at| [line(at * size, 1), line(at, size)]).collect()
    }

    fn count_empty_4x4(extra: &[&[usize]]) -> usize {
        let boxes = [0, 2, 8, 10].map(|corner| vec![corner, corner + 1, corner + 4, corner + 5]);
        let extra = extra.iter().map(|house| house.to_vec());
        let mut learner =
            Learner::new(Houses::new(4, lines(4).into_iter().chain(boxes).chain(extra).collect()));
        learner.begin(&[0xf; 16]);
        count(&mut learner, &mut [0xf; 16])
    }

    #[test]
    fn houses_are_data() {
        assert_eq!(count_empty_4x4(&[]), 288);
        assert_eq!(count_empty_4x4(&[&[0, 5, 10, 15], &[3, 6, 9, 12]]), 48);
        // Two cells of a row differ anyway, and a short house need not hold every digit.
        assert_eq!(count_empty_4x4(&[&[0, 1]]), 288);
    }

    #[test]
    fn a_long_proof_survives_forgetting() {
        // Nine cells of one house and eight digits: a pigeonhole, which takes thousands of lessons.
        let mut learner = Learner::new(Houses::new(10, vec![(0..9).collect()]));
        let mut candidates = [1; 100];
        candidates[..9].fill(0xff);
        learner.begin(&candidates);
        assert_eq!(count(&mut learner, &mut candidates), 0);
        assert!(
            learner.contradictions > learner.clauses.learned() as u64 + MOST_LEARNED as u64 / 2
        );
    }
}
