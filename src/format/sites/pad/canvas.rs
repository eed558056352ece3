//! Where the grid lies on SudokuPad's canvas, which may have room for clues around it.

use crate::format::TextError;
use crate::format::error::{Result, bad_text, unsupported};
use crate::format::json::Value;
use crate::format::sites::clues::{Spot, check_length};
use crate::format::sites::collector::Collector;
use crate::format::sites::inference::Point;
use crate::model::Size;

pub struct Canvas {
    pub size: Size,
    /// Where the grid's first cell is.
    origin: Spot,
    regions: Vec<Vec<Spot>>,
}

pub fn damaged(part: &'static str) -> TextError {
    bad_text!("link-damaged-part", part)
}

/// A list of `[row, column]`.
fn spots(list: &[Value], part: &'static str) -> Result<Vec<Spot>> {
    let line = |it: &Value| it.describe().parse::<i8>().ok().map(isize::from);
    let spot = |it: &Value| {
        if let [row, column] = it.items() { line(row).zip(line(column)) } else { None }
    };
    check_length(list)?.iter().map(spot).collect::<Option<_>>().ok_or_else(|| damaged(part))
}

impl Canvas {
    /// The grid is the square that the regions span, if they are as large as its rows, and else
    /// the whole canvas.
    pub fn new(puzzle: &Value) -> Result<Self> {
        let rows = puzzle.list("cells ce");
        let regions =
            check_length(puzzle.list("regions re"))?.iter().map(|it| spots(it.items(), "regions"));
        let mut regions = regions.collect::<Result<Vec<_>>>()?;
        regions.retain(|region| !region.is_empty());
        let span = |line: fn(&Spot) -> isize| {
            let lines = regions.iter().flatten().map(line);
            let (first, last) = (lines.clone().min().unwrap_or(0), lines.max().unwrap_or(0));
            (first, (last - first + 1) as usize)
        };
        let ((top, height), (left, width)) = (span(|it| it.0), span(|it| it.1));
        let (origin, side) = if height == width && regions.iter().any(|it| it.len() == height) {
            ((top, left), Some(height))
        } else {
            ((0, 0), rows.iter().all(|row| row.items().len() == rows.len()).then_some(rows.len()))
        };
        let size = side.and_then(Size::new).filter(|_| !rows.is_empty());
        Ok(Self { size: size.ok_or_else(|| unsupported!("link-grid"))?, origin, regions })
    }

    /// From a row and a column of the canvas to those of the grid.
    pub const fn spot(&self, (row, column): Spot) -> Spot {
        (row - self.origin.0, column - self.origin.1)
    }

    pub fn point(&self, json: &Value) -> Option<Point> {
        let [row, column] = json.items() else { return None };
        Some(Point::new(row.real()? - self.origin.0 as f64, column.real()? - self.origin.1 as f64))
    }

    /// The cells of a list, or `None` if one is off the grid.
    pub fn cells(&self, list: &[Value], rules: &Collector) -> Result<Option<Vec<usize>>> {
        Ok(spots(list, "cages")?.into_iter().map(|spot| rules.cell_on(self.spot(spot))).collect())
    }

    /// Regions that tile the grid replace the boxes. Any others are cages.
    pub fn add_layout(&self, rules: &mut Collector) -> Result<()> {
        let mut labels = vec![None; self.size.area()];
        let (mut tiles, mut others) = (Vec::new(), Vec::new());
        for region in &self.regions {
            let cells: Option<Vec<usize>> =
                region.iter().map(|&it| rules.cell_on(self.spot(it))).collect();
            let cells = cells.filter(|cells| cells.len() == self.size.get());
            let cells = cells.ok_or_else(|| TextError::rule("regions of another size"))?;
            if cells.iter().all(|&cell| labels[cell].is_none()) {
                cells.iter().for_each(|&cell| labels[cell] = Some(tiles.len()));
                tiles.push(cells);
            } else {
                others.push(cells);
            }
        }
        match labels.into_iter().collect::<Option<Vec<usize>>>() {
            Some(labels) => rules.layout(&labels),
            None => {
                rules.switch("box", false);
                others.append(&mut tiles);
            }
        }
        others.iter().try_for_each(|cells| rules.cage(cells, 0))
    }
}
