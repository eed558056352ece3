//! Houses and peers as tables. Techniques learn the shape of the grid here and nowhere else.

use std::rc::Rc;

use super::cell_set::CellSet;
use super::error::LogicError;
use crate::message::{Arg, ToArg};
use crate::model::bits::ones;
use crate::model::{self, Cell, DigitSet, HouseKind};
use crate::rules::Rules;
use crate::rules::label;

/// Nine overlapping grids have at most 243 houses, and one grid about 120 under all the rules.
const MOST_HOUSES: usize = 256;

/// A bit for each house.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct HouseSet([u64; MOST_HOUSES / 64]);

impl HouseSet {
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(word, other)| word & other != 0)
    }
}

/// A house with its tables.
pub struct House {
    pub label: model::House,
    /// Its place in [`Layout::houses`].
    pub id: u8,
    pub cells: CellSet,
    /// In reading order, so the nth cell of a row is in its grid's nth column, and the other way round.
    pub members: Vec<Cell>,
    pub crossings: Vec<Crossing>,
}

/// Another house that shares two cells or more with one.
pub struct Crossing {
    pub house: u8,
    /// The shared cells as members of the one, and of the other.
    pub here: u32,
    pub there: u32,
}

/// A cell as a member of a house.
#[derive(Clone, Copy)]
pub struct Membership {
    pub house: u8,
    pub bit: u32,
}

impl House {
    /// A box, or a region in place of one.
    pub const fn is_box(&self) -> bool {
        matches!(self.label.kind(), HouseKind::Box | HouseKind::Region)
    }

    /// A row or a column.
    pub const fn is_line(&self) -> bool {
        matches!(self.label.kind(), HouseKind::Row | HouseKind::Column)
    }

    /// The members whose bits are set.
    #[inline]
    pub fn each(&self, mask: u32) -> impl Iterator<Item = Cell> {
        ones(mask).map(|index| self.members[index])
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(&self, mask: u32) -> Option<Cell> {
        mask.is_power_of_two().then(|| self.members[mask.trailing_zeros() as usize])
    }

    pub fn pick(&self, mask: u32) -> CellSet {
        self.each(mask).collect()
    }

    /// The members that are in a set.
    pub fn mask(&self, cells: &CellSet) -> u32 {
        self.members.iter().rev().fold(0, |mask, &cell| mask << 1 | u32::from(cells.contains(cell)))
    }
}

impl ToArg for House {
    fn to_arg(&self) -> Arg {
        self.label.to_arg()
    }
}

/// What is known of each cell.
#[derive(Clone)]
struct Surroundings {
    peers: CellSet,
    memberships: Vec<Membership>,
    houses: HouseSet,
}

pub struct Layout {
    pub rules: Rules,
    /// In the order that techniques scan them: boxes or regions, columns, rows, and any others.
    pub houses: Vec<House>,
    /// The kinds of house that there are.
    pub kinds: Vec<HouseKind>,
    /// How many times the work of a classic grid it is to scan this one.
    pub weight: usize,
    /// For each grid, the ids of its columns and of its rows.
    pub lines: Vec<[Vec<u8>; 2]>,
    around: Vec<Surroundings>,
}

thread_local! {
    /// Hints come one after another for the same rules, and so do the generator's ratings.
    static LAST: std::cell::Cell<Option<Rc<Layout>>> = const { std::cell::Cell::new(None) };
}

impl Layout {
    /// Refuses rules that houses and peers cannot stand for.
    pub fn check(rules: &Rules) -> Result<(), LogicError> {
        let too_many = (rules.houses().len() > MOST_HOUSES).then_some("too many houses");
        let obstacle = rules.constraints().first().map(|it| label(it.source)).or(too_many);
        obstacle.map_or(Ok(()), |rule| Err(LogicError::Unsupported(rule)))
    }

    pub fn of(rules: &Rules) -> Result<Rc<Self>, LogicError> {
        Self::check(rules)?;
        let last = LAST.take().filter(|last| last.rules == *rules);
        let layout = last.unwrap_or_else(|| Rc::new(Self::new(rules)));
        LAST.set(Some(layout.clone()));
        Ok(layout)
    }

