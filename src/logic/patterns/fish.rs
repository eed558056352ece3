//! Fish: n parallel lines that confine a digit to n lines across them, perhaps but for a fin.

use super::prelude::*;
use crate::model::HouseKind;
use crate::model::Size;

/// A fin lies in one box, with a cover line, so it adds at most this many lines to a fish.
const FIN_WIDTH: usize = 2;

/// Some lines of a family of parallel ones.
#[derive(Clone, Copy)]
struct Lines<'a> {
    family: &'a [House],
    chosen: u32,
}

impl<'a> Lines<'a> {
    fn iter(self) -> impl Iterator<Item = &'a House> {
        ones(self.chosen).map(|index| &self.family[index])
    }

    fn cells(self) -> CellSet {
        self.iter().fold(CellSet::EMPTY, |cells, line| cells | line.cells)
    }
}

pub fn x_wing(board: &Board, findings: &mut Findings) -> Flow {
    plain(board, findings, Technique::XWing, 2)
}

pub fn plain(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    each_base(board, size, size, &mut |digit, base, cover| {
        let digits = DigitSet::only(digit);
        let removals = Removals::of(board, digits, cover.cells() - base.cells());
        let deduction =
            Deduction::removing(technique, board.places(digit) & base.cells(), removals);
        let deduction = deduction.given_absent(digits, base.cells() - cover.cells());
        findings.offer(deduction, &|| teach(digit, base, cover, CellSet::EMPTY))
    })
}

pub fn finned(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    each_base(board, size, size + FIN_WIDTH, &mut |digit, base, reach| {
        let cells = board.places(digit) & base.cells();
        // Two lines of two places each are better known as a Skyscraper.
        if size == 2 && cells.len() == 4 {
            return Ok(());
        }
        let mut chosen = reach.chosen;
        while chosen != 0 {
            chosen = (chosen - 1) & reach.chosen;
            if chosen.count_ones() as usize != size {
                continue;
            }
            let cover = Lines { chosen, ..reach };
            let (fins, body) = (cells - cover.cells(), cells & cover.cells());
            let seen = (cover.cells() - base.cells()) & board.layout.common_peers(fins);
            if seen.meets(board.places(digit)) && base.iter().all(|line| line.cells.meets(body)) {
                let removals = Removals::of(board, DigitSet::only(digit), seen);
                let deduction = Deduction::removing(technique, cells, removals);
                findings.offer(deduction, &|| teach(digit, base, cover, fins))?;
            }
        }
        Ok(())
    })
}

/// Visits each `size` lines in which a digit reaches at most `span` lines across.
fn each_base(
    board: &Board,
    size: usize,
    span: usize,
    visit: &mut dyn FnMut(Digit, Lines, Lines) -> Flow,
) -> Flow {
    let [columns, rows] =
        [HouseKind::Column, HouseKind::Row].map(|kind| board.layout.of_kind(kind));
    for (along, across) in [(columns, rows), (rows, columns)] {
        let mut masks = [[0; 9]; 9];
        for (index, line) in along.iter().enumerate() {
            for (of_digit, mask) in masks.iter_mut().zip(board.place_masks(line)) {
                of_digit[index] = mask;
            }
        }
        for digit in Size::CLASSIC.digits().iter() {
            choose(&masks[digit.index()], size, span, &mut |base, reach| {
                visit(
                    digit,
                    Lines { family: along, chosen: base },
                    Lines { family: across, chosen: reach },
                )
            })?;
        }
    }
    Ok(())
}

fn teach(digit: Digit, base: Lines, cover: Lines, fins: CellSet) -> Lesson {
    let size = base.chosen.count_ones() as usize;
    let lines: Vec<_> = base.iter().chain(cover.iter()).collect();
    let (bases, covers) = (all(&lines[..size]), all(&lines[size..]));
    let mut lesson = lesson!("In {bases}, the {digit} fits only in {covers}");
    let (along, across) = (lines[0].label.kind().name(), lines[size].label.kind().name());
    if fins.is_empty() {
        say!(
            lesson,
            ". Each of those {along}s needs its own {digit}, which uses up the {digit}s of those \
             {across}s."
        );
    } else {
        say!(
            lesson,
            ", or in the fin, {}. Either the fin holds the {digit}, or those {along}s use up the \
             {digit}s of those {across}s. Any other cell of those {across}s in the fin's box loses \
             its {digit} either way.",
            all(fins)
        );
    }
    lesson.in_houses(&lines)
}
