//! Diagnoses and repairs as messages.

use super::{Diagnosis, Edit, Partial, RepairKind};
use crate::message::{Message, all, message};
use crate::model::{Canvas, Cell, Digit, Grid};
use crate::puzzle::Puzzle;
use crate::rules::Part;

/// A longer list is given by its length alone.
const LONGEST_LIST: usize = 4;

pub fn verdict(
    diagnosis: &Diagnosis,
    faulty: &[&Message],
    partial: &[Partial],
    puzzle: &Puzzle,
) -> Message {
    match diagnosis {
        Diagnosis::Unique { .. } => message!("one-solution"),
        Diagnosis::Multiple { undecided, add_clues, .. } => {
            let (cells, count) = (undecided.len(), add_clues.len());
            let describe =
                |(cell, digit): &(Cell, Digit)| message!("several-solutions.clue", cell, digit);
            let id = match partial.contains(&Partial::Undecided) {
                true => "several-solutions-at-least",
                false => "several-solutions",
            };
            match count {
                ..=LONGEST_LIST => {
                    message!(id.to_owned(), cells, clues = all(add_clues.iter().map(describe)))
                }
                _ => message!(format!("{id}.counted"), cells, count),
            }
        }
        Diagnosis::Conflict { conflicts } => message!("no-solution", conflict = conflicts[0].words),
        Diagnosis::Unsolvable { core } => {
            let advice = match faulty.len() {
                0 => None,
                1..=LONGEST_LIST => Some(message!("check-rules", rules = all(faulty))),
                count => Some(message!("check-rules.counted", count)),
            };
            let cause = match partial.contains(&Partial::Core) {
                true => message!("givens-suspected", count = core.len()),
                false => unsolvable(core, puzzle),
            };
            Message::paragraph([cause].into_iter().chain(advice).collect())
        }
    }
}

fn unsolvable(core: &[Cell], puzzle: &Puzzle) -> Message {
    let bounds = match (puzzle.rules().is_usual(), puzzle.has_candidates()) {
        (true, _) => "candidates",
        (false, true) => "both",
        (false, false) => "rules",
    };
    match core.len() {
        0 => message!(format!("no-given-to-blame.{bounds}")),
        1 => message!(format!("one-given-to-blame.{bounds}"), cell = core[0]),
        2..=LONGEST_LIST => message!("givens-to-blame", cells = all(core)),
        count => message!("givens-to-blame.counted", count),
    }
}

/// A person finds a cage by its sum and its place, and not by its number.
pub fn rule(Part { source, cells, sum, .. }: &Part) -> Message {
    let rule = source.noun();
    match (source.index.and(cells.iter().min()), sum) {
        (Some(cell), Some(sum)) => message!("named-rule.sum", rule, sum, cell),
        (Some(cell), None) => message!("named-rule", rule, cell),
        (None, _) => rule,
    }
}

pub fn repair(kind: RepairKind, edits: &[Edit], puzzle: &Puzzle) -> Message {
    let before = puzzle.givens();
    let ((first, new), (last, _)) = (edits[0], edits[edits.len() - 1]);
    let (digit, other) = (digit_in(first, before), digit_in(last, before));
    match (kind, new) {
        (RepairKind::Change, Some(new)) => message!("repair-change", digit, cell = first, new),
        (RepairKind::Move, Some(_)) => {
            message!("repair-move", digit = other, cell = last, to = first)
        }
        (RepairKind::Move, None) => message!("repair-move", digit, cell = first, to = last),
        (RepairKind::Swap, _) => message!("repair-swap", digit, first, other, last),
        _ => shift(edits, before, puzzle.rules().canvas()),
    }
}

fn digit_in(cell: Cell, grid: &Grid) -> usize {
    grid.as_bytes()[cell.index()].into()
}

fn shift(edits: &[Edit], before: &Grid, canvas: &Canvas) -> Message {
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

    let end = canvas.end_of_run(last);
    let resumes = canvas.cells().any(|cell| cell.row() == end.row() && cell > end);
    let way = match (is_one_row, goes_back) {
        (true, true) if resumes => "left-to-gap",
        (true, false) if resumes => "right-to-gap",
        (true, true) => "left",
        (true, false) => "right",
        (false, true) => "back",
        (false, false) => "forward",
    };
    let put = new_last.filter(|_| goes_back && is_end(last)).map_or(0, |it| it.index() + 1);
    let dropped = digit_in(lost, before);
    let form = match (dropped, put) {
        (0, 0) => "",
        (_, 0) => ".dropping",
        (0, _) => ".putting",
        _ => ".both",
    };
    let (row, column) = (start.row() + 1, start.column() + 1);
    message!(format!("repair-shift-{way}{form}"), row, column, start, dropped, lost, put, last)
}
