//! Finds the blocks of marks that may be grids.
//!
//! An empty row may lie between two grids or within one. Rows stay together as long as they fit the
//! side that their digits call for, and so do columns.

use super::sheet::{Area, Position, Sheet, Value};

const USUAL_SIDES: [usize; 6] = [4, 6, 9, 12, 16, 25];
/// A grid with one solution has no two empty rows at an edge, so it is short of two at most.
pub const MOST_EMPTY_EDGES: usize = 2;
/// The largest grid, with labels.
const LONGEST_BLOCK: usize = 26;
/// A 9 × 9 grid may have empty lines between its boxes, at these offsets.
pub const SPACERS: [usize; 2] = [3, 7];
pub const SPACED_SPAN: usize = 9 + SPACERS.len();
/// The length of the smallest puzzle on one line.
const SHORTEST_LINE: usize = 16;

#[derive(Clone, Copy)]
struct Mark {
    position: Position,
    /// 0 for a blank or for pencil marks.
    digit: usize,
}

/// The area of some marks that stand together.
pub struct Block {
    pub area: Area,
    pub largest_digit: usize,
}

/// The side of the usual grid that has room for this digit.
pub fn usual_side(digit: usize) -> usize {
    USUAL_SIDES.into_iter().find(|&side| side >= digit).unwrap_or(digit)
}

pub fn find(sheet: &Sheet, side: Option<usize>) -> Vec<Block> {
    let marks = sheet.cells.iter().filter(|(_, value)| value.is_mark());
    let mark =
        |(&position, value): (_, &Value)| Mark { position, digit: value.digit().unwrap_or(0) };
    let mut marks = Vec::from_iter(marks.map(mark));
    // Grids that stand side by side need not start in the same row, so rows are parted twice.
    let bands = part(&mut marks, |it| it.row, side).into_iter();
    let stacks = bands.flat_map(|band| part(band, |it| it.column, side));
    let blocks = stacks.flat_map(|stack| part(stack, |it| it.row, side));
    let blocks = blocks.map(|marks| without_number(marks)).map(|marks| Block {
        area: Area::around(marks.iter().map(|mark| mark.position)),
        largest_digit: largest_digit(marks),
    });
    blocks.filter(|block| is_squarish(&block.area) && !is_in_table(sheet, &block.area)).collect()
}

/// Leaves out a lone number right above a whole grid, which only counts or rates it.
fn without_number(marks: &[Mark]) -> &[Mark] {
    let [number, first, .., last] = marks else { return marks };
    let height = last.position.row + 1 - first.position.row;
    let is_above = number.position.row < first.position.row;
    if is_above && height == usual_side(largest_digit(&marks[1..])) { &marks[1..] } else { marks }
}

fn largest_digit(marks: &[Mark]) -> usize {
    marks.iter().map(|mark| mark.digit).max().unwrap_or(0)
}

/// Parts marks at the empty rows, or the empty columns, that no grid spans.
fn part(
    mut marks: &mut [Mark],
    line: fn(Position) -> usize,
    side: Option<usize>,
) -> Vec<&mut [Mark]> {
    marks.sort_unstable_by_key(|mark| line(mark.position));
    let mut parts = Vec::new();
    while !marks.is_empty() {
        let (first, rest) = marks.split_at_mut(first_part(marks, line, side));
        parts.push(first);
        marks = rest;
    }
    parts
}

/// How many of these sorted marks stay with the first.
fn first_part(marks: &[Mark], line: fn(Position) -> usize, side: Option<usize>) -> usize {
    let offset = |mark: &Mark| line(mark.position) - line(marks[0].position);
    let (mut kept, mut seen, mut digit) = (0, 0, 0);
    for run in marks.chunk_by(|a, b| offset(b) <= offset(a) + 1) {
        let span = offset(&run[run.len() - 1]) + 1;
        if kept > 0 && span > LONGEST_BLOCK {
            break;
        }
        (seen, digit) = (seen + run.len(), digit.max(largest_digit(run)));
        let is_spaced = span == SPACED_SPAN
            && !marks[..seen].iter().any(|mark| SPACERS.contains(&offset(mark)));
        if kept == 0 || span <= side.unwrap_or(usual_side(digit)) || is_spaced {
            kept = seen;
        }
    }
    kept
}

fn is_squarish(area: &Area) -> bool {
    let (height, width) = (area.rows.len(), area.columns.len());
    let is_large_enough = height * width >= 4 * (4 - MOST_EMPTY_EDGES);
    is_large_enough
        && height.max(width) <= LONGEST_BLOCK
        && height.abs_diff(width) <= MOST_EMPTY_EDGES
}

/// Whether each of its rows also has a puzzle on one line, so that the marks are facts about those.
fn is_in_table(sheet: &Sheet, area: &Area) -> bool {
    let is_line = |text: &str| text.len() >= SHORTEST_LINE && !text.contains(' ');
    area.rows.clone().all(|row| {
        let whole_row = Position { row, column: 0 }..Position { row: row + 1, column: 0 };
        sheet.cells.range(whole_row).any(|(_, value)| is_line(value.text()))
    })
}
