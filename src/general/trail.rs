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
#[derive(Clone, Copy)]
pub enum Reason {
    /// It was guessed or assumed.
    Chosen,
    /// A clause of two literals, of which this is the other and is false.
    Pair(Literal),
    /// The clause at this offset, whose other literals are false.
    Clause(u32),
}

/// A literal that is false, and the reason why it must be true.
pub struct Contradiction(pub Literal, pub Reason);

#[derive(Default)]
pub struct Trail {
    /// By literal.
    holds: Vec<bool>,
    /// By variable: the level and the reason.
    origins: Vec<(u32, Reason)>,
    literals: Vec<Literal>,
    level_starts: Vec<usize>,
    propagated: usize,
}

impl Trail {
    pub fn reset(&mut self, variables: usize) {
        self.holds.clear();
        self.holds.resize(variables * 2, false);
        self.origins.resize(variables, (0, Reason::Chosen));
        self.literals.clear();
        self.level_starts.clear();
        self.propagated = 0;
    }

    #[inline]
    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub fn is_open(&self, variable: usize) -> bool {
        let claim = Literal::claim(variable);
        !self.holds(claim) && !self.holds(!claim)
    }

    pub const fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    pub fn level_of(&self, literal: Literal) -> u32 {
        self.origins[literal.variable()].0
    }

    pub fn reason_of(&self, literal: Literal) -> Reason {
        self.origins[literal.variable()].1
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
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
        self.origins[literal.variable()] = (self.level(), reason);
        self.literals.push(literal);
        Ok(())
    }

    pub fn next_to_propagate(&mut self) -> Option<Literal> {
        self.literals.get(self.propagated).copied().inspect(|_| self.propagated += 1)
    }

    pub fn open_level(&mut self) {
        self.level_starts.push(self.literals.len());
    }

    /// Undoes every level above this one, and names each variable that it reopens.
    pub fn backtrack(&mut self, level: u32, mut reopen: impl FnMut(usize)) {
        let Some(&start) = self.level_starts.get(level as usize) else { return };
        for &literal in &self.literals[start..] {
            self.holds[literal.index()] = false;
            reopen(literal.variable());
        }
        self.literals.truncate(start);
        self.level_starts.truncate(level as usize);
        self.propagated = start;
    }
}
