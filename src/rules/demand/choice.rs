//! "This or that", where each option is a list of demands that must all hold.

use super::{Constraint, Demand};
use crate::model::Cell;

/// A demand, and the places of its cells among those of the whole choice.
struct Term {
    places: Vec<usize>,
    demand: Demand,
}

pub struct Choice {
    options: Vec<Vec<Term>>,
}

impl Choice {
    /// The choice, and the cells that any of its options is about.
    pub fn new(options: Vec<Vec<Constraint>>) -> (Self, Vec<Cell>) {
        let mut cells = Vec::new();
        let mut place_of = |cell: &Cell| {
            cells.iter().position(|known| known == cell).unwrap_or_else(|| {
                cells.push(*cell);
                cells.len() - 1
            })
        };
        let mut term = |it: Constraint| Term {
            places: it.cells.iter().map(&mut place_of).collect(),
            demand: it.demand,
        };
        let options = options.into_iter().map(|all| all.into_iter().map(&mut term).collect());
        (Self { options: options.collect() }, cells)
    }

    pub(super) fn effort(&self) -> usize {
        self.options.iter().flatten().map(|term| term.demand.effort(term.places.len())).sum()
    }

    /// A digit stays if some option that can still hold leaves it.
    pub(super) fn filter(&self, open: &mut [u32]) -> bool {
        let (mut supported, mut left, mut own) = (vec![0; open.len()], open.to_vec(), Vec::new());
        for terms in &self.options {
            left.copy_from_slice(open);
            if terms.iter().all(|term| term.filter(&mut left, &mut own)) {
                supported.iter_mut().zip(&left).for_each(|(all, digits)| *all |= digits);
            }
        }
        open.copy_from_slice(&supported);
        true
    }
}

impl Term {
    /// `own` is room for the digits of its own cells.
    fn filter(&self, open: &mut [u32], own: &mut Vec<u32>) -> bool {
        own.clear();
        own.extend(self.places.iter().map(|&place| open[place]));
        self.demand.filter(own)
            && self.places.iter().zip(own).all(|(&place, digits)| {
                open[place] &= *digits;
                open[place] != 0
            })
    }
}
