//! Reads where a clue beside the grid stands, and which cells it looks along.

use super::reading::{Field, Result};
use crate::model::{Cell, Size};

/// A step down and to the right.
type Heading = (isize, isize);

const SIDES: [(&str, Heading); 4] =
    [("top", (1, 0)), ("left", (0, 1)), ("bottom", (-1, 0)), ("right", (0, -1))];
const DIRECTIONS: [(&str, Heading); 4] =
    [("down-right", (1, 1)), ("down-left", (1, -1)), ("up-right", (-1, 1)), ("up-left", (-1, -1))];

/// The cells from the clue inward, and the step from each to the next.
pub fn read_outside(item: &Field, size: Size, is_slanted: bool) -> Result<(Vec<Cell>, Heading)> {
    let last = size.get() - 1;
    let inward = item.required("side")?.one_of(&SIDES)?;
    let index = item.required("index")?.number(0, last)?;
    let mut heading = inward;
    if is_slanted {
        let leads_in =
            |(_, (down, right)): &(&str, Heading)| *down == inward.0 || *right == inward.1;
        let directions = Vec::from_iter(DIRECTIONS.into_iter().filter(leads_in));
        heading = item.required("direction")?.one_of(&directions)?;
    }
    let start = |step: isize| match step {
        0 => index,
        1 => 0,
        _ => last,
    };
    let first = size.cell_at(start(inward.0), start(inward.1));
    Ok((std::iter::successors(first, |cell| cell.step(heading.0, heading.1)).collect(), heading))
}
