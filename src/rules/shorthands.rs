//! Short ways for a rule's file to make the demands that take some building.

use std::array;
use std::sync::Arc;

use super::builder::Builder;
use super::demand::{Aim, Automaton, Count, Demand, Machine, Quota, Relation, Table};
use crate::model::bits::ones;
use crate::model::{Cell, DigitSet, HouseKind, Size};

/// Two related cells take as much room as so many entries of a table.
const ENTRIES_PER_PAIR: usize = 32;
/// Among more groups than this, each is compared with one other, and not with all.
const MOST_GROUPS_TO_PAIR: usize = 8;
/// Each number of an automaton's state has so many bits.
const STATE_BITS: usize = 16;

/// One digit, as the digits of a table or a quota are written.
pub const fn bit(digit: usize) -> u32 {
    1 << (digit - 1)
}

/// The digits from one to another, if there are any. No cell holds a 0.
pub const fn span(low: usize, high: usize) -> u32 {
    ((2 << high) - 1 & !0 << low) >> 1
}

/// Which third of the digits this one is in: 0, 1 or 2.
pub const fn third(size: Size, digit: usize) -> usize {
    (digit - 1) * 3 / size.get()
}

/// The sets of these digits that add up to the total.
pub fn sets_making(total: usize, digits: u32) -> Vec<u32> {
    let mut sets = vec![(0, total)];
    for digit in ones(digits).map(|digit| digit + 1) {
        for at in 0..sets.len() {
            let (set, rest) = sets[at];
            sets.extend(rest.checked_sub(digit).map(|rest| (set | bit(digit), rest)));
        }
    }
    sets.into_iter().filter(|it| it.1 == 0).map(|it| it.0).collect()
}

/// Digits for a label.
pub fn spaced(digits: Vec<usize>) -> String {
    Vec::from_iter(digits.iter().map(usize::to_string)).join(" ")
}

/// A line that ends on its first cell is a loop. Gives its cells once round, and whether it is one.
pub fn opened(cells: &[Cell]) -> (&[Cell], bool) {
    match cells {
        [first, .., last] if first == last => (&cells[..cells.len() - 1], true),
        _ => (cells, false),
    }
}

impl Builder {
    /// The digits that pass a test, as those of a table or a quota are written.
    pub fn digits(&self, is_wanted: &dyn Fn(usize) -> bool) -> u32 {
        (1..=self.size.get()).filter(|&digit| is_wanted(digit)).map(bit).sum()
    }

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
        let signs = self.figures.iter().filter(|figure| kinds.contains(&figure.kind.name));
        let marked = Vec::from_iter(signs.map(|sign| [sign.cells[0], sign.cells[1]]));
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

