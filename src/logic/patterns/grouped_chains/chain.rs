//! A chain that has been found, and what follows from it.

use super::graph::{Node, Strong};
use crate::logic::patterns::almost_locked::set::Set;
use crate::logic::patterns::prelude::*;

/// If `from` is false, `to` is true.
#[derive(Clone, Copy)]
pub struct StrongLink<'a> {
    pub from: &'a Node,
    pub to: &'a Node,
    pub why: Strong<'a>,
}

pub struct Chain<'a> {
    /// The end of each rules out the start of the next.
    pub links: Vec<StrongLink<'a>>,
    pub is_loop: bool,
}

/// Fewer links come first, and then fewer cells.
pub const fn rank_of(links: usize, cells: usize) -> u32 {
    (links << 16 | cells) as u32
}

impl<'a> StrongLink<'a> {
    /// In a loop, a set loses one of the link's two digits. These are the others, which it needs.
    pub fn needed(&self) -> Option<(&'a Set<'a>, DigitSet)> {
        let Strong::Set(set) = self.why else { return None };
        Some((set, set.digits.without(self.from.digit).without(self.to.digit)))
    }
}

impl<'a> Chain<'a> {
    /// `None` for a chain of single candidates, which another search finds.
    pub fn technique(&self) -> Option<Technique> {
        let nodes = || self.links.iter().flat_map(|link| [link.from, link.to]);
        if self.links.iter().any(|link| matches!(link.why, Strong::Set(_))) {
            Some(Technique::AlsChain)
        } else if nodes().all(|node| node.single.is_some()) {
            None
        } else if self.is_loop {
            Some(Technique::GroupedLoop)
        } else if nodes().all(|node| node.digit == self.links[0].from.digit) {
            Some(Technique::GroupedXChain)
        } else {
            Some(Technique::GroupedChain)
        }
    }

    pub fn cells(&self) -> CellSet {
        self.links.iter().fold(CellSet::EMPTY, |cells, link| match link.why {
            Strong::Set(set) => cells | set.cells,
            _ => cells | link.from.cells | link.to.cells,
        })
    }

    /// The two sides of each weak link, the one from the end to the start included.
    pub fn weak_links(&self) -> impl Iterator<Item = (&'a Node, &'a Node)> {
        let next = self.links.iter().cycle().skip(1);
        self.links.iter().zip(next).map(|(link, next)| (link.to, next.from))
    }

    /// Adds what it removes if its ends conflict.
    pub fn add_loop_victims(&self, board: &Board, removals: &mut Removals) {
        self.weak_links().for_each(|(a, b)| a.add_victims(b, board, removals));
        for (set, digits) in self.links.iter().filter_map(StrongLink::needed) {
            digits.iter().for_each(|digit| removals.add(board, digit, &set.places(digit).seen));
        }
    }
}
