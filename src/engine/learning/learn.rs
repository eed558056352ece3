//! From a contradiction to a clause that prevents it.

use super::Problem;
use super::clauses::Clauses;
use super::order::Order;
use super::problem::TICKS_PER_LITERAL;
use super::trail::{Contradiction, Literal, Reason, Trail};

/// How far back a literal's causes are followed to show that the others imply it.
const DEEPEST_PROOF: u32 = 30;

/// Where reasons are looked up.
pub struct Evidence<'a> {
    pub trail: &'a Trail,
    pub clauses: &'a Clauses,
    pub problem: &'a Problem,
}

impl Evidence<'_> {
    fn ticks_to_explain(&self, reason: Reason) -> u64 {
        let Reason::Condition(id) = reason else { return 0 };
        self.problem.conditions[id as usize].ticks_to_explain()
    }

    /// Adds the false literals for which `reason` made this literal true, or would have.
    #[inline]
    fn causes(&self, literal: Literal, reason: Reason, out: &mut Vec<Literal>) {
        match reason {
            Reason::Chosen => {}
            Reason::Pair(other) => out.push(other),
            Reason::Clause(clause) => out.extend_from_slice(self.clauses.causes(clause)),
            Reason::Condition(id) => {
                let is_assigned = self.trail.holds(literal);
                let moment = if is_assigned { self.trail.moment_of(literal) } else { u32::MAX };
                self.problem.conditions[id as usize].explain(literal, moment, self.trail, out);
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by it.
    Covered,
    Independent,
}

/// The clause most recently learned, and the scratch space to work it out.
#[derive(Default)]
pub struct Lesson {
    /// The first becomes true on backtracking to the level of the second.
    pub literals: Vec<Literal>,
    /// By variable.
    marks: Vec<Mark>,
    touched: Vec<Literal>,
    causes: Vec<Literal>,
}

impl Lesson {
    pub fn reset(&mut self, variables: usize) {
        self.marks.resize(variables, Mark::Unseen);
    }

    /// Replaces literals of the current level by their causes until one is left: the first unique
    /// implication point. Returns the effort in ticks.
    pub fn draw(
        &mut self,
        Contradiction(mut literal, reason): Contradiction,
        evidence: &Evidence,
        order: &mut Order,
    ) -> u64 {
        let (trail, mut ticks) = (evidence.trail, evidence.ticks_to_explain(reason));
        self.literals.clear();
        self.literals.push(literal);
        self.causes.push(literal);
        evidence.causes(literal, reason, &mut self.causes);
        let mut unresolved = self.note_causes(trail, order);
        for &assigned in trail.literals().iter().rev() {
            if self.marks[assigned.variable()] == Mark::Covered {
                literal = !assigned;
                unresolved -= 1;
                if unresolved == 0 {
                    break;
                }
                ticks += evidence.ticks_to_explain(trail.reason_of(assigned));
                evidence.causes(assigned, trail.reason_of(assigned), &mut self.causes);
                unresolved += self.note_causes(trail, order);
            }
        }
        self.literals[0] = literal;
        self.shorten(evidence);

        let deepest = (1..self.literals.len()).max_by_key(|&at| trail.level_of(self.literals[at]));
        if let Some(deepest) = deepest {
            self.literals.swap(1, deepest);
        }
        ticks += self.touched.len() as u64 * TICKS_PER_LITERAL;
        for literal in self.touched.drain(..) {
            self.marks[literal.variable()] = Mark::Unseen;
        }
        ticks
    }

    /// The levels of its literals as bits, told apart modulo 64.
    fn levels(&self, trail: &Trail) -> u64 {
        self.literals.iter().fold(0, |levels, &it| levels | 1 << (trail.level_of(it) % 64))
    }

    /// Takes in the pending causes. Returns how many are new and of the current level.
    fn note_causes(&mut self, trail: &Trail, order: &mut Order) -> usize {
        let mut current = 0;
        for &cause in &self.causes {
            let level = trail.level_of(cause);
            if level > 0 && self.marks[cause.variable()] == Mark::Unseen {
                self.marks[cause.variable()] = Mark::Covered;
                self.touched.push(cause);
                order.bump(cause.variable());
                if level < trail.level() {
                    self.literals.push(cause);
                } else {
                    current += 1;
                }
            }
        }
        self.causes.clear();
        current
    }

    /// Drops the literals that follow from the others.
    fn shorten(&mut self, evidence: &Evidence) {
        let levels = self.levels(evidence.trail);
        for place in (1..self.literals.len()).rev() {
            if self.follows(self.literals[place], evidence, levels, DEEPEST_PROOF) {
                self.literals.swap_remove(place);
            }
        }
    }

    /// Whether a false literal's causes are all covered. That is not worth a dear explanation.
    fn follows(&mut self, literal: Literal, evidence: &Evidence, levels: u64, depth: u32) -> bool {
        let reason = evidence.trail.reason_of(literal);
        if depth == 0 || reason == Reason::Chosen || evidence.ticks_to_explain(reason) > 0 {
            return false;
        }
        let start = self.causes.len();
        evidence.causes(!literal, reason, &mut self.causes);
        let follows = (start..self.causes.len()).all(|place| {
            let cause = self.causes[place];
            let level = evidence.trail.level_of(cause);
            if level == 0 || self.marks[cause.variable()] != Mark::Unseen {
                return level == 0 || self.marks[cause.variable()] == Mark::Covered;
            }
            let follows =
                levels >> (level % 64) & 1 == 1 && self.follows(cause, evidence, levels, depth - 1);
            self.marks[cause.variable()] = if follows { Mark::Covered } else { Mark::Independent };
            self.touched.push(cause);
            follows
        });
        self.causes.truncate(start);
        follows
    }
}
