//! Demands on two cells at a time.

use crate::model::Cell;
use crate::rules::builder::Builder;
use crate::rules::demand::{Demand, Relation};

/// Two related cells take as much room as so many entries of a table.
const ENTRIES_PER_PAIR: usize = 32;

impl Builder {
    /// Demands that each cell, and each later one within reach, are so related.
    pub fn each_two(&mut self, cells: &[Cell], reach: usize, relation: Relation) {
        for (place, &cell) in cells.iter().enumerate() {
            for &later in cells[place + 1..].iter().take(reach) {
                self.pair([cell, later], relation);
            }
        }
    }

    /// Relates two cells, which on a loop may be one and the same.
    pub fn pair(&mut self, [first, second]: [Cell; 2], relation: Relation) {
        if !self.spend(ENTRIES_PER_PAIR) {
            return;
        }
        if first != second {
            return self.demand(&[first, second], Demand::Neighbours(relation));
        }
        let own_partners = self.size.digits().iter().filter(|&it| relation.after(it).contains(it));
        self.demand(&[first], Demand::Only(own_partners.collect()));
    }

    /// Relates each two cells that share an edge, unless a sign of one of these kinds is on it.
    pub fn unless_marked(&mut self, kinds: &[&str], holds: &dyn Fn(usize, usize) -> bool) {
        let signs = self.signs.iter().filter(|sign| kinds.contains(&sign.0));
        let marked = Vec::from_iter(signs.map(|sign| sign.1));
        let demand = Demand::Neighbours(self.relation(holds));
        for [cell, other] in self.pairs_apart(&[(0, 1), (1, 0)]) {
            if !marked.contains(&[cell, other]) && !marked.contains(&[other, cell]) {
                self.demand(&[cell, other], demand.clone());
            }
        }
    }

    /// Demands that any `classes` running cells hold a digit of each class, of which there are so many.
    pub fn cycle(&mut self, cells: &[Cell], classes: usize, class_of: &dyn Fn(usize) -> usize) {
        self.each_two(cells, classes - 1, self.relation(&|a, b| class_of(a) != class_of(b)));
    }
}
