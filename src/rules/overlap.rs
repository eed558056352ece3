//! The houses of overlapping grids, and the names that tell them apart.

use std::cmp::Ordering;

use crate::model::{Canvas, Cell, House, HouseKind, InGrid};

/// Attributes of the message `one-of-grids`, as they lie.
const PLACES: [[&str; 3]; 3] = [
    ["top-left", "top", "top-right"],
    ["left", "centre", "right"],
    ["bottom-left", "bottom", "bottom-right"],
];

/// The rows of each grid, then the columns, then the boxes. A house of two grids is listed once.
pub fn houses(canvas: &Canvas) -> Vec<(House, Vec<Cell>)> {
    let places = places(canvas);
    let mut houses = Vec::<(House, Vec<Cell>)>::new();
    for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
        let first = houses.len();
        for (grid, &corner) in canvas.corners().iter().enumerate() {
            let mut members = vec![Vec::new(); canvas.size().get()];
            for cell in canvas.grid_at(corner) {
                let (row, column) = (cell.row() - corner.row(), cell.column() - corner.column());
                members[number(kind, row, column)].push(cell);
            }
            for (own, cells) in members.into_iter().enumerate() {
                if houses[first..].iter().any(|house| house.1 == cells) {
                    continue;
                }
                let on_canvas = number(kind, cells[0].row(), cells[0].column());
                let number = if kind == HouseKind::Box { own } else { on_canvas } as u8;
                let in_grid = InGrid { grid: grid as u8, place: places.get(grid).copied(), number };
                houses.push((House::new(kind, houses.len() - first).within(in_grid), cells));
            }
        }
    }
    houses
}

const fn number(kind: HouseKind, row: usize, column: usize) -> usize {
    match kind {
        HouseKind::Row => row,
        HouseKind::Column => column,
        _ => row / 3 * 3 + column / 3,
    }
}

/// Where each grid lies among the others, or nothing if that does not tell them all apart.
fn places(canvas: &Canvas) -> Vec<&'static str> {
    let [rows, columns] = canvas.bounds();
    let third = |start: usize, (first, last): (usize, usize)| {
        let end = start + canvas.size().get() - 1;
        match (start + end).cmp(&(first + last)) {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        }
    };
    let place = |corner: &Cell| PLACES[third(corner.row(), rows)][third(corner.column(), columns)];
    let places = Vec::from_iter(canvas.corners().iter().map(place));
    let is_repeat = |at: usize| places[..at].contains(&places[at]);
    if (0..places.len()).any(is_repeat) { Vec::new() } else { places }
}
