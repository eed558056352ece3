//! Pointing and claiming: a digit that one house confines to the cells it shares with another.

use super::prelude::*;

/// In `base`, the digit fits only in `cells`, which all lie in `cover`.
struct Confined<'a> {
    digit: Digit,
    base: &'a House,
    cover: &'a House,
    cells: CellSet,
}

impl Confined<'_> {
    fn teach(&self) -> Lesson {
        let Self { digit, base, cover, cells } = *self;
        lesson!(
            "In {base}, the {digit} fits only in {}. Those cells are also in {cover}, which can \
             then have no {digit} anywhere else.",
            any(cells)
        )
        .in_houses(&[base, cover])
    }
}

pub fn pointing(board: &Board, findings: &mut Findings) -> Flow {
    each_confined(board, true, &mut |found| remove(board, findings, Technique::Pointing, found))
}

pub fn claiming(board: &Board, findings: &mut Findings) -> Flow {
    each_confined(board, false, &mut |found| remove(board, findings, Technique::Claiming, found))
}

pub fn direct_pointing(board: &Board, findings: &mut Findings) -> Flow {
    each_confined(board, true, &mut |found| {
        place(board, findings, Technique::DirectPointing, found)
    })
}

pub fn direct_claiming(board: &Board, findings: &mut Findings) -> Flow {
    each_confined(board, false, &mut |found| {
        place(board, findings, Technique::DirectClaiming, found)
    })
}

/// Visits those that leave something to remove.
fn each_confined(board: &Board, in_box: bool, visit: &mut dyn FnMut(&Confined) -> Flow) -> Flow {
    for base in board.layout.houses.iter().filter(|house| house.is_box() == in_box) {
        for cover in board.layout.crossing(base) {
            let shared = board.digits_in(base.cells & cover.cells & board.blanks);
            for digit in shared.iter() {
                let places = board.places(digit);
                let cells = places & base.cells;
                if cells.within(cover.cells) && cells != places & cover.cells && cells.len() > 1 {
                    visit(&Confined { digit, base, cover, cells })?;
                }
            }
        }
    }
    Ok(())
}

fn remove(board: &Board, findings: &mut Findings, technique: Technique, found: &Confined) -> Flow {
    let (digits, base, cover) = (DigitSet::only(found.digit), found.base.cells, found.cover.cells);
    let deduction =
        Deduction::removing(technique, found.cells, Removals::of(board, digits, cover - base));
    findings.offer(deduction.given_absent(digits, base - cover), &|| found.teach())
}

fn place(board: &Board, findings: &mut Findings, technique: Technique, found: &Confined) -> Flow {
    let Confined { digit, base, cover, cells } = *found;
    let alike =
        |house: &&House| !house.cells.meets(base.cells) && house.label.kind() == base.label.kind();
    for house in board.layout.crossing(cover).filter(alike) {
        let places = board.places(digit) & house.cells;
        let Some(cell) = (places - cover.cells).single().filter(|_| places.len() > 1) else {
            continue;
        };
        findings.offer(Deduction::placing(technique, cells, cell, digit), &|| {
            found.teach().leaving(cell, digit, house)
        })?;
    }
    Ok(())
}
