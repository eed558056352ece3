//! What is assigned, in which order, and why.

use std::ops::Not;

/// A variable or its denial. Variable `cell * size + digit − 1` claims that digit for that cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(pub u32);

impl Literal {
    pub const fn claim(variable: usize) -> Self {
        Self(variable as u32 * 2)
    }

    pub const fn variable(self) -> usize {
        self.index() / 2
    }

    pub const fn is_claim(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a literal holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// It was guessed or assumed.
    Chosen,
    /// A clause of two literals, of which this is the other and is false.
    Pair(Literal),
    /// The clause at this offset, whose other literals are false.
    Clause(u32),
    /// The condition with this number, which can explain.
    Condition(u32),
}

/// A literal that is false, and the reason why it must be true.
pub struct Contradiction(pub Literal, pub Reason);

#[derive(Clone, Copy)]
struct Origin {
    level: u32,
    /// How long the trail was with it, or 0 for what held from the start.
    moment: u32,
    reason: Reason,
}

const GIVEN: Origin = Origin { level: 0, moment: 0, reason: Reason::Chosen };

#[derive(Default)]
pub struct Trail {
    /// By literal.
    holds: Vec<bool>,
    /// By variable.
    origins: Vec<Origin>,
    literals: Vec<Literal>,
    level_starts: Vec<usize>,
    propagated: usize,
}

impl Trail {
    /// Starts again from candidates whose singles are applied, so that nothing is to propagate.
    pub fn reset(&mut self, size: usize, candidates: &[u32], variables: usize) {
        self.holds.clear();
        self.holds.resize(variables * 2, false);
        for (cell, &digits) in self.holds.chunks_exact_mut(size * 2).zip(candidates) {
            let is_placed = digits.is_power_of_two();
            for (digit, pair) in cell.as_chunks_mut().0.iter_mut().enumerate() {
                let is_open = digits >> digit & 1 == 1;
                *pair = [is_open & is_placed, !is_open];
            }
        }
        self.origins.clear();
        self.origins.resize(variables, GIVEN);
        self.literals.clear();
        self.level_starts.clear();
        self.propagated = 0;
    }

    pub fn add_variable(&mut self) -> Literal {
        self.holds.extend([false; 2]);
        self.origins.push(GIVEN);
        Literal::claim(self.origins.len() - 1)
    }

    pub const fn variables(&self) -> usize {
        self.origins.len()
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    /// Whether it held already when the trail was this long.
    #[inline]
    pub fn held_at(&self, moment: u32, literal: Literal) -> bool {
        self.holds(literal) && self.origins[literal.variable()].moment <= moment
    }

    pub fn is_open(&self, variable: usize) -> bool {
        let claim = Literal::claim(variable);
        !self.holds(claim) && !self.holds(!claim)
    }

    pub const fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    pub fn level_of(&self, literal: Literal) -> u32 {
        self.origins[literal.variable()].level
    }

    pub fn reason_of(&self, literal: Literal) -> Reason {
        self.origins[literal.variable()].reason
    }

    /// Follows a clause that has moved, and is this literal's reason.
    pub fn move_reason(&mut self, literal: Literal, clause: u32) {
        self.origins[literal.variable()].reason = Reason::Clause(clause);
    }

    /// How long the trail was just before this was assigned.
    pub fn moment_of(&self, literal: Literal) -> u32 {
        self.origins[literal.variable()].moment - 1
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    /// The first literal of each level above this one.
    pub fn guesses_above(&self, level: u32) -> impl Iterator<Item = Literal> {
        self.level_starts[level as usize..].iter().map(|&start| self.literals[start])
    }

    #[inline(always)]
    pub fn assign(&mut self, literal: Literal, reason: Reason) -> Result<(), Contradiction> {
        if self.holds(literal) {
            return Ok(());
        }
        if self.holds(!literal) {
            return Err(Contradiction(literal, reason));
        }
        self.holds[literal.index()] = true;
        self.literals.push(literal);
        let moment = self.literals.len() as u32;
        self.origins[literal.variable()] = Origin { level: self.level(), moment, reason };
        Ok(())
    }

    pub fn next_to_propagate(&mut self) -> Option<Literal> {
        self.literals.get(self.propagated).copied().inspect(|_| self.propagated += 1)
    }

    pub fn open_level(&mut self) {
        self.level_starts.push(self.literals.len());
    }

    /// Undoes every level above this one, and names each literal that it takes back.
    pub fn backtrack(&mut self, level: u32, mut reopen: impl FnMut(Literal)) {
        let Some(&start) = self.level_starts.get(level as usize) else { return };
        for &literal in &self.literals[start..] {
            self.holds[literal.index()] = false;
            reopen(literal);
        }
        self.literals.truncate(start);
        self.level_starts.truncate(level as usize);
        self.propagated = start;
    }
}
