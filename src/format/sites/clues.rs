//! Clues that several programs write alike, and that take more than one figure to say here.

use super::collector::{Collector, Named, named};
use crate::format::TextError;
use crate::format::error::Result;
use crate::model::Size;
use crate::rules::Setting;

/// A row and a column from 0, which may lie off the grid. It also serves as a step.
pub type Spot = (isize, isize);

impl Collector {
    pub fn cell_on(&self, (row, column): Spot) -> Option<usize> {
        let cell = self.size.cell_at(row.try_into().ok()?, column.try_into().ok()?)?;
        Some(cell.index())
    }

    /// A number next to one end of a row or a column. `false` means that the spot is elsewhere.
    pub fn beside(&mut self, (rule, _): Named, spot: Spot, value: usize) -> Result<bool> {
        let mut inward = [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter();
        match inward.find_map(|step| self.way_in(spot, step)) {
            Some(place) => self.outside(rule.key, place, None, value),
            None => Ok(false),
        }
    }

    /// A Little Killer. `false` means that its step does not lead from the spot into the grid.
    pub fn slope(&mut self, spot: Spot, step: Spot, value: usize) -> Result<bool> {
        let direction = match step {
            (1, 1) => "down-right",
            (1, _) => "down-left",
            (_, 1) => "up-right",
            _ => "up-left",
        };
        match self.way_in(spot, step) {
            Some(place) => self.outside("littleKillers", place, Some(direction), value),
            None => Ok(false),
        }
    }

    /// The side that a step from outside crosses, and the index of the cell that it comes to.
    fn way_in(&self, (row, column): Spot, (down, right): Spot) -> Option<(&'static str, usize)> {
        let (first, side) = (self.cell_on((row + down, column + right))?, self.size.get());
        match (row, column) {
            (-1, _) => Some(("top", first % side)),
            _ if row == side as isize => Some(("bottom", first % side)),
            (_, -1) => Some(("left", first / side)),
            _ => (column == side as isize).then_some(("right", first / side)),
        }
    }

    fn outside(
        &mut self,
        key: &str,
        (side, index): (&str, usize),
        direction: Option<&str>,
        value: usize,
    ) -> Result<bool> {
        let text = |word: &str| Setting::Text(word.into());
        let mut members =
            vec![("side".into(), text(side)), ("index".into(), Setting::Number(index))];
        members.extend(direction.map(|it| ("direction".into(), text(it))));
        members.push(("value".into(), Setting::Number(value)));
        self.push(key, Setting::Fields(members)).map(|()| true)
    }

    /// With no digits, it demands nothing.
    pub fn quadruple(&mut self, cells: &[usize], digits: &[usize]) -> Result<()> {
        let [cells, listed] = [cells, digits].map(|it| Setting::numbers(it.iter().copied()));
        let clue = Setting::fields([("cells", cells), ("digits", listed)]);
        if digits.is_empty() { Ok(()) } else { self.push("quadruples", clue) }
    }

    /// A total of digits that may repeat.
    pub fn sum(&mut self, cells: &[usize], sum: usize) -> Result<()> {
        let cells = Setting::numbers(cells.iter().copied());
        self.push("sums", Setting::fields([("cells", cells), ("sum", Setting::Number(sum))]))
    }

    /// A `white` or a `black` dot, and the difference or the ratio that is written on it.
    pub fn dot(&mut self, colour: &str, cells: &[usize], number: Option<usize>) -> Result<()> {
        match (colour, number) {
            ("white", None | Some(1)) | ("black", None | Some(2)) => {
                self.figure(named(colour), cells, None)
            }
            ("white", _) => self.figure(named("difference"), cells, number),
            _ => self.figure(named("ratio"), cells, number),
        }
    }

    /// Each of its cells is a figure by itself.
    pub fn each_cell(&mut self, kind: Named, cells: &[usize]) -> Result<()> {
        cells.chunks(1).try_for_each(|cell| self.figure(kind, cell, None))
    }

    /// A line whose last cell may be its first again.
    pub fn line(&mut self, kind: Named, cells: &[usize], number: Option<usize>) -> Result<()> {
        match (kind.1.name, cells) {
            // These look at three cells at a time.
            ("entropic" | "modular", [first, second, _, .., last]) if first == last => {
                self.figure(kind, &[cells, &[*second]].concat(), number)
            }
            ("renban" | "nabner", [first, _, _, .., last]) if first == last => {
                self.figure(kind, &cells[1..], number)
            }
            _ => self.figure(kind, cells, number),
        }
    }

    /// Each cell is greater, or less, than each neighbour that is not one of them.
    pub fn extremes(&mut self, cells: &[usize], are_greater: bool) -> Result<()> {
        let mut is_marked = vec![false; self.size.area()];
        cells.iter().for_each(|&cell| is_marked[cell] = true);
        for &cell in cells {
            for other in (0..is_marked.len()).filter(|&other| !is_marked[other]) {
                if self.are_adjacent(cell, other) {
                    let pair = if are_greater { [cell, other] } else { [other, cell] };
                    self.figure(named("greater"), &pair, None)?;
                }
            }
        }
        Ok(())
    }

    /// Each cell equals its copy, as the ends of a palindrome do.
    pub fn clones(&mut self, cells: &[usize], copies: &[usize]) -> Result<()> {
        let mut pairs = cells.iter().zip(copies);
        pairs.try_for_each(|(&cell, &copy)| self.figure(named("palindrome"), &[cell, copy], None))
    }

    /// Elsewhere, a dot is an exception to the non-consecutive rule.
    pub fn let_dots_excuse(&mut self) {
        let has_dots =
            self.has_kind("white") || self.has_kind("black") || self.has_any("differences ratios");
        if has_dots && self.has("nonConsecutive") {
            *self = self.only(&|key| key != "nonConsecutive");
            self.half("negativeKropki", "white");
        }
    }

    /// Regions from a label for each cell, or boxes if that is what they are.
    pub fn layout(&mut self, labels: &[usize]) {
        let side = self.size.get();
        let fits = |&(rows, columns): &(usize, usize)| {
            let corner =
                |cell: usize| cell / side / rows * rows * side + cell % side / columns * columns;
            let is_whole = |label| labels.iter().filter(|&&it| it == label).count() == side;
            (0..labels.len())
                .all(|cell| labels[cell] == labels[corner(cell)] && is_whole(labels[cell]))
        };
        let shapes = (2..side).filter(|&rows| side.is_multiple_of(rows));
        match shapes.map(|rows| (rows, side / rows)).find(fits) {
            Some(shape) => self.boxes(shape),
            None => self.regions(labels),
        }
    }
}

/// The cells of the lines that share a cell, as one list in the order in which they join.
pub fn united(lines: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for line in lines {
        let touches = |group: &Vec<usize>| line.iter().any(|cell| group.contains(cell));
        let at = groups.iter().position(touches).unwrap_or(groups.len());
        let touching = Vec::from_iter(groups.extract_if(.., |group| touches(group)));
        let (first, later) = touching.split_at(touching.len().min(1));
        let mut cells = first.concat();
        for &cell in line.iter().chain(later.iter().flatten()) {
            cells.extend((!cells.contains(&cell)).then_some(cell));
        }
        groups.insert(at, cells);
    }
    groups
}

/// Each item once, in order. The standard sort would add kilobytes of code for each type.
pub fn sorted_set<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut set = Vec::new();
    for item in items {
        if let Err(at) = set.binary_search(&item) {
            set.insert(at, item);
        }
    }
    set
}

/// Refuses a list that is longer than any clue needs, before any work is done on it.
pub fn check_length<T>(list: &[T]) -> Result<&[T]> {
    const MOST: usize = Size::MAX.area();
    if list.len() > MOST {
        Err(TextError::too_large("too-long-constraint", MOST))
    } else {
        Ok(list)
    }
}
