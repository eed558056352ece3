//! From a contradiction to a clause that prevents it.

use super::clauses::Clauses;
use super::order::Order;
use super::trail::{Contradiction, Literal, Reason, Trail};

/// The clause most recently learned, and the scratch space to work it out.
#[derive(Default)]
pub struct Lesson {
    /// The first becomes true on backtracking to the level of the second.
    pub literals: Vec<Literal>,
    /// By variable.
    seen: Vec<bool>,
    touched: Vec<Literal>,
}

impl Lesson {
    pub fn reset(&mut self, variables: usize) {
        self.seen.resize(variables, false);
    }

    /// Replaces literals of the current level by their causes until one is left: the first unique
    /// implication point. Returns the number of variables that it looked at.
    pub fn draw(
        &mut self,
        Contradiction(mut literal, mut reason): Contradiction,
        trail: &Trail,
        clauses: &Clauses,
        order: &mut Order,
    ) -> usize {
        self.literals.clear();
        self.literals.push(literal);
        let mut unresolved = self.note(literal, trail, order);
        for &assigned in trail.literals().iter().rev() {
            for &cause in clauses.causes(&std::mem::replace(&mut reason, Reason::Chosen)) {
                unresolved += self.note(cause, trail, order);
            }
            if self.seen[assigned.variable()] {
                (literal, reason) = (!assigned, trail.reason_of(assigned));
                unresolved -= 1;
                if unresolved == 0 {
                    break;
                }
            }
        }
        self.literals[0] = literal;
        self.shorten(trail, clauses);

        let deepest = (1..self.literals.len()).max_by_key(|&at| trail.level_of(self.literals[at]));
        if let Some(deepest) = deepest {
            self.literals.swap(1, deepest);
        }
        let looked_at = self.touched.len();
        for literal in self.touched.drain(..) {
            self.seen[literal.variable()] = false;
        }
        looked_at
    }

    /// The number of levels among its literals, told apart modulo 64.
    pub fn span(&self, trail: &Trail) -> u32 {
        let bit = |&literal| 1_u64 << (trail.level_of(literal) % 64);
        self.literals.iter().map(bit).fold(0, |levels, bit| levels | bit).count_ones()
    }

    /// Takes in a false literal. Returns 1 if it is new and of the current level.
    fn note(&mut self, literal: Literal, trail: &Trail, order: &mut Order) -> usize {
        let level = trail.level_of(literal);
        if level == 0 || std::mem::replace(&mut self.seen[literal.variable()], true) {
            return 0;
        }
        self.touched.push(literal);
        order.bump(literal.variable());
        if level < trail.level() {
            self.literals.push(literal);
        }
        usize::from(level == trail.level())
    }

    /// Drops the literals that follow from the others.
    fn shorten(&mut self, trail: &Trail, clauses: &Clauses) {
        let first = self.literals[0];
        let is_known = |cause: &Literal| self.seen[cause.variable()] || trail.level_of(*cause) == 0;
        self.literals.retain(|&literal| match trail.reason_of(literal) {
            Reason::Chosen => true,
            reason => literal == first || !clauses.causes(&reason).iter().all(is_known),
        });
    }
}
