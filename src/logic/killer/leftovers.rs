//! The rule of 45 as an equation: what some cages leave of a block, less what sticks out of it.
//!
//! ```text
//!  ┌───────┬───────────┬───────┬───┬───┐
//!  │ 12    │ 17        │ 9     │ a │ b │   the row adds up to 45
//!  └───────┴───────────┴───────┤   ├───┘   12 + 17 + 9 + 11 = 49
//!                       the 11 │ c │       so b − c = 45 − 49
//!                              └───┘       b is an innie, and c an outie
//! ```

use super::arithmetic::{value, working};
use super::bounds::Sum;
use super::prelude::*;
use crate::logic::step::{Area, AreaRole};
use crate::logic::tables::blocks::{Block, Crossing};

/// A block, and which of the cages across its border are counted with it.
pub struct Leftovers<'a> {
    pub block: &'a Block,
    /// A bit for each of them.
    counted: u128,
    /// Blanks of the block in no counted cage.
    pub innies: Vec<Cell>,
    /// Blanks of counted cages outside the block.
    pub outies: Vec<Cell>,
}

/// Which blanks an equation may have.
#[derive(Clone, Copy)]
pub struct Shape {
    pub most: usize,
    /// Whether it has both innies and outies, or just one of the two.
    pub is_mixed: bool,
}

type Visit<'a, 'v> = dyn FnMut(&Leftovers<'a>) -> Flow + 'v;

impl<'a> Leftovers<'a> {
    /// Visits the equations of a block that have some shape, and in which some cage counts.
    pub fn each(board: &Board, block: &'a Block, shape: Shape, visit: &mut Visit<'a, '_>) -> Flow {
        let blanks = |cells| board.blanks_among(cells).count();
        let fewest = block.across.iter().map(|it| blanks(&it.inside).min(blanks(&it.outside)));
        let is_too_wide = block.across.len() > u128::BITS as usize;
        if is_too_wide || blanks(&block.uncaged) + fewest.sum::<usize>() > shape.most {
            return Ok(());
        }
        let innies = board.blanks_among(&block.uncaged).collect();
        Self { block, counted: 0, innies, outies: Vec::new() }.choose(board, 0, shape, visit)
    }

    /// Decides for each cage from the nth on.
    fn choose(
        &mut self,
        board: &Board,
        nth: usize,
        shape: Shape,
        visit: &mut Visit<'a, '_>,
    ) -> Flow {
        let (innies, outies) = (self.innies.len(), self.outies.len());
        let is_mixed = innies > 0 && outies > 0;
        if innies + outies > shape.most || (is_mixed && !shape.is_mixed) {
            return Ok(());
        }
        let Some(Crossing { inside, outside, .. }) = self.block.across.get(nth) else {
            let has_cage = self.counted != 0 || !self.block.within.is_empty();
            let is_wanted = has_cage && is_mixed == shape.is_mixed && innies + outies > 0;
            return if is_wanted { visit(self) } else { Ok(()) };
        };
        // A side that is filled costs nothing, so the other is never worth taking.
        let is_filled = |cells| board.blanks_among(cells).next().is_none();
        if is_filled(inside) || !is_filled(outside) {
            self.innies.extend(board.blanks_among(inside));
            self.choose(board, nth + 1, shape, visit)?;
            self.innies.truncate(innies);
        }
        if !is_filled(inside) {
            self.outies.extend(board.blanks_among(outside));
            self.counted ^= 1 << nth;
            self.choose(board, nth + 1, shape, visit)?;
            self.counted ^= 1 << nth;
            self.outies.truncate(outies);
        }
        Ok(())
    }

    fn crossings(&self, are_counted: bool) -> impl Iterator<Item = &'a Crossing> {
        let across = self.block.across.iter().enumerate();
        across.filter(move |(at, _)| (self.counted >> at & 1 != 0) == are_counted).map(|it| it.1)
    }

    fn cages<'b>(&self, board: &Board<'b>) -> impl Iterator<Item = &'b Clue> {
        let across = self.crossings(true).map(|it| it.clue);
        let layout = board.layout;
        self.block.within.iter().copied().chain(across).map(move |id| &layout.clues[id])
    }

    /// The cells of the block in no counted cage, filled or not.
    fn left_over(&self) -> Vec<Cell> {
        self.crossings(false)
            .flat_map(|it| &it.inside)
            .chain(&self.block.uncaged)
            .copied()
            .collect()
    }

    fn sticking_out(&self) -> Vec<Cell> {
        self.crossings(true).flat_map(|it| &it.outside).copied().collect()
    }

    /// The numbers that add up to the innies less the outies.
    fn numbers(&self, board: &Board) -> [i32; 4] {
        let placed = |cells: Vec<Cell>| board.placed_in(&cells).map(value).sum::<i32>();
        [
            house_total(board) * self.block.houses.len() as i32,
            -self.cages(board).filter_map(|cage| cage.sum).sum::<i32>(),
            -placed(self.left_over()),
            placed(self.sticking_out()),
        ]
    }

    /// The equation. Outies alone count as positive.
    pub fn sum(&self, board: &Board) -> Sum {
        let sign = if self.innies.is_empty() { -1 } else { 1 };
        let innies = self.innies.iter().map(|&cell| (cell, 1));
        let mut terms = Vec::from_iter(innies.chain(self.outies.iter().map(|&cell| (cell, -sign))));
        terms.sort_unstable();
        Sum { terms, total: sign * self.numbers(board).iter().sum::<i32>() }
    }

    /// Works the equation out.
    pub fn lesson(&self, board: &Board) -> Lesson {
        let (houses, total) = (&self.block.houses, house_total(board) as usize);
        let count = houses.len();
        let mut lesson =
            lesson!("block-total", count, houses = all(houses), total, together = count * total);
        lesson.houses.clone_from(houses);
        let sums = working(self.cages(board).filter_map(|cage| cage.sum));
        say!(lesson, "block-cages", count = self.cages(board).count(), working = sums);
        self.cages(board).for_each(|cage| lesson.add_area(cage.area()));
        for (id, cells) in
            [("block-placed-in", self.left_over()), ("block-placed-out", self.sticking_out())]
        {
            let placed = Vec::from_iter(board.placed_in(&cells).map(value));
            if !placed.is_empty() {
                say!(lesson, id, count = placed.len(), working = working(placed));
            }
            lesson.mark_placed(board, &cells);
        }
        self.conclude(&mut lesson, board);
        for (role, cells) in [(AreaRole::Innies, &self.innies), (AreaRole::Outies, &self.outies)] {
            lesson.add_area(Area { role, rule: None, cells: cells.clone() });
        }
        lesson
    }

    fn conclude(&self, lesson: &mut Lesson, board: &Board) {
        let (innies, outies) = (CellSet::of(&self.innies), CellSet::of(&self.outies));
        let numbers = self.numbers(board);
        let difference = numbers.iter().sum::<i32>();
        let (id, sign) = match (innies.len(), outies.len()) {
            (_, 0) => ("block-innies", 1),
            (0, _) => ("block-outies", -1),
            _ if difference >= 0 => ("block-innies-exceed", 1),
            _ => ("block-outies-exceed", -1),
        };
        let (count, working) = (innies.len() + outies.len(), working(numbers.map(|it| sign * it)));
        say!(lesson, id, count, innies = all(&innies), outies = all(&outies), working);
    }
}

/// 45, on a classic grid.
fn house_total(board: &Board) -> i32 {
    board.layout.digits().iter().map(value).sum()
}
