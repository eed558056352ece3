//! Hidden and avoidable rectangles. As in a [unique rectangle](super::unique_loops), four cells must
//! not end up with one digit on each diagonal, because the two could then be swapped.

use super::escape::{Escape, teach_swap};
use super::prelude::*;

/// Visits the other two corners of each rectangle with this diagonal whose digits could be swapped.
/// They come in both orders.
fn each_other_diagonal(
    board: &Board,
    diagonal: [Cell; 2],
    visit: &mut dyn FnMut(Cell, Cell) -> Flow,
) -> Flow {
    let layout = board.layout;
    let may_change = |cell: Cell| !board.givens.contains(cell) && !layout.has_clue_on(cell);
    // A house must have one cell of each diagonal, or no corner at all.
    let houses = |cells: [Cell; 2]| {
        let [first, second] = cells.map(|cell| layout.houses_of(cell));
        (cells.into_iter().all(may_change) && !first.meets(second)).then(|| first.union(second))
    };
    let Some(around) = houses(diagonal) else { return Ok(()) };
    let corners = layout.peers(diagonal[0]) & layout.peers(diagonal[1]);
    for first in &corners {
        for second in corners.iter().filter(|&second| houses([first, second]) == Some(around)) {
            visit(first, second)?;
        }
    }
    Ok(())
}

/// One corner has only the two digits, and the opposite one would force the rest.
pub fn hidden(board: &Board, findings: &mut Findings) -> Flow {
    for corner in &board.cells_with(2) {
        let pair = board.candidates(corner);
        for locked in pair.iter() {
            let Some(lost) = pair.without(locked).first() else { continue };
            for opposite in &(board.places(locked) & board.places(lost)) {
                findings.charge(1)?;
                each_other_diagonal(board, [corner, opposite], &mut |a, b| {
                    let houses = [a, b].map(|side| only_places(board, locked, [opposite, side]));
                    let ([Some(by_a), Some(by_b)], true) = (houses, a < b) else { return Ok(()) };
                    let sides = [(a, by_a), (b, by_b)];
                    Hidden { corner, opposite, sides, locked, lost }.offer(board, findings)
                })?;
            }
        }
    }
    Ok(())
}

/// A house in which a digit fits in these cells and no others.
fn only_places<'a>(board: &Board<'a>, digit: Digit, cells: [Cell; 2]) -> Option<&'a House> {
    let cells = CellSet::of(&cells);
    let houses = board.layout.houses_around(&cells);
    houses.into_iter().rfind(|house| house.cells & board.places(digit) == cells)
}

struct Hidden<'a> {
    corner: Cell,
    opposite: Cell,
    /// The other two corners, each with a house where `locked` fits only there and in `opposite`.
    sides: [(Cell, &'a House); 2],
    locked: Digit,
    lost: Digit,
}

impl Hidden<'_> {
    fn offer(&self, board: &Board, findings: &mut Findings) -> Flow {
        let Self { corner, opposite, sides, locked, lost } = *self;
        let (cells, target) =
            (&CellSet::of(&[corner, opposite, sides[0].0, sides[1].0]), &CellSet::only(opposite));
        let removals = Removals::of(board, DigitSet::only(lost), target);
        findings.offer(Deduction::removing(Technique::HiddenRectangle, cells, removals), &|| {
            let mut lesson = teach_swap(board, cells, board.candidates(corner));
            say!(lesson, "hidden-rectangle.suppose", opposite, lost, locked);
            for (side, house) in sides {
                lesson.last_places(house, locked, target, &CellSet::only(side));
            }
            say!(lesson, "hidden-rectangle", corner, lost);
            lesson.link_through(&CellSet::only(sides[0].0), locked, corner, lost);
            lesson
        })
    }
}

/// Two or three corners are filled already, but not with givens.
pub fn avoidable(board: &Board, findings: &mut Findings) -> Flow {
    for (opposite, digit) in board.grid.filled().filter(|it| !board.givens.contains(it.0)) {
        for corner in board.places(digit) {
            findings.charge(1)?;
            each_other_diagonal(board, [corner, opposite], &mut |filled, last| {
                let Some(other) = board.grid.get(filled) else { return Ok(()) };
                Avoidable { corner, opposite, filled, last, digit, other }.offer(board, findings)
            })?;
        }
    }
    Ok(())
}

/// `opposite` holds `digit` and `filled` holds `other`. So `corner` and `last` must not hold those too.
struct Avoidable {
    corner: Cell,
    opposite: Cell,
    filled: Cell,
    last: Cell,
    digit: Digit,
    other: Digit,
}

impl Avoidable {
    fn offer(&self, board: &Board, findings: &mut Findings) -> Flow {
        let Self { corner, opposite, filled, last, digit, other } = *self;
        let cells = &CellSet::of(&[corner, opposite, filled, last]);
        let blanks = &(cells & board.blanks);
        let deduce = |removals| {
            let deduction = Deduction::removing(Technique::AvoidableRectangle, cells, removals);
            deduction.ranked(blanks.len() as u32)
        };
        if board.grid.get(last) == Some(other) && filled < last {
            let removals = Removals::of(board, DigitSet::only(digit), blanks);
            return findings.offer(deduce(removals), &|| self.teach(board, cells));
        }
        let Some(extra) = single_digit(board.candidates(corner).without(digit)) else {
            return Ok(());
        };
        let extras = DigitSet::only(extra);
        if board.candidates(last) != DigitSet::only(other) | extras || last < corner {
            return Ok(());
        }
        findings.offer(deduce(Removals::seeing(board, extras, blanks)), &|| {
            let mut lesson = self.teach(board, cells);
            lesson.mark_digit(Role::Extra, extra, blanks);
            lesson.mark_all(Role::Pattern, board, DigitSet::ANY, blanks);
            Escape { cells: blanks, digits: extras }.teach_single(&mut lesson, board);
            lesson
        })
    }

    fn teach(&self, board: &Board, cells: &CellSet) -> Lesson {
        let Self { corner, last, digit, other, .. } = *self;
        let pair = DigitSet::only(digit) | DigitSet::only(other);
        let entries = Vec::from_iter(&(cells - board.blanks));
        let mut lesson = lesson!("avoidable", entries = all(&entries));
        lesson.mark_placed(board, &entries);
        if board.blanks.contains(last) {
            say!(lesson, "avoidable.two", corner, digit, last, other);
        } else {
            say!(lesson, "avoidable.one", corner, digit, other);
        }
        say!(lesson, "swap.two-solutions");
        lesson.about(pair)
    }
}
