//! Clauses, each watched by two of its literals.

use super::trail::{Contradiction, Literal, Reason, Trail};

/// Before its literals, a clause has its length, and whether it was learned.
const HEADER: usize = 2;
/// Clauses of this length and more count as equally poor.
const LONG: usize = 63;
/// In place of a clause: the blocker is all the rest of it.
const PAIR: u32 = u32::MAX;
/// In place of a clause, plus its number: a condition to wake.
const CONDITION: u32 = 1 << 31;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of the clause's literals. While it holds, the clause need not be read.
    blocker: Literal,
}

#[derive(Default)]
pub struct Clauses {
    arena: Vec<Literal>,
    /// By literal: the clauses to visit when it becomes false. Lists past the end are spare.
    watches: Vec<Vec<Watch>>,
    literals_in_use: usize,
    learned: usize,
    learned_literals: usize,
    /// The conditions that have not seen the latest changes.
    pub woken: Vec<u32>,
}

impl Clauses {
    pub fn reset(&mut self, variables: usize) {
        self.arena.clear();
        self.watches[..self.literals_in_use].iter_mut().for_each(Vec::clear);
        self.woken.clear();
        (self.learned, self.learned_literals) = (0, 0);
        self.make_room(variables);
    }

    pub fn make_room(&mut self, variables: usize) {
        self.literals_in_use = variables * 2;
        if self.watches.len() < self.literals_in_use {
            self.watches.resize_with(self.literals_in_use, Vec::new);
        }
    }

    /// The number of learned clauses that could be forgotten, and of their literals.
    pub const fn learned(&self) -> (usize, usize) {
        (self.learned, self.learned_literals)
    }

    /// Adds a clause of two or more literals, watching the first two. Returns it as a reason for
    /// the first.
    pub fn add(&mut self, literals: &[Literal], is_learned: bool) -> Reason {
        if let (&[first, second], false) = (literals, is_learned) {
            self.add_pair(first, second);
            return Reason::Pair(second);
        }
        let clause = self.arena.len();
        self.arena.extend_from_slice(&[Literal(literals.len() as u32), Literal(is_learned.into())]);
        self.arena.extend_from_slice(literals);
        self.enlist(clause);
        Reason::Clause(clause as u32)
    }

    /// Watches and counts the clause at this offset.
    fn enlist(&mut self, at: usize) {
        let (literals, clause) = (literals_at(&self.arena, at), at as u32);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        if is_learned(&self.arena, at) {
            self.learned += 1;
            self.learned_literals += literals.len();
        }
    }

    pub fn add_pair(&mut self, first: Literal, second: Literal) {
        self.watches[first.index()].push(Watch { clause: PAIR, blocker: second });
        self.watches[second.index()].push(Watch { clause: PAIR, blocker: first });
    }

    /// Wakes a condition whenever this literal becomes false.
    pub fn watch_for(&mut self, condition: u32, literal: Literal) {
        self.watches[literal.index()]
            .push(Watch { clause: CONDITION + condition, blocker: literal });
    }

    /// The false literals of a clause that is a reason.
    pub fn causes(&self, clause: u32) -> &[Literal] {
        &literals_at(&self.arena, clause as usize)[1..]
    }

    /// Visits the clauses that watch a literal which has become false, and counts the effort.
    #[inline]
    pub fn propagate(
        &mut self,
        falsified: Literal,
        trail: &mut Trail,
        ticks: &mut u64,
    ) -> Result<(), Contradiction> {
        if self.watches[falsified.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        *ticks += watches.len() as u64;
        let mut result = Ok(());
        let mut place = 0;
        while let Some(watch) = watches.get_mut(place) {
            place += 1;
            if trail.holds(watch.blocker) {
                continue;
            }
            let reason = if watch.clause == PAIR {
                Reason::Pair(falsified)
            } else if let Some(condition) = watch.clause.checked_sub(CONDITION) {
                if !self.woken.contains(&condition) {
                    self.woken.push(condition);
                }
                continue;
            } else {
                let start = watch.clause as usize + HEADER;
                let length = self.arena[start - HEADER].index();
                let [first, second, rest @ ..] = &mut self.arena[start..start + length] else {
                    continue;
                };
                *ticks += 2 + length as u64 / 8;
                watch.blocker = Literal(first.0 ^ second.0 ^ falsified.0);
                if trail.holds(watch.blocker) {
                    continue;
                }
                (*first, *second) = (watch.blocker, falsified);
                if let Some(spare) = rest.iter_mut().find(|spare| !trail.holds(!**spare)) {
                    std::mem::swap(second, spare);
                    place -= 1;
                    self.watches[second.index()].push(watches.swap_remove(place));
                    continue;
                }
                Reason::Clause(watch.clause)
            };
            result = trail.assign(watch.blocker, reason);
            if result.is_err() {
                break;
            }
        }
        self.watches[falsified.index()] = watches;
        result
    }

    /// Forgets the longer half of the learned clauses, the oldest first. Those that are reasons
    /// stay, so the search goes on from where it is, and cannot go round in circles.
    pub fn forget(&mut self, trail: &mut Trail) {
        let mut to_drop = self.longer_half();
        for watches in &mut self.watches[..self.literals_in_use] {
            watches.retain(|watch| watch.clause >= CONDITION);
            // Or each list would come to be as large as the longest that it has ever been.
            watches.shrink_to(64);
        }
        (self.learned, self.learned_literals) = (0, 0);
        let (mut next, mut kept) = (0, 0);
        while next < self.arena.len() {
            let (at, literals) = (next, literals_at(&self.arena, next));
            next += HEADER + literals.len();
            let holds_at = |literal| trail.holds(literal).then(|| trail.level_of(literal));
            let (first, quota) = (literals[0], &mut to_drop[literals.len().min(LONG)]);
            if holds_at(first) > Some(0) && trail.reason_of(first) == Reason::Clause(at as u32) {
                trail.move_reason(first, kept as u32);
            } else if is_learned(&self.arena, at) && *quota > 0 {
                *quota -= 1;
                continue;
            } else if literals.iter().any(|&literal| holds_at(literal) == Some(0)) {
                continue;
            }
            self.arena.copy_within(at..next, kept);
            self.enlist(kept);
            kept += next - at;
        }
        self.arena.truncate(kept);
    }

    /// By length, how many of the learned clauses are among the longer half.
    fn longer_half(&self) -> [usize; LONG + 1] {
        let (mut counts, mut at) = ([0; _], 0);
        while let Some(length) = self.arena.get(at).map(|length| length.index()) {
            counts[length.min(LONG)] += usize::from(is_learned(&self.arena, at));
            at += HEADER + length;
        }
        let mut left = self.learned.div_ceil(2);
        for count in counts.iter_mut().rev() {
            *count = left.min(*count);
            left -= *count;
        }
        counts
    }
}

fn is_learned(arena: &[Literal], clause: usize) -> bool {
    arena[clause + 1].0 == 1
}

fn literals_at(arena: &[Literal], clause: usize) -> &[Literal] {
    &arena[clause + HEADER..][..arena[clause].index()]
}
