//! No partner: a candidate for which a related cell has no fitting digit.

use super::prelude::*;
use crate::rules::{Demand, Relation};

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    for clue in &board.layout.clues {
        let mut pairs = Vec::new();
        for constraint in board.layout.constraints_of(clue) {
            match &constraint.demand {
                Demand::Ordered(_) => rising(board, findings, clue, &constraint.demand)?,
                Demand::Neighbours(relation) => {
                    for two in constraint.cells.windows(2) {
                        pairs.extend([false, true].map(|is_second| Pair {
                            two,
                            is_second,
                            relation,
                        }));
                    }
                }
                _ => {}
            }
        }
        pairs.retain(|pair| pair.two.iter().all(|&cell| board.blanks.contains(cell)));
        findings.charge(pairs.len() / 2)?;
        lonely(board, findings, clue, &pairs)?;
        pairs.iter().try_for_each(|pair| pair.offer(board, findings, clue))?;
    }
    Ok(())
}

/// One of two related cells.
struct Pair<'a> {
    two: &'a [Cell],
    is_second: bool,
    relation: &'a Relation,
}

impl Pair<'_> {
    fn cell(&self) -> Cell {
        self.two[usize::from(self.is_second)]
    }

    fn other(&self) -> Cell {
        self.two[usize::from(!self.is_second)]
    }

    /// The digits in the other cell that go with this digit.
    fn partners(&self, board: &Board, digit: Digit) -> DigitSet {
        let before = |first: &Digit| self.relation.after(*first).contains(digit);
        let related = match self.is_second {
            true => board.layout.digits().iter().filter(before).collect(),
            false => self.relation.after(digit),
        };
        if board.layout.sees(self.cell(), self.other()) { related.without(digit) } else { related }
    }

    /// The candidates that have no partner among some digits.
    fn unpartnered(&self, board: &Board, among: DigitSet) -> DigitSet {
        let is_alone = |&digit: &Digit| (self.partners(board, digit) & among).is_empty();
        board.candidates(self.cell()).iter().filter(is_alone).collect()
    }

    fn offer(&self, board: &Board, findings: &mut Findings, clue: &Clue) -> Flow {
        let (cell, other) = (self.cell(), self.other());
        let lost = self.unpartnered(board, board.candidates(other));
        if lost.is_empty() {
            return Ok(());
        }
        let removals = Removals::of(board, lost, &CellSet::only(cell));
        let deduction = Deduction::removing(Technique::NoPartner, &CellSet::of(self.two), removals);
        findings.offer(deduction, &|| {
            let mut lesson = Lesson::default();
            lesson.state(clue);
            say!(lesson, "can-only-be", cell = other, digits = any(board.candidates(other).iter()));
            let wanted =
                lost.iter().fold(DigitSet::default(), |all, it| all | self.partners(board, it));
            let id = if wanted.is_empty() { "partner-none" } else { "partner-missing" };
            say!(lesson, id, digits = any(lost.iter()), cell, other, partners = any(wanted.iter()));
            lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &CellSet::only(other));
            lesson
        })
    }
}

/// Digits that go with none at all, such as 5 on a whisper line, are taken from a whole clue at once.
fn lonely(board: &Board, findings: &mut Findings, clue: &Clue, pairs: &[Pair]) -> Flow {
    let mut removals = Removals::default();
    for pair in pairs {
        removals.add_at(board, pair.unpartnered(board, DigitSet::ANY), pair.cell());
    }
    let lost: DigitSet = removals.iter().map(|gone| gone.digit).collect();
    let deduction = Deduction::removing(Technique::NoPartner, &CellSet::of(clue.cells()), removals);
    findings.offer(deduction, &|| {
        let mut lesson = Lesson::default();
        lesson.state(clue);
        say!(lesson, "partner-none", digits = any(lost.iter()));
        lesson
    })
}

/// A thermometer is counted up and down in one step.
fn rising(board: &Board, findings: &mut Findings, clue: &Clue, demand: &Demand) -> Flow {
    let cells = clue.cells();
    let mut left = board.open_in(cells);
    findings.charge(1)?;
    if !demand.filter(&mut left) {
        return Ok(());
    }
    let mut removals = Removals::default();
    for (&cell, &left) in cells.iter().zip(&left) {
        removals.add_at(board, DigitSet::from_bits(!left), cell);
    }
    findings.offer(
        Deduction::removing(Technique::NoPartner, &CellSet::of(cells), removals),
        &|| {
            let mut lesson = Lesson::default();
            lesson.state(clue);
            lesson.mark_placed(board, cells);
            let lowest: fn(u32) -> u32 = u32::trailing_zeros;
            for (id, end) in [("rising-least", lowest), ("rising-most", u32::ilog2)] {
                if cells
                    .iter()
                    .zip(&left)
                    .any(|(&it, &left)| end(board.open(it).bits()) != end(left))
                {
                    let ends =
                        Vec::from_iter(left.iter().map(|&left| nth_digit(end(left) as usize)));
                    say!(lesson, id, digits = joined("list-commas", &ends));
                    for (&cell, &digit) in cells.iter().zip(&ends) {
                        lesson.mark(Role::Pattern, cell, digit);
                    }
                }
            }
            lesson
        },
    )
}
