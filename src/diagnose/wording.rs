//! Diagnoses and repairs in words.

use super::{Diagnosis, Edit, RepairKind};
use crate::model::{Cell, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Part;

/// A longer list is given by its length alone.
const LONGEST_LIST: usize = 4;

pub fn message(diagnosis: &Diagnosis, faulty: &[&str], puzzle: &Puzzle) -> String {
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
            format!("This puzzle has no solution: {cause}.{}", rules_to_check(faulty))
        }
    }
}

fn rules_to_check(faulty: &[&str]) -> String {
    match faulty.len() {
        0 => String::new(),
        1..=LONGEST_LIST => format!(" Check {}.", list(faulty.iter().map(|it| it.to_string()))),
        count => format!(" Any of {count} rules may be at fault."),
    }
}

/// A person finds a cage by its sum and its place, and not by its number.
pub fn rule(Part { source, cells, sum, .. }: &Part) -> String {
    let words = source.words.trim_start_matches("the ");
    match (source.index.and(cells.iter().min()), sum) {
        (Some(corner), Some(sum)) => format!("the {words} of {sum} at {corner}"),
        (Some(corner), None) => format!("the {words} at {corner}"),
        (None, _) => format!("the {} rule", words.trim_end_matches(" rule")),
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
    let size = before.size();
    let ((first, _), (last, new_last)) = (edits[0], edits[edits.len() - 1]);
    let is_one_row = first.row() == last.row();
    let next = |cell: Cell| if is_one_row { cell.step(0, 1) } else { size.cell(cell.index() + 1) };
    let is_end = |cell: Cell| cell.index() + 1 == size.area();
    let comes_from_next =
        |&(cell, new): &Edit| is_end(cell) || new == next(cell).and_then(|it| before.get(it));
    let goes_back = edits.iter().all(comes_from_next);
    let (start, lost) =
        if goes_back { (next(first).unwrap_or(first), first) } else { (first, last) };

    let mut text = if is_one_row {
        let way = if goes_back { "left" } else { "right" };
        let (row, column) = (start.row() + 1, start.column() + 1);
        format!("Shift row {row} one cell to the {way}, from column {column} on")
    } else {
        let way = if goes_back { "back" } else { "forward" };
        format!("Shift everything one cell {way}, from {start} on")
    };
    if let Some(digit) = before.get(lost) {
        text += &format!(", dropping the {digit} in {lost}");
    }
    if let Some(digit) = new_last.filter(|_| goes_back && is_end(last)) {
        text += &format!(", and put {digit} in {last}");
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
