//! What a rule can do: add houses and demands.

use super::reading::{BadRules, Field, Result};
use super::{Constraint, Demand, Meaning, Relation, Rule, Setting, Source};
use crate::model::{Cell, House, HouseKind, Size};

/// The most cells that cages, lines and pairs may name between them. It bounds a search's memory.
const MOST_CELLS: usize = 5000;

pub struct Builder {
    pub size: Size,
    /// The box that windows and disjoint groups go by, whether or not boxes are houses.
    shape: Option<(usize, usize)>,
    settings: Vec<(String, Setting)>,
    houses: Vec<(House, Vec<Cell>)>,
    constraints: Vec<Constraint>,
    source: Source,
    /// Whether the rule at hand has made a difference.
    is_changed: bool,
    listed_cells: usize,
}

impl Builder {
    /// Rows, columns and the usual boxes.
    pub fn new(size: Size) -> Self {
        let mut builder = Self {
            size,
            shape: None,
            settings: Vec::new(),
            houses: Vec::new(),
            constraints: Vec::new(),
            source: Source { name: "", words: "", index: None },
            is_changed: false,
            listed_cells: 0,
        };
        builder.add_houses(HouseKind::Row, &|cell| Some(cell.row()));
        builder.add_houses(HouseKind::Column, &|cell| Some(cell.column()));
        size.usual_box().into_iter().for_each(|shape| builder.set_boxes(shape));
        builder
    }

    pub fn plain(size: Size) -> Meaning {
        let mut builder = Self::new(size);
        if builder.shape.is_none() {
            builder.settings.push(("box".to_owned(), Setting::Switch(false)));
        }
        builder.into_meaning()
    }

    pub fn apply(&mut self, rule: &Rule, field: &Field) -> Result<()> {
        self.source = Source { name: rule.name, words: rule.words, index: None };
        self.is_changed = false;
        (rule.apply)(field, self)?;
        if self.is_changed {
            self.settings.push((rule.key.to_owned(), field.value.clone()));
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Meaning> {
        let settles_boxes = |(key, _): &(String, _)| key == "box" || key == "regions";
        if self.shape.is_none() && !self.settings.iter().any(settles_boxes) {
            return Err(BadRules::new(format!(
                "found a {} grid, which no box fits; expected rules with regions, or with box: false",
                self.size
            )));
        }
        Ok(self.into_meaning())
    }

    fn into_meaning(self) -> Meaning {
        let has_boxes = self.houses.iter().any(|(house, _)| house.kind() == HouseKind::Box);
        Meaning {
            settings: Setting::Fields(self.settings),
            box_shape: self.shape.filter(|_| has_boxes),
            houses: self.houses,
            constraints: self.constraints,
        }
    }

    /// The rows and columns of a box, for a rule that cannot do without.
    pub fn box_shape(&self, field: &Field) -> Result<(usize, usize)> {
        self.shape.ok_or_else(|| field.refuse(format_args!("false, as no box fits {}", self.size)))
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

    /// Applies `add` to each item of a list of objects, which may have these keys.
    pub fn each(
        &mut self,
        list: &Field,
        keys: &[&str],
        add: fn(&Field, &mut Self) -> Result<()>,
    ) -> Result<()> {
        for (index, item) in list.items()?.enumerate() {
            item.expect_keys(keys)?;
            for (_, value) in item.value.members() {
                self.listed_cells += if let Setting::List(cells) = value { cells.len() } else { 0 };
            }
            if self.listed_cells > MOST_CELLS {
                let cause = format!("found more than the limit of {MOST_CELLS} cells, by {item}");
                return Err(BadRules { cause, is_too_large: true });
            }
            self.source.index = Some(index);
            add(&item, self)?;
        }
        Ok(())
    }
}
