//! What a clue strikes out within a chain, and which facts that rests on.

use super::claim::Claim;
use crate::logic::board::Board;
use crate::logic::clues::Group;
use crate::logic::tables::masks::nth_digit;
use crate::model::bits::ones;

/// A huge clue is left with more supports than it needs, once they have taken this many steps.
const MOST_WORK: usize = 2000;

/// What a chain has found out about the cells of one clue.
pub struct ClueState {
    /// Its place among the layout's.
    pub clue: usize,
    facts: Vec<Claim>,
}

impl ClueState {
    /// `knows` tells whether a claim is among the chain's facts.
    pub fn new(start: &Board, clue: usize, knows: &dyn Fn(Claim) -> bool) -> Self {
        let mut facts = Vec::new();
        for &cell in start.layout.clues[clue].cells() {
            let claims = || start.candidates(cell).iter().map(|digit| Claim::is(cell, digit));
            match claims().find(|&claim| knows(claim)) {
                Some(claim) => facts.push(claim),
                None => facts.extend(claims().map(Claim::negated).filter(|&claim| knows(claim))),
            }
        }
        Self { clue, facts }
    }

    fn group<'a>(&self, start: &Board<'a>) -> &'a Group {
        &start.layout.clues[self.clue].group
    }

    /// That each candidate is false which the clue has no room for any more. If it cannot be filled
    /// at all, those are all that one of its cells has left.
    pub fn struck(&self, start: &Board) -> Vec<Claim> {
        let (group, open) = (self.group(start), self.open_under(start, &self.facts));
        let mut left = open.clone();
        if !group.settle(&mut left) {
            let blanks = (0..open.len()).filter(|&at| start.blanks.contains(group.cells[at]));
            left.copy_from_slice(&open);
            blanks.min_by_key(|&at| open[at].count_ones()).into_iter().for_each(|at| left[at] = 0);
        }
        let mut claims = Vec::new();
        for ((&cell, open), left) in group.cells.iter().zip(open).zip(left) {
            claims.extend(ones(open & !left).map(|index| Claim::is_not(cell, nth_digit(index))));
        }
        claims
    }

    /// Facts that are enough to strike out a candidate, less those that can be spared.
    pub fn supports(&self, start: &Board, struck: Claim) -> Vec<Claim> {
        let mut needed = self.facts.clone();
        needed.retain(|fact| fact.cell != struck.cell);
        needed.push(struck.negated());
        for at in (0..needed.len() - 1).rev().take(self.trials(start)) {
            let fact = needed.remove(at);
            if self.group(start).settle(&mut self.open_under(start, &needed)) {
                needed.insert(at, fact);
            }
        }
        needed.pop();
        needed
    }

    /// That of finding [`Self::supports`], in steps.
    pub fn work(&self, start: &Board) -> usize {
        self.group(start).work(self.trials(start))
    }

    fn trials(&self, start: &Board) -> usize {
        self.facts.len().min(MOST_WORK / self.group(start).work(1).max(1))
    }

    fn open_under(&self, start: &Board, facts: &[Claim]) -> Vec<u32> {
        let cells = &self.group(start).cells;
        let mut open = start.open_in(cells);
        for (cell, open) in cells.iter().zip(&mut open) {
            for fact in facts.iter().filter(|fact| fact.cell == *cell) {
                let bit = 1 << fact.digit.index();
                *open &= if fact.holds { bit } else { !bit };
            }
        }
        open
    }
}