    /// Demands that the digits, each times its weight, add up to the total. A cell may come again.
    pub fn sum(&mut self, terms: &[(Cell, i32)], total: i32) {
        let mut merged: Vec<(Cell, i32)> = Vec::new();
        for &(cell, weight) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => merged.push((cell, weight)),
            }
        }
        let (cells, weights): (Vec<_>, _) = merged.into_iter().filter(|term| term.1 != 0).unzip();
        if !cells.is_empty() {
            self.demand(&cells, Demand::Sum { weights, total });
        } else if total != 0 {
            self.demand(&[terms[0].0], Demand::Only(DigitSet::default()));
        }
    }

    /// Demands that the groups all have one total.
    pub fn equal_sums(&mut self, groups: &[Vec<Cell>]) {
        let mut groups = Vec::from_iter(groups);
        let Some(shortest) = (0..groups.len()).min_by_key(|&at| groups[at].len()) else { return };
        groups.swap(0, shortest);
        // Comparing each two says nothing new, but lets the search see it sooner.
        let is_worth_pairing = groups[0].len() > 1 && groups.len() <= MOST_GROUPS_TO_PAIR;
        for first in 0..if is_worth_pairing { groups.len() } else { 1 } {
            for other in &groups[first + 1..] {
                let plus = other.iter().map(|&cell| (cell, 1));
                self.sum(&Vec::from_iter(plus.chain(groups[first].iter().map(|&it| (it, -1)))), 0);
            }
        }
    }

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

    /// Demands that the cells meet quotas that share no digit. Other digits may fill the rest.
    pub fn quotas(&mut self, cells: &[Cell], mut quotas: Vec<Quota>) {
        if cells.len() > Quota::MOST_CELLS {
            return self.exceed("setting-many-counted", Quota::MOST_CELLS);
        }
        let others = quotas.iter().fold(self.size.digits().bits(), |all, it| all & !it.digits);
        quotas.extend((others != 0).then(|| Quota::at_least(0, others)));
        self.demand(cells, Demand::Count(Count::new(Aim::Quotas(quotas))));
    }

    /// Demands that the cells hold each of the digits at least, or just, as often as it is listed.
    pub fn listed(&mut self, cells: &[Cell], digits: &[usize], quota: fn(usize, u32) -> Quota) {
        let times = |digit| digits.iter().filter(|&&listed| listed == digit).count();
        let listed = (1..=self.size.get()).filter(|&digit| times(digit) > 0);
        self.quotas(cells, listed.map(|digit| quota(times(digit), bit(digit))).collect());
    }

    /// Demands that the least and the greatest digit are one of these pairs of crusts, and that
    /// the digits between the two add up to the sum.
    pub fn filling(&mut self, cells: &[Cell], crusts: &[(usize, usize)], sum: usize) {
        if self.size > Size::CLASSIC {
            return self.filling_by_total(cells, crusts, sum);
        }
        self.table(cells, &|_, table| {
            for &(low, high) in crusts {
                let (crust, inner) = (bit(low) | bit(high), span(low + 1, high - 1));
                for filling in sets_making(sum, inner) {
                    let distance = filling.count_ones() as usize + 1;
                    for first in 0..cells.len().saturating_sub(distance) {
                        table.add_row_needing(crust | filling, &|place| match place {
                            _ if place == first || place == first + distance => crust,
                            _ if first < place && place < first + distance => filling,
                            _ => inner & !filling,
                        });
                    }
                }
            }
        });
    }

    fn filling_by_total(&mut self, cells: &[Cell], crusts: &[(usize, usize)], sum: usize) {
        const BEFORE: usize = 0;
        const AFTER: usize = u16::MAX as usize;
        // Between the crusts, `awaited` is the one still to come.
        let step = |[low, high, awaited, total]: [usize; 4], _, digit| {
            let is_filling = low < digit && digit < high;
            match awaited {
                BEFORE if digit == low || digit == high => Some([low, high, low + high - digit, 0]),
                BEFORE | AFTER => is_filling.then_some([low, high, awaited, 0]),
                _ if digit == awaited => (total == sum).then_some([low, high, AFTER, 0]),
                _ => (is_filling && total + digit <= sum).then_some([
                    low,
                    high,
                    awaited,
                    total + digit,
                ]),
            }
        };
        let starts = Vec::from_iter(crusts.iter().map(|&(low, high)| [low, high, BEFORE, 0]));
        self.automaton(cells, &starts, step, |[_, _, awaited, _]| awaited == AFTER);
    }

    pub fn machine(&mut self, cells: &[Cell], machine: &Machine) {
        match Automaton::unroll(machine, cells.len(), &mut self.allowance) {
            Some(automaton) => self.demand(cells, Demand::Automaton(Arc::new(automaton))),
            None => _ = self.spend(usize::MAX),
        }
    }

    /// An automaton whose state is up to four small numbers. `step` takes a state, a place on the
    /// line and the digit there, and gives the next state if the digit may stand there.
    pub fn automaton<const N: usize>(
        &mut self,
        cells: &[Cell],
        starts: &[[usize; N]],
        step: impl Fn([usize; N], usize, usize) -> Option<[usize; N]>,
        accepts: impl Fn([usize; N]) -> bool,
    ) {
        let pack =
            |state: [usize; N]| state.iter().rfold(0, |all, &it| all << STATE_BITS | it as u64);
        let unpack =
            |state: u64| array::from_fn(|at| usize::from((state >> (at * STATE_BITS)) as u16));
        let largest = self.size.get();
        let moves = |state, place, offer: &mut dyn FnMut(u32, u64)| {
            for digit in 1..=largest {
                if let Some(next) = step(unpack(state), place, digit) {
                    offer(bit(digit), pack(next));
                }
            }
        };
        let starts = &Vec::from_iter(starts.iter().copied().map(pack));
        self.machine(cells, &Machine { starts, moves: &moves, accepts: &|it| accepts(unpack(it)) });
    }
}
