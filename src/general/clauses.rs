//! Clauses, each watched by two of its literals.

use super::trail::{Contradiction, Literal, Reason, Trail};

/// Before its literals, a clause has its length and its span.
const HEADER: usize = 2;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of the clause's literals. While it holds, the clause need not be read.
    blocker: Literal,
}

/// A clause's *span* is the number of levels that it touched when it was learned, or 0 for a rule.
/// Those of small span are the ones worth keeping.
#[derive(Default)]
pub struct Clauses {
    arena: Vec<Literal>,
    /// By literal: the clauses to visit when it becomes false.
    watches: Vec<Vec<Watch>>,
    learned: usize,
}

impl Clauses {
    pub fn reset(&mut self, variables: usize) {
        self.arena.clear();
        self.watches.iter_mut().for_each(Vec::clear);
        self.watches.resize_with(variables * 2, Vec::new);
        self.learned = 0;
    }

    pub const fn learned(&self) -> usize {
        self.learned
    }

    /// Adds a clause of two or more literals, watching the first two.
    pub fn add(&mut self, literals: &[Literal], span: u32) -> Reason {
        let clause = self.arena.len() as u32;
        self.arena.extend_from_slice(&[Literal(literals.len() as u32), Literal(span)]);
        self.arena.extend_from_slice(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        self.learned += usize::from(span > 0);
        Reason::Clause(clause)
    }

    /// The false literals that a reason rests on.
    pub fn causes<'a>(&'a self, reason: &'a Reason) -> &'a [Literal] {
        match reason {
            Reason::Chosen => &[],
            Reason::Pair(other) => std::slice::from_ref(other),
            Reason::Clause(clause) => &literals_at(&self.arena, *clause as usize)[1..],
        }
    }

    /// Visits the clauses that watch a literal which has become false, and counts the effort.
    pub fn propagate(
        &mut self,
        falsified: Literal,
        trail: &mut Trail,
        ticks: &mut u64,
    ) -> Result<(), Contradiction> {
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        *ticks += watches.len() as u64;
        let mut result = Ok(());
        watches.retain_mut(|watch| {
            if result.is_err() || trail.holds(watch.blocker) {
                return true;
            }
            let start = watch.clause as usize + HEADER;
            let length = self.arena[start - HEADER].index();
            let literals = &mut self.arena[start..start + length];
            *ticks += 2 + length as u64 / 8;
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            watch.blocker = literals[0];
            if trail.holds(watch.blocker) {
                return true;
            }
            let Some(spare) = (2..length).find(|&at| !trail.holds(!literals[at])) else {
                result = trail.assign(literals[0], Reason::Clause(watch.clause));
                return true;
            };
            literals.swap(1, spare);
            self.watches[literals[1].index()].push(*watch);
            false
        });
        self.watches[falsified.index()] = watches;
        result
    }

    /// Forgets all but the `keep` learned clauses of least span, newest first. Clauses move, so
    /// this is only for level 0, whose reasons nobody reads.
    pub fn forget(&mut self, keep: usize) {
        let arena = std::mem::take(&mut self.arena);
        let mut clauses = Vec::new();
        let mut at = 0;
        while at < arena.len() {
            let literals = literals_at(&arena, at);
            clauses.push((arena[at + 1].0, literals));
            at += HEADER + literals.len();
        }
        self.reset(self.watches.len() / 2);
        for wanted in 0..=clauses.iter().map(|&(span, _)| span).max().unwrap_or(0) {
            for &(span, literals) in clauses.iter().rev() {
                if span == wanted && self.learned < keep {
                    self.add(literals, span);
                }
            }
        }
    }
}

fn literals_at(arena: &[Literal], clause: usize) -> &[Literal] {
    &arena[clause + HEADER..][..arena[clause].index()]
}
