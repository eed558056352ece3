//! An upper bound on a weighted sum of digits, for sums that have too many ways to be listed.
//!
//! A term of negative weight counts its digits from the top, which makes every weight positive.
//! Either way a digit's *rank* is how far it is from the cheapest, which has rank 0.

use crate::engine::learning::Problem;
use crate::engine::learning::deduction::PLACED;
use crate::engine::learning::formula::Formula;
use crate::engine::learning::problem::Condition;
use crate::engine::learning::trail::{Contradiction, Literal, Reason, Trail};

pub struct AtMost {
    size: usize,
    cells: Vec<u16>,
    groups: Vec<Group>,
    /// The most that the weighted ranks may add up to.
    budget: i32,
}

/// Cells of one weight that all see each other, and so cannot all be cheap.
struct Group {
    cells: Vec<u16>,
    weight: i32,
}

impl AtMost {
    pub fn new(problem: &Problem, terms: &[(u16, i32)], bound: i32) -> Self {
        let size = problem.size();
        let cheapest = |&(_, weight): &(u16, i32)| weight.min(weight * size as i32);
        let budget = bound - terms.iter().map(cheapest).sum::<i32>();
        let mut left = terms.to_vec();
        let mut groups = Vec::new();
        while let Some(&(_, weight)) = left.first() {
            let alike = left.extract_if(.., |term| term.1 == weight).map(|term| term.0);
            let cliques = problem.cliques(&Vec::from_iter(alike));
            groups.extend(cliques.into_iter().map(|cells| Group { cells, weight }));
        }
        Self { size, cells: terms.iter().map(|term| term.0).collect(), groups, budget }
    }

    fn members(&self) -> impl Iterator<Item = (&Group, u16)> {
        self.groups.iter().flat_map(|group| group.cells.iter().map(move |&cell| (group, cell)))
    }

    #[inline]
    fn claim(&self, group: &Group, cell: u16, rank: usize) -> Literal {
        let digit = if group.weight > 0 { rank } else { self.size - 1 - rank };
        Literal::claim(usize::from(cell) * self.size + digit)
    }

    /// From each cell's lowest rank, names those that have ranks too dear, and the first such rank.
    /// It returns `false` if even the lowest are too dear.
    #[inline]
    fn bound<State: ?Sized>(
        &self,
        state: &mut State,
        lowest_rank: impl Fn(&State, &Group, u16) -> u32,
        mut strike: impl FnMut(&mut State, &Group, u16, usize),
    ) -> bool {
        // The cheapest ranks that a group can take together, as bits, and their cost.
        let cheapest = |state: &State, group: &Group| {
            let (mut taken, mut sum) = (0_u64, 0);
            for &cell in &group.cells {
                let lowest = lowest_rank(state, group, cell);
                let rank = lowest + (taken >> lowest).trailing_ones();
                taken |= 1 << rank;
                sum += rank as i32;
            }
            (taken, sum * group.weight.abs())
        };
        let slack = self.budget - self.groups.iter().map(|it| cheapest(state, it).1).sum::<i32>();
        for group in self.groups.iter().filter(|_| slack >= 0) {
            let spare = (slack / group.weight.abs()) as usize;
            if spare + 1 < self.size {
                let (taken, _) = cheapest(state, group);
                for &cell in &group.cells {
                    // Without this cell, the group would save at most the top of its run of ranks.
                    let lowest = lowest_rank(state, group, cell);
                    let past_run = (lowest + (taken >> lowest).trailing_ones()) as usize;
                    strike(state, group, cell, self.size.min(past_run + spare));
                }
            }
        }
        slack >= 0
    }
}

impl Condition for AtMost {
    fn cells(&self) -> &[u16] {
        &self.cells
    }

    fn narrow(&self, candidates: &mut [u32]) -> u64 {
        let lowest_rank = |candidates: &[u32], group: &Group, cell: u16| {
            let digits = candidates[usize::from(cell)] & !PLACED;
            let from_top = (digits << (32 - self.size)).leading_zeros();
            if group.weight > 0 { digits.trailing_zeros() } else { from_top }
        };
        let strike = |candidates: &mut [u32], group: &Group, cell: u16, too_dear: usize| {
            let shift = if group.weight > 0 { 0 } else { self.size - too_dear };
            candidates[usize::from(cell)] &= ((1 << too_dear) - 1) << shift | PLACED;
        };
        if !self.bound(candidates, lowest_rank, strike) {
            candidates[usize::from(self.cells[0])] &= PLACED;
        }
        2 * self.cells.len() as u64
    }

    fn state(&self, id: u32, formula: &mut Formula) {
        for (group, cell) in self.members() {
            for claim in (0..self.size).map(|rank| self.claim(group, cell, rank)) {
                if formula.trail.is_open(claim.variable()) {
                    formula.clauses.watch_for(id, claim);
                }
            }
        }
        formula.clauses.woken.push(id);
    }

    fn propagate(&self, id: u32, trail: &mut Trail) -> Result<u64, Contradiction> {
        let lowest_rank = |trail: &Trail, group: &Group, cell| {
            (0..self.size).take_while(|&rank| trail.holds(!self.claim(group, cell, rank))).count()
                as u32
        };
        let strike = |trail: &mut Trail, group: &Group, cell, too_dear| {
            for rank in too_dear..self.size {
                let struck = trail.assign(!self.claim(group, cell, rank), Reason::Condition(id));
                debug_assert!(struck.is_ok(), "a placed digit is its cell's lowest");
            }
        };
        if self.bound(trail, lowest_rank, strike) {
            return Ok(3 * self.cells.len() as u64);
        }
        // Some cell must have its cheapest digit back. If none has lost it, this is level 0.
        let mut cheapest = self.members().map(|(group, cell)| self.claim(group, cell, 0));
        let lost = cheapest.find(|&claim| trail.holds(!claim)).unwrap_or(Literal::claim(0));
        Err(Contradiction(lost, Reason::Condition(id)))
    }

    /// The other cells had lost their cheap digits.
    fn explain(&self, literal: Literal, moment: u32, trail: &Trail, out: &mut Vec<Literal>) {
        let struck = (!literal.is_claim()).then(|| literal.variable() / self.size);
        for (group, cell) in self.members().filter(|member| Some(member.1.into()) != struck) {
            let claims = (0..self.size).map(|rank| self.claim(group, cell, rank));
            out.extend(claims.take_while(|&claim| trail.held_at(moment, !claim)));
        }
    }
}
