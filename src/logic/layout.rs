//! Houses and peers as tables. Techniques learn the shape of the grid here and nowhere else.

use crate::model::Size;
use std::fmt;
use std::rc::Rc;

use super::sets::{CellSet, ones};
use crate::model::{self, CELLS, Cell, HouseKind};

/// A house with its tables.
pub struct House {
    pub label: model::House,
    /// Its place in [`Layout::houses`].
    pub id: u8,
    pub cells: CellSet,
    /// In reading order, so the nth cell of a row is in the nth column and the other way round.
    pub members: [Cell; 9],
    /// The houses that share two cells or more with it.
    crossings: Vec<u8>,
}

impl House {
    pub fn is_box(&self) -> bool {
        matches!(self.label.kind(), HouseKind::Box | HouseKind::Region)
    }

    /// The members whose bits are set.
    #[inline(never)]
    pub fn pick(&self, mask: u32) -> CellSet {
        ones(mask).map(|index| self.members[index]).collect()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.label.fmt(f)
    }
}

pub struct Layout {
    pub rules: model::Rules,
    /// In the order that techniques scan them.
    pub houses: Vec<House>,
    houses_of: [Vec<u8>; CELLS],
    peers: [CellSet; CELLS],
}

impl Layout {
    pub fn fits(rules: &model::Rules) -> bool {
        rules.has_only_houses() && rules.size() == Size::CLASSIC
    }

    pub fn of(rules: &model::Rules) -> Option<Rc<Self>> {
        thread_local!(static LAST: std::cell::Cell<Option<Rc<Layout>>> = const { std::cell::Cell::new(None) });
        let last = LAST.take().filter(|last| last.rules == *rules);
        let layout = last.or_else(|| Self::fits(rules).then(|| Rc::new(Self::new(rules))));
        LAST.set(layout.clone());
        layout
    }

    fn new(rules: &model::Rules) -> Self {
        let mut labels: Vec<_> = rules.houses().iter().collect();
        labels.sort_by_key(|(house, _)| match house.kind() {
            HouseKind::Box | HouseKind::Region => 0,
            HouseKind::Column => 1,
            HouseKind::Row => 2,
            _ => 3,
        });
        let mut layout = Self {
            rules: rules.clone(),
            houses: Vec::new(),
            houses_of: [const { Vec::new() }; CELLS],
            peers: [CellSet::EMPTY; CELLS],
        };
        for (id, &(label, ref members)) in (0..).zip(labels) {
            let cells: CellSet = members.iter().copied().collect();
            let mut house = House {
                label,
                id,
                cells,
                members: [Size::CLASSIC.at(0, 0); 9],
                crossings: Vec::new(),
            };
            for (member, cell) in house.members.iter_mut().zip(cells.iter()) {
                *member = cell;
                layout.houses_of[cell.index()].push(id);
                layout.peers[cell.index()] |= cells.without(cell);
            }
            for other in layout.houses.iter_mut().filter(|other| (other.cells & cells).len() > 1) {
                other.crossings.push(id);
                house.crossings.push(other.id);
            }
            layout.houses.push(house);
        }
        layout
    }

    #[inline]
    pub fn house(&self, id: u8) -> &House {
        &self.houses[usize::from(id)]
    }

    #[inline(never)]
    pub fn of_kind(&self, kind: HouseKind) -> &[House] {
        let mut runs = self.houses.chunk_by(|a, b| a.label.kind() == b.label.kind());
        runs.find(|run| run[0].label.kind() == kind).unwrap_or_default()
    }

    #[inline]
    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = &House> {
        self.houses_of[cell.index()].iter().map(|&id| self.house(id))
    }

    /// The boxes along a line, or the lines through a box.
    pub fn crossing<'a>(&'a self, house: &'a House) -> impl Iterator<Item = &'a House> + Clone {
        house.crossings.iter().map(|&id| self.house(id))
    }

    /// The houses that hold all of the cells.
    pub fn houses_around(&self, cells: CellSet) -> impl Iterator<Item = &House> {
        let ids = cells.first().map_or(&[][..], |cell| &self.houses_of[cell.index()]);
        ids.iter().map(|&id| self.house(id)).filter(move |house| cells.within(house.cells))
    }

    /// The other cells that share a house with this one: those that it "sees".
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see all of these.
    #[inline(never)]
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |common, cell| common & self.peers(cell))
    }
}
