//! What a rule can do: add houses and demands.

use super::demand::{Constraint, Demand, Relation, Source};
use super::reading::{Field, Result};
use crate::message::message;
use crate::model::{Cell, House, HouseKind, Size};

pub struct Builder {
    pub size: Size,
    /// The box that windows and disjoint groups go by, whether or not boxes are houses.
    shape: Option<(usize, usize)>,
    pub houses: Vec<(House, Vec<Cell>)>,
    pub constraints: Vec<Constraint>,
    /// The rule at hand.
    pub source: Source,
    /// Whether the rule at hand has made a difference.
    pub is_changed: bool,
    /// How many cells the figures so far have named.
    pub listed_cells: usize,
}

impl Builder {
    /// Rows, columns and the usual boxes.
    pub fn new(size: Size) -> Self {
        let mut builder = Self {
            size,
            shape: None,
            houses: Vec::new(),
            constraints: Vec::new(),
            source: Source { name: "", index: None },
            is_changed: false,
            listed_cells: 0,
        };
        builder.add_houses(HouseKind::Row, &|cell| Some(cell.row()));
        builder.add_houses(HouseKind::Column, &|cell| Some(cell.column()));
        size.usual_box().into_iter().for_each(|shape| builder.set_boxes(shape));
        builder
    }

    /// The rows and columns of a box, if boxes are houses.
    pub fn boxes(&self) -> Option<(usize, usize)> {
        self.shape.filter(|_| self.houses.iter().any(|(house, _)| house.kind() == HouseKind::Box))
    }

    /// The rows and columns of a box, for a rule that cannot do without.
    pub fn box_shape(&self, field: &Field) -> Result<(usize, usize)> {
        self.shape
            .ok_or_else(|| field.refuse(message!("expected-setting.no-boxes", size = self.size)))
    }

    pub fn set_boxes(&mut self, (rows, columns): (usize, usize)) {
        if self.shape.replace((rows, columns)) != Some((rows, columns)) {
            self.remove_boxes();
            let number = |cell: Cell| Some(cell.row() / rows * rows + cell.column() / columns);
            self.add_houses(HouseKind::Box, &number);
        }
    }

    pub fn remove_boxes(&mut self) {
        self.houses.truncate(2 * self.size.get());
        self.is_changed = true;
    }

    /// Adds the houses that `number` sorts the cells into. Each must get a full set, or none.
    pub fn add_houses(&mut self, kind: HouseKind, number: &dyn Fn(Cell) -> Option<usize>) {
        let mut houses =
            Vec::from_iter((0..self.size.get()).map(|_| Vec::with_capacity(self.size.get())));
        for cell in self.size.cells() {
            number(cell).into_iter().for_each(|index| houses[index].push(cell));
        }
        for (index, cells) in houses.into_iter().enumerate().filter(|it| !it.1.is_empty()) {
            self.houses.push((House::new(kind, index), cells));
            self.is_changed = true;
        }
    }

    pub fn demand(&mut self, cells: &[Cell], demand: Demand) {
        self.constraints.push(Constraint { source: self.source, cells: cells.to_vec(), demand });
        self.is_changed = true;
    }

    /// Makes a demand of each two cells that are one of these moves apart.
    pub fn demand_of_moves(&mut self, moves: &[(isize, isize)], demand: &Demand) {
        for cell in self.size.cells() {
            for other in moves.iter().filter_map(|&(down, right)| cell.step(down, right)) {
                self.demand(&[cell, other], demand.clone());
            }
        }
    }

    pub fn relation(&self, holds: &dyn Fn(usize, usize) -> bool) -> Relation {
        Relation::new(self.size, holds)
    }

    /// Demands that each cell and the next are so related.
    pub fn neighbours(&mut self, cells: &[Cell], holds: &dyn Fn(usize, usize) -> bool) {
        self.demand(cells, Demand::Neighbours(self.relation(holds)));
    }
}
