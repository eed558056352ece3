//! The sets of houses that the rule of 45 is tried on, and how the cages lie across their borders.

use super::cell_set::CellSet;
use crate::logic::clues::Clue;
use crate::model::{Cell, House, HouseKind};
use crate::rules::Rules;

/// Players seldom add up more boxes than this.
const MOST_BOXES: usize = 4;

/// Houses that do not overlap, so that their total is known.
pub struct Block {
    pub houses: Vec<House>,
    /// The cages that lie wholly within it, as places among the clues.
    pub within: Vec<usize>,
    pub across: Vec<Crossing>,
    /// Its cells that are in no cage.
    pub uncaged: Vec<Cell>,
}

/// A cage that lies across a block's border.
pub struct Crossing {
    pub clue: usize,
    pub inside: Vec<Cell>,
    pub outside: Vec<Cell>,
}

impl Block {
    /// Those with some cage in them, the smallest first.
    pub fn all(rules: &Rules, clues: &[Clue]) -> Vec<Self> {
        let cages = separate_sums(clues);
        if cages.is_empty() {
            return Vec::new();
        }
        let mut choices = Vec::from_iter((0..rules.houses().len()).map(|index| vec![index]));
        choices.extend(runs_of_lines(rules));
        choices.extend(touching_boxes(rules));
        choices.sort_by_key(Vec::len);
        let blocks = choices.iter().map(|houses| Self::new(rules, houses, clues, &cages));
        blocks.filter(|block| block.within.len() + block.across.len() > 0).collect()
    }

    fn new(rules: &Rules, houses: &[usize], clues: &[Clue], cages: &[usize]) -> Self {
        let houses = houses.iter().map(|&index| &rules.houses()[index]);
        let cells: CellSet = houses.clone().flat_map(|house| &house.1).copied().collect();
        let (mut within, mut across, mut uncaged) = (Vec::new(), Vec::new(), cells);
        for &clue in cages {
            let cage = clues[clue].cells();
            cage.iter().for_each(|&cell| uncaged.remove(cell));
            match cage.iter().filter(|&&cell| cells.contains(cell)).count() {
                0 => {}
                count if count == cage.len() => within.push(clue),
                _ => {
                    let (inside, outside) = cage.iter().partition(|&&cell| cells.contains(cell));
                    across.push(Crossing { clue, inside, outside });
                }
            }
        }
        let houses = houses.map(|house| house.0).collect();
        Self { houses, within, across, uncaged: uncaged.iter().collect() }
    }
}

/// The plain sums, less any that overlaps an earlier one.
fn separate_sums(clues: &[Clue]) -> Vec<usize> {
    let (mut sums, mut covered) = (Vec::new(), CellSet::EMPTY);
    for (index, clue) in clues.iter().enumerate().filter(|(_, clue)| clue.sum.is_some()) {
        let cells = CellSet::of(clue.cells());
        if !cells.meets(&covered) {
            covered = covered | cells;
            sums.push(index);
        }
    }
    sums
}

fn houses_of_kind(rules: &Rules, kinds: &[HouseKind]) -> Vec<usize> {
    let houses = rules.houses().iter().enumerate();
    houses.filter(|(_, house)| kinds.contains(&house.0.kind())).map(|(index, _)| index).collect()
}

/// Rows or columns side by side, up to half of the grid and one more, and all the rows.
fn runs_of_lines(rules: &Rules) -> Vec<Vec<usize>> {
    let [rows, columns] =
        [HouseKind::Row, HouseKind::Column].map(|it| houses_of_kind(rules, &[it]));
    let mut runs = Vec::new();
    for length in 2..=rows.len() / 2 + 1 {
        runs.extend(rows.windows(length).chain(columns.windows(length)).map(<[usize]>::to_vec));
    }
    runs.push(rows);
    runs
}

/// Boxes or regions that hang together by their edges.
fn touching_boxes(rules: &Rules) -> Vec<Vec<usize>> {
    let boxes = houses_of_kind(rules, &[HouseKind::Box, HouseKind::Region]);
    let cells = |at: usize| &rules.houses()[boxes[at]].1;
    let is_beside =
        |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let touch = |a, b| cells(a).iter().any(|a| cells(b).iter().any(|b| is_beside(a, b)));
    let all = 0..boxes.len();
    let neighbours_of = |a| all.clone().fold(0, |mask, b| mask | u32::from(touch(a, b)) << b);
    let neighbours = Vec::from_iter(all.clone().map(neighbours_of));
    let mut sets = Vec::from_iter(all.clone().map(|at| 1_u32 << at));
    let mut done = 0;
    while let Some(&set) = sets.get(done).filter(|set| (set.count_ones() as usize) < MOST_BOXES) {
        done += 1;
        for at in all.clone().filter(|&at| neighbours[at] & set != 0) {
            if !sets.contains(&(set | 1 << at)) {
                sets.push(set | 1 << at);
            }
        }
    }
    let houses =
        |set: &u32| all.clone().filter(|at| set >> at & 1 != 0).map(|at| boxes[at]).collect();
    sets[boxes.len()..].iter().map(houses).collect()
}
