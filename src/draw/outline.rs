//! The shape of any set of cells: its outline, and its separate pieces.

use super::point::Point;
use super::shape::Geometry;
use crate::model::{Cell, Size};

/// As steps down and right, clockwise from the top.
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

type Members = [bool; Size::MAX.area()];

fn members(cells: &[Cell]) -> Members {
    let mut members = [false; _];
    cells.iter().for_each(|cell| members[cell.index()] = true);
    members
}

/// Closed loops, `inset` within the edge of the cells.
pub fn outline(cells: &[Cell], inset: f64) -> Geometry {
    let inside = members(cells);
    let beside = |cell: Cell, side: usize| {
        let (down, right) = SIDES[side % 4];
        cell.step(down, right).filter(|next| inside[next.index()])
    };
    let mut is_walked = [[false; 4]; Size::MAX.area()];
    let mut loops = Vec::new();
    for (mut cell, mut side) in cells.iter().flat_map(|&cell| (0..4).map(move |side| (cell, side)))
    {
        // Clockwise along the border, with a point at each corner.
        let mut corners = Vec::new();
        while beside(cell, side).is_none()
            && !std::mem::replace(&mut is_walked[cell.index()][side], true)
        {
            let ahead = beside(cell, side + 1);
            let (out, along) = (SIDES[side], SIDES[(side + 1) % 4]);
            let corner = |reach: f64| {
                let offset =
                    |out: isize, along: isize| out as f64 * (0.5 - inset) + along as f64 * reach;
                Point::centre(cell).moved(offset(out.1, along.1), offset(out.0, along.0))
            };
            (cell, side) = match (ahead, ahead.and_then(|ahead| beside(ahead, side))) {
                (Some(ahead), None) => (ahead, side),
                (_, Some(round_the_bend)) => {
                    corners.push(corner(0.5 + inset));
                    (round_the_bend, (side + 3) % 4)
                }
                (None, None) => {
                    corners.push(corner(0.5 - inset));
                    (cell, (side + 1) % 4)
                }
            };
        }
        loops.extend((!corners.is_empty()).then_some(corners));
    }
    Geometry::Loops(loops)
}

/// The top left cell of each part of the set that touches no other along a side.
pub fn piece_corners(cells: &[Cell]) -> Vec<Cell> {
    let mut unseen = members(cells);
    let all = cells.first().into_iter().flat_map(|cell| cell.size().cells());
    all.filter(|&cell| flood(cell, &mut unseen)).collect()
}

fn flood(cell: Cell, unseen: &mut Members) -> bool {
    let is_new = std::mem::take(&mut unseen[cell.index()]);
    for (down, right) in SIDES.into_iter().filter(|_| is_new) {
        if let Some(next) = cell.step(down, right) {
            flood(next, unseen);
        }
    }
    is_new
}
