//! Diagnoses and repairs in words.

use super::{Diagnosis, Edit, RepairKind};
use crate::model::{Cell, Grid, Puzzle};

/// A longer list is given by its length alone.
const LONGEST_LIST: usize = 4;

pub fn message(diagnosis: &Diagnosis, puzzle: &Puzzle) -> String {
    match diagnosis {
        Diagnosis::Unique { .. } => "This puzzle has one solution.".to_owned(),
        Diagnosis::Multiple { undecided, add_clues, .. } => {
            let clues = match add_clues.len() {
                count if count > LONGEST_LIST => format!("{count} more givens"),
                _ => list(add_clues.iter().map(|(cell, digit)| format!("{digit} in {cell}"))),
            };
            let cells = undecided.len();
            format!(
                "This puzzle has several solutions, which differ in {cells} cells. Adding {clues} would leave one."
            )
        }
        Diagnosis::Conflict { conflicts } => {
            format!("This puzzle has no solution: {}.", conflicts[0].text)
        }
        Diagnosis::Unsolvable { core } => {
            let bounds = match (puzzle.rules().is_usual(), puzzle.has_candidates()) {
                (true, _) => "candidates",
                (false, true) => "rules and candidates",
                (false, false) => "rules",
            };
            let cause = match core.len() {
                0 => format!("its {bounds} allow none, whatever the givens"),
                1 => format!("the given in {} does not fit the {bounds}", core[0]),
                2..=LONGEST_LIST => format!("the givens in {} cannot all be right", cells(core)),
                count => format!("{count} of its givens cannot all be right"),
            };
            format!("This puzzle has no solution: {cause}.")
        }
    }
}

pub fn repair(kind: RepairKind, edits: &[Edit], before: &Grid) -> String {
    let digit = |cell: Cell| before.as_bytes()[cell.index()];
    let given = |cell: Cell| format!("the {} in {cell}", digit(cell));
    let ((first, new), (last, _)) = (edits[0], edits[edits.len() - 1]);
    match (kind, new) {
        (RepairKind::Change, Some(new)) => format!("Change {} to {new}.", given(first)),
        (RepairKind::Move, Some(_)) => format!("Move {} to {first}.", given(last)),
        (RepairKind::Move, None) => format!("Move {} to {last}.", given(first)),
        (RepairKind::Swap, _) => format!("Swap {} and {}.", given(first), given(last)),
        _ => shift(edits, before),
    }
}

fn shift(edits: &[Edit], before: &Grid) -> String {
    let (first, last) = (edits[0].0, edits[edits.len() - 1].0);
    let comes_from_right = |&(cell, new): &Edit| new == cell.step(0, 1).and_then(|c| before.get(c));
    let (way, start, lost) = match edits.iter().all(comes_from_right) {
        true => ("left", first.column() + 2, first),
        false => ("right", first.column() + 1, last),
    };
    let mut text =
        format!("Shift row {} one cell to the {way}, from column {start} on", first.row() + 1);
    let erased = edits.iter().filter(|(_, new)| new.is_none()).count();
    let filled = edits.iter().filter(|&&(cell, _)| before.get(cell).is_none()).count();
    if let Some(digit) = before.get(lost).filter(|_| erased > filled) {
        text += &format!(", dropping the {digit} in {lost}");
    }
    text + "."
}

pub fn cells(cells: &[Cell]) -> String {
    list(cells.iter().map(Cell::to_string))
}

/// `a`, `a and b`, `a, b and c`.
fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let last = items.len().saturating_sub(1);
    let joint = |index| {
        if index == 0 {
            ""
        } else if index == last {
            " and "
        } else {
            ", "
        }
    };
    items.enumerate().fold(String::new(), |text, (index, item)| text + joint(index) + &item)
}