    fn new(rules: &Rules) -> Self {
        let (area, size) = (rules.size().area(), rules.size().get());
        let alone = Surroundings {
            peers: CellSet::EMPTY,
            memberships: Vec::new(),
            houses: HouseSet::default(),
        };
        let mut layout = Self {
            rules: rules.clone(),
            houses: Vec::new(),
            kinds: Vec::from_iter(rules.houses().iter().map(|it| it.0.kind())),
            weight: (rules.houses().len() * size * size / (27 * 81)).max(1),
            lines: Vec::new(),
            around: vec![alone; area],
        };
        layout.kinds.dedup();
        let turn = |house: &model::House| match house.kind() {
            HouseKind::Box | HouseKind::Region => 0,
            HouseKind::Column => 1,
            HouseKind::Row => 2,
            _ => 3,
        };
        for now in 0..4 {
            for (label, members) in rules.houses().iter().filter(|it| turn(&it.0) == now) {
                layout.add(*label, members);
            }
        }
        layout.lines = rules.grids().iter().map(|&corner| layout.lines_from(corner)).collect();
        layout
    }

    /// The columns and the rows of one grid, which start along its top and down its left.
    fn lines_from(&self, corner: Cell) -> [Vec<u8>; 2] {
        [(HouseKind::Column, 0, 1), (HouseKind::Row, 1, 0)].map(|(kind, down, right)| {
            let starts = (0..self.size() as isize).map(|at| corner.step(at * down, at * right));
            let line = |start| {
                self.houses.iter().find(|it| it.label.kind() == kind && it.cells.first() == start)
            };
            starts.filter_map(line).map(|house| house.id).collect()
        })
    }

    fn add(&mut self, label: model::House, members: &[Cell]) {
        let (id, cells) = (self.houses.len() as u8, CellSet::of(members));
        let mut house = House { label, id, cells, members: members.into(), crossings: Vec::new() };
        for (index, &cell) in members.iter().enumerate() {
            let around = &mut self.around[cell.index()];
            around.memberships.push(Membership { house: id, bit: 1 << index });
            around.houses.0[usize::from(id / 64)] |= 1 << (id % 64);
            around.peers = around.peers | cells;
            around.peers.remove(cell);
        }
        for other in &mut self.houses {
            let (here, there) = (house.mask(&other.cells), other.mask(&cells));
            if here.count_ones() > 1 {
                other.crossings.push(Crossing { house: id, here: there, there: here });
                house.crossings.push(Crossing { house: other.id, here, there });
            }
        }
        self.houses.push(house);
    }

    /// The number of digits.
    #[inline]
    pub const fn size(&self) -> usize {
        self.rules.size().get()
    }

    #[inline]
    pub const fn digits(&self) -> DigitSet {
        self.rules.size().digits()
    }

    #[inline]
    pub fn house(&self, id: u8) -> &House {
        &self.houses[usize::from(id)]
    }

    #[inline]
    pub fn memberships(&self, cell: Cell) -> &[Membership] {
        &self.around[cell.index()].memberships
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.around[cell.index()].houses
    }

    /// The houses that hold all of the cells.
    pub fn houses_around(&self, cells: &CellSet) -> Vec<&House> {
        let memberships = cells.first().map_or(&[][..], |cell| self.memberships(cell));
        let houses = memberships.iter().map(|member| self.house(member.house));
        houses.filter(|house| cells.within(&house.cells)).collect()
    }

    /// The other cells that share a house with this one: those that it "sees".
    #[inline]
    pub fn peers(&self, cell: Cell) -> &CellSet {
        &self.around[cell.index()].peers
    }

    /// The cells that see all of these, of which there must be one.
    pub fn common_peers(&self, cells: &CellSet) -> CellSet {
        let mut cells = cells.iter();
        let mut common = *cells.next().map_or(&CellSet::EMPTY, |cell| self.peers(cell));
        cells.for_each(|cell| common.keep(self.peers(cell)));
        common
    }
}
