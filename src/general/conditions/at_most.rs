//! An upper bound on a weighted sum of digits, for sums that have too many ways to be listed.
//!
//! A term of negative weight counts its digits from the top, which makes every weight positive.
//! Either way a digit's *rank* is how far it is from the cheapest, which has rank 0.

use crate::general::Problem;
use crate::general::formula::Formula;
use crate::general::problem::Condition;
use crate::general::trail::{Contradiction, Literal, Reason, Trail};
use crate::model::Size;

pub struct AtMost {
    size: usize,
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
            let alike = || left.iter().filter(|term| term.1 == weight).map(|term| term.0);
            let mut is_alike = [false; Size::MAX.area()];
            alike().for_each(|cell| is_alike[usize::from(cell)] = true);
            let is_alike = |cell: &u16| is_alike[usize::from(*cell)];
            let house =
                problem.houses().max_by_key(|it| it.iter().copied().filter(is_alike).count());
            let mut cells =
                Vec::from_iter(house.unwrap_or_default().iter().copied().filter(is_alike));
            for cell in alike() {
                if cells.iter().all(|&member| problem.are_peers(cell, member)) {
                    cells.push(cell);
                }
            }
            left.retain(|term| !cells.contains(&term.0));
            groups.push(Group { cells, weight });
        }
        Self { size, groups, budget }
    }

    fn members(&self) -> impl Iterator<Item = (&Group, u16)> {
        self.groups.iter().flat_map(|group| group.cells.iter().map(move |&cell| (group, cell)))
    }

    #[inline]
    fn claim(&self, group: &Group, cell: u16, rank: usize) -> Literal {
        let digit = if group.weight > 0 { rank } else { self.size - 1 - rank };
        Literal::claim(usize::from(cell) * self.size + digit)
    }

    #[inline]
    fn lowest_rank(&self, group: &Group, cell: u16, trail: &Trail) -> usize {
        let is_open = |&rank: &usize| !trail.holds(!self.claim(group, cell, rank));
        (0..self.size).find(is_open).unwrap_or(self.size)
    }

    /// The cheapest ranks that a group can take together, as bits, and their sum.
    fn cheapest(&self, group: &Group, trail: &Trail) -> (u64, i32) {
        let (mut taken, mut sum) = (0_u64, 0);
        for &cell in &group.cells {
            let lowest = self.lowest_rank(group, cell, trail) as u32;
            let rank = lowest + (taken >> lowest).trailing_ones();
            taken |= 1 << rank;
            sum += rank as i32;
        }
        (taken, sum)
    }
}

impl Condition for AtMost {
    fn state(&self, id: u32, formula: &mut Formula) {
        for (group, cell) in self.members() {
            for rank in 0..self.size {
                formula.clauses.watch_for(id, self.claim(group, cell, rank));
            }
        }
        formula.clauses.woken.push(id);
    }

    fn propagate(&self, id: u32, trail: &mut Trail) -> Result<u64, Contradiction> {
        let cost = |group: &Group| group.weight.abs() * self.cheapest(group, trail).1;
        let slack = self.budget - self.groups.iter().map(cost).sum::<i32>();
        if slack < 0 {
            // Some cell must have its cheapest digit back. If none has lost it, this is level 0.
            let mut cheapest = self.members().map(|(group, cell)| self.claim(group, cell, 0));
            let lost = cheapest.find(|&claim| trail.holds(!claim)).unwrap_or(Literal::claim(0));
            return Err(Contradiction(lost, Reason::Condition(id)));
        }
        let mut ticks = 0;
        for group in &self.groups {
            ticks += 3 * group.cells.len() as u64;
            let spare = slack / group.weight.abs();
            if spare >= self.size as i32 - 1 {
                continue;
            }
            let (taken, _) = self.cheapest(group, trail);
            for &cell in &group.cells {
                // Without this cell, the group would save at most the top of its run of ranks.
                let lowest = self.lowest_rank(group, cell, trail);
                let too_dear = (lowest as u32 + (taken >> lowest).trailing_ones()) as i32 + spare;
                for rank in too_dear as usize..self.size {
                    trail.assign(!self.claim(group, cell, rank), Reason::Condition(id))?;
                }
            }
        }
        Ok(ticks)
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
