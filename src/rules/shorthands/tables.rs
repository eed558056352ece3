//! Demands that list the ways to fill their cells.

use std::array;
use std::sync::Arc;

use super::digits::bit;
use crate::model::{Cell, DigitSet, HouseKind};
use crate::rules::builder::Builder;
use crate::rules::demand::{Demand, Table};

impl Builder {
    /// Demands that the cells fit the table that `fill` writes.
    pub fn table(&mut self, cells: &[Cell], fill: &dyn Fn(&Self, &mut Table)) {
        let mut table = Table::new(cells.len());
        fill(self, &mut table);
        if self.spend(table.entries()) {
            self.demand(cells, Demand::Table(Arc::new(table)));
        }
    }

    /// Demands that a line's ends differ. From the lower and the higher, `inner` gives the digits
    /// that the other cells may hold, or nothing if those two may not be the ends.
    pub fn by_ends(&mut self, cells: &[Cell], inner: &dyn Fn(usize, usize) -> Option<u32>) {
        self.table(cells, &|builder, table| {
            let (largest, all) = (builder.size.get(), builder.size.digits().bits());
            for (first, last) in (1..=largest).flat_map(|a| (1..=largest).map(move |b| (a, b))) {
                let inner = inner(first.min(last), first.max(last));
                let Some(inner) = inner.filter(|_| first != last) else { continue };
                table.add_row(&|place| match place {
                    0 => bit(first),
                    _ if place + 1 == cells.len() => bit(last),
                    _ => all & inner,
                });
            }
        });
    }

    /// In a house, the digit at `pointer` names the place, from 1, at which `digit` stands.
    pub fn pointer(&mut self, house: &[Cell], pointer: usize, digit: usize) {
        self.table(house, &|builder, table| {
            let all = builder.size.digits().bits();
            for named in 1..=house.len() {
                let at_pointer = |place| if place == pointer { bit(named) } else { !bit(named) };
                let at_named = |place| if place + 1 == named { bit(digit) } else { !bit(digit) };
                table.add_row(&|place| all & at_pointer(place) & at_named(place));
            }
        });
    }

    /// In its house of such a kind, the cell's digit names the place that holds the cell's place.
    pub fn indexer(&mut self, cell: Cell, kinds: &[HouseKind]) {
        let house = self.house_of(cell, kinds).unwrap_or_default().to_vec();
        if let Some(place) = house.iter().position(|&member| member == cell) {
            self.pointer(&house, place, place + 1);
        }
    }

    /// Demands that each square of 2 × 2 cells holds a digit of each of three classes.
    pub fn mixed_squares(&mut self, class_of: &dyn Fn(usize) -> usize) {
        let classes: [u32; 3] = array::from_fn(|class| self.digits(&|it| class_of(it) == class));
        let mut table = Table::new(4);
        for choice in 0..3_usize.pow(4) {
            let class_at = |place: usize| choice / 3_usize.pow(place as u32) % 3;
            if (0..3).all(|class| (0..4).any(|place| class_at(place) == class)) {
                table.add_row(&|place| classes[class_at(place)]);
            }
        }
        let demand = Demand::Table(Arc::new(table));
        for cell in self.size.cells() {
            let square =
                [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| cell.step(down, right));
            if let [Some(a), Some(b), Some(c), Some(d)] = square {
                self.demand(&[a, b, c, d], demand.clone());
            }
        }
    }

    /// Demands that cells which differ hold a set that can be built up from its least digit, where
    /// `may_join` says whether a digit may join the smaller ones that are chosen.
    pub fn subsets(&mut self, cells: &[Cell], may_join: &dyn Fn(u32, usize) -> bool) {
        let (mut sets, largest) = (vec![0_u32], self.size.get());
        for to_come in (0..cells.len()).rev() {
            let last = largest.saturating_sub(to_come);
            let grown = |&set: &u32| {
                let larger = (u32::BITS - set.leading_zeros()) as usize + 1..=last;
                larger.filter(move |&digit| may_join(set, digit)).map(move |digit| set | bit(digit))
            };
            sets = sets.iter().flat_map(grown).collect();
            if !self.spend(sets.len() * largest) {
                return;
            }
        }
        match sets[..] {
            [] => self.demand(cells, Demand::Only(DigitSet::default())),
            _ => self
                .demand(cells, Demand::OneOf(sets.into_iter().map(DigitSet::from_bits).collect())),
        }
    }
}
