//! Rule singles: singles that the houses alone do not show, because a clue has ruled a digit out.

use super::prelude::*;
use crate::message::Message;

/// The rating of one that takes several reasons, as a naked single does.
const STRIPPED: u8 = 23;

/// Whether a clue is needed to show that a digit has just one place in a house.
#[inline]
pub fn hides(board: &Board, house: &House, digit: Digit) -> bool {
    !board.layout.clues.is_empty() && {
        let mut lost = house.each(board.blanks_in(house) & !board.places_in(house.id, digit));
        lost.any(|cell| culprit(board, cell, digit).is_some())
    }
}

/// Whether a clue is needed to show that a cell has just one candidate.
#[inline]
pub fn strips(board: &Board, cell: Cell) -> bool {
    board.layout.has_clue_on(cell) && {
        let lost = board.layout.digits() - board.candidates(cell);
        lost.iter().any(|digit| culprit(board, cell, digit).is_some())
    }
}

/// The clue that rules a digit out of a cell outright, unless a house does.
fn culprit<'a>(board: &Board<'a>, cell: Cell, digit: Digit) -> Option<&'a Clue> {
    if !board.layout.has_clue_on(cell) || blocker(board, cell, digit).is_some() {
        return None;
    }
    board.layout.clues_on(cell).find(|clue| !left_at(board, clue, cell).contains(digit))
}

/// A cell of one of this cell's houses that holds the digit.
fn blocker(board: &Board, cell: Cell, digit: Digit) -> Option<Cell> {
    board.layout.house_peers(cell).iter().find(|&peer| board.grid.get(peer) == Some(digit))
}

fn left_at(board: &Board, clue: &Clue, cell: Cell) -> DigitSet {
    let found = clue.cells().iter().zip(board.left_by(clue)).find(|it| *it.0 == cell);
    found.map_or(DigitSet::ANY, |it| it.1)
}

/// A cell that one clue alone leaves one digit.
pub fn forced(board: &Board, findings: &mut Findings) -> Flow {
    for cell in board.cells_with(1).iter() {
        let mut clues = board.layout.clues_on(cell).filter(|clue| !clue.is_cage);
        let Some(clue) = clues.find(|clue| left_at(board, clue, cell).len() == 1) else { continue };
        for digit in board.candidates(cell).iter() {
            findings.offer(single(cell, digit), &|| {
                let mut lesson = Lesson::default();
                lesson.state(clue);
                lesson.mark_placed(board, clue.cells());
                let placed = placed_on(board, clue);
                let id = if placed.is_empty() { "rule-forces" } else { "rule-forces-given" };
                say!(lesson, id, placed = all(&placed), digit, cell);
                lesson
            })?;
        }
    }
    Ok(())
}

pub fn hidden(board: &Board, findings: &mut Findings) -> Flow {
    for house in &board.layout.houses {
        for digit in board.layout.digits().iter() {
            let place = house.single(board.places_in(house.id, digit));
            if let Some(cell) = place.filter(|_| hides(board, house, digit)) {
                findings.offer(single(cell, digit), &|| teach_hidden(board, house, cell, digit))?;
            }
        }
    }
    Ok(())
}

pub fn naked(board: &Board, findings: &mut Findings) -> Flow {
    for cell in board.cells_with(1).iter().filter(|&cell| strips(board, cell)) {
        for digit in board.candidates(cell).iter() {
            findings
                .offer(single(cell, digit).rated(STRIPPED), &|| teach_naked(board, cell, digit))?;
        }
    }
    Ok(())
}

fn single(cell: Cell, digit: Digit) -> Deduction {
    Deduction::placing(Technique::RuleSingle, &CellSet::only(cell), cell, digit)
}

fn teach_hidden(board: &Board, house: &House, cell: Cell, digit: Digit) -> Lesson {
    let mut lesson = lesson!("rule-single-needs", house, digit).in_houses(&[house]);
    let mut open = house.pick(board.blanks_in(house)) - CellSet::only(cell);
    while let Some(blocker) = open.iter().find_map(|it| blocker(board, it, digit)) {
        let blocked = open & board.layout.house_peers(blocker);
        say!(lesson, "rule-single-blocked", digit, blocker, cells = all(&blocked));
        lesson.link(digit, &CellSet::only(blocker), &blocked, false);
        lesson.mark(Role::Placed, blocker, digit);
        open = open - blocked;
    }
    while let Some(clue) = open.iter().find_map(|it| culprit(board, it, digit)) {
        let blocked: CellSet =
            open.iter().filter(|&it| !left_at(board, clue, it).contains(digit)).collect();
        blame(&mut lesson, board, clue, DigitSet::only(digit), &blocked);
        open = open - blocked;
    }
    if !open.is_empty() {
        say!(lesson, "rule-single-earlier", digits = digit, cells = all(&open));
    }
    say!(lesson, "rule-single-only-place", cell);
    lesson
}

fn teach_naked(board: &Board, cell: Cell, digit: Digit) -> Lesson {
    let (mut lesson, cells) = (Lesson::default(), &CellSet::only(cell));
    let mut others = board.layout.digits().without(digit);
    // A clue often takes most of the digits at once.
    for clue in board.layout.clues_on(cell) {
        let lost = others - left_at(board, clue, cell);
        if lost.iter().any(|digit| blocker(board, cell, digit).is_none()) {
            blame(&mut lesson, board, clue, lost, cells);
            others = others - lost;
        }
    }
    for house in board.layout.memberships(cell).iter().map(|it| board.layout.house(it.house)) {
        let holds = |it: &Cell| board.grid.get(*it).is_some_and(|digit| others.contains(digit));
        let holders = Vec::from_iter(house.members.iter().copied().filter(holds));
        let held: DigitSet = board.placed_in(&holders).collect();
        if !held.is_empty() {
            say!(lesson, "rule-single-held", house, digits = all(held.iter()));
            lesson.mark_placed(board, &holders);
            lesson.add_house(house);
            others = others - held;
        }
    }
    if !others.is_empty() {
        say!(lesson, "rule-single-earlier", digits = all(others.iter()), cells = cell);
    }
    say!(lesson, "rule-single-only-digit", digit);
    lesson
}

/// Says that a clue, with the digits that are on it, rules some digits out of some cells.
fn blame(lesson: &mut Lesson, board: &Board, clue: &Clue, digits: DigitSet, cells: &CellSet) {
    lesson.mark_placed(board, clue.cells());
    if clue.is_cage {
        let held = digits & board.placed_in(clue.cells()).collect();
        for (id, digits) in [("cage-holds", held), ("cage-sum-forbids", digits - held)] {
            if !digits.is_empty() {
                let blanks = board.blanks_among(clue.cells()).count();
                say!(lesson, id, blanks, clue, digits = all(digits.iter()), cells = all(cells));
            }
        }
        return lesson.add_area(clue.area());
    }
    lesson.state(clue);
    let placed = placed_on(board, clue);
    let id = if placed.is_empty() { "clue-rules-out" } else { "clue-rules-out-given" };
    say!(lesson, id, placed = all(&placed), digits = all(digits.iter()), cells = all(cells));
}

/// `the 2 in r1c1`, for each filled cell of a clue.
fn placed_on(board: &Board, clue: &Clue) -> Vec<Message> {
    let filled = clue.cells().iter().filter_map(|&cell| Some((cell, board.grid.get(cell)?)));
    filled.map(|(cell, digit)| message!("digit-in-cell", digit, cell)).collect()
}
