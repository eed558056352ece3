//! Divides a sheet into its grids, and the rows that are left over.

use std::collections::BTreeSet;

use ninefold::format::Options;

use super::blocks;
use super::edges::{self, Edges};
use super::sheet::{Area, Position, Sheet};

/// A grid's title stands no more than this many rows above it.
const TITLE_REACH: usize = 2;

/// Cells that are written together.
pub enum Piece {
    Grid {
        title: Option<Position>,
        area: Area,
        edges: Edges,
    },
    /// Other filled cells, of rows that follow one another.
    Rows(Vec<Position>),
}

/// Every filled cell is in one piece. Each comes with its first cell, in reading order.
pub fn pieces(sheet: &Sheet, options: &Options) -> Vec<(Position, Piece)> {
    let filled = sheet.cells.iter().filter(|(_, value)| !value.text().is_empty());
    let mut others = BTreeSet::from_iter(filled.map(|(&position, _)| position));
    let mut pieces = Vec::new();
    for block in blocks::find(sheet, edges::named_side(options)) {
        let edges = edges::find(sheet, &block, options);
        let area = if let Edges::Known(area) = &edges { area.clone() } else { block.area };
        area.positions().for_each(|position| _ = others.remove(&position));
        let title = title(sheet, &area).filter(|title| others.remove(title));
        pieces.push((area.corner(), Piece::Grid { title, area, edges }));
    }
    if !pieces.is_empty() {
        // Away from a grid, a formula only checks or sums it.
        others.retain(|&cell| !sheet.is_uncomputed(cell));
    }
    for cells in Vec::from_iter(others).chunk_by(|a, b| b.row <= a.row + 1) {
        pieces.push((cells[0], Piece::Rows(cells.to_vec())));
    }
    pieces.sort_by_key(|&(corner, _)| corner);
    pieces
}

/// The nearest filled cell above a grid, if it is alone there and holds words.
fn title(sheet: &Sheet, grid: &Area) -> Option<Position> {
    let rows = grid.rows.start.saturating_sub(TITLE_REACH)..grid.rows.start;
    let above = Area { rows, columns: grid.columns.clone() };
    let filled = Vec::from_iter(above.positions().filter(|&cell| !sheet.text(cell).is_empty()));
    match filled.chunk_by(|a, b| a.row == b.row).next_back()? {
        [cell] if !sheet.cells[cell].is_mark() => Some(*cell),
        _ => None,
    }
}
