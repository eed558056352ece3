//! The techniques that look at one cage.

use super::arithmetic::{value, ways};
use super::cage::{Cage, introduce_sum};
use super::effects::Effect;
use super::prelude::*;

/// About how many cages are looked at in one step of work.
const CAGES_PER_STEP: usize = 2;

pub fn last_cell(board: &Board, findings: &mut Findings) -> Flow {
    for clue in board.layout.clues.iter().filter(|clue| clue.is_cage) {
        let mut blanks = board.blanks_among(clue.cells());
        let (Some(cell), None) = (blanks.next(), blanks.next()) else { continue };
        let left = clue.sum.map(|sum| sum - board.placed_in(clue.cells()).map(value).sum::<i32>());
        for digit in board.candidates(cell).iter().filter(|&digit| Some(value(digit)) == left) {
            let deduction =
                Deduction::placing(Technique::LastCell, &CellSet::only(cell), cell, digit);
            findings.offer(deduction, &|| {
                let mut lesson = Lesson::default();
                introduce_sum(&mut lesson, board, clue);
                lesson
            })?;
        }
    }
    Ok(())
}

pub fn sole(board: &Board, findings: &mut Findings) -> Flow {
    find(board, findings, Technique::SoleCombination, |board, cage| {
        let effect = Effect::unused(board, cage).filter(|_| cage.combinations.len() == 1)?;
        (cage.sets_on_paper(board)?.len() == 1).then_some(effect)
    })
}

pub fn unused(board: &Board, findings: &mut Findings) -> Flow {
    find(board, findings, Technique::CageCombinations, Effect::unused)
}

pub fn pointing(board: &Board, findings: &mut Findings) -> Flow {
    find(board, findings, Technique::CagePointing, Effect::needed)
}

pub fn placement(board: &Board, findings: &mut Findings) -> Flow {
    find(board, findings, Technique::CagePlacement, Effect::misplaced)
}

fn find(
    board: &Board,
    findings: &mut Findings,
    technique: Technique,
    effect: fn(&Board, &Cage) -> Option<Effect>,
) -> Flow {
    for (clue, cage) in Cage::each(board) {
        charge_for(findings, &cage)?;
        let Some(effect) = effect(board, &cage) else { continue };
        findings.offer(effect.deduction(board, &cage, technique), &|| {
            let mut lesson = Lesson::default();
            cage.introduce(&mut lesson, board, clue);
            effect.teach(&mut lesson, board, &cage);
            lesson
        })?;
    }
    Ok(())
}

pub(super) fn charge_for(findings: &mut Findings, cage: &Cage) -> Flow {
    findings.charge(cage.combinations.len().div_ceil(CAGES_PER_STEP))
}

/// A house that has all its places for a digit in one cage.
pub fn claiming(board: &Board, findings: &mut Findings) -> Flow {
    for (clue, cage) in Cage::each(board) {
        charge_for(findings, &cage)?;
        let cells = cage.set();
        for house in board.layout.houses.iter().filter(|house| house.cells.meets(&cells)) {
            let outside = !house.mask(&cells);
            for digit in board.digits_in(&(cells & house.cells)).iter() {
                if board.places_in(house.id, digit) & outside == 0 {
                    Claimed { clue, cage: &cage, house, digit }.offer(board, findings)?;
                }
            }
        }
    }
    Ok(())
}

struct Claimed<'a> {
    clue: &'a Clue,
    cage: &'a Cage,
    house: &'a House,
    digit: Digit,
}

impl Claimed<'_> {
    fn offer(&self, board: &Board, findings: &mut Findings) -> Flow {
        let Self { clue, cage, house, digit } = *self;
        let (technique, digits) = (Technique::CageClaiming, DigitSet::only(digit));
        let elsewhere = Removals::of(board, digits, &(cage.set() - house.cells));
        findings.offer(Deduction::removing(technique, &cage.set(), elsewhere), &|| {
            let mut lesson = self.opening(board);
            say!(lesson, "claimed-once", digit);
            lesson
        })?;
        let kept = cage.keeping(&|set| set.contains(digit));
        if kept.combinations.len() == cage.combinations.len() {
            return Ok(());
        }
        let Some(effect) = Effect::first(board, &kept) else { return Ok(()) };
        findings.offer(effect.deduction(board, &kept, technique), &|| {
            let mut lesson = self.opening(board);
            cage.introduce(&mut lesson, board, clue);
            say!(lesson, "claimed-ways", digit, ways = any(ways(&kept.combinations)));
            effect.teach(&mut lesson, board, &kept);
            lesson
        })
    }

    fn opening(&self, board: &Board) -> Lesson {
        let Self { clue, house, digit, .. } = *self;
        let (places, digits) = (house.cells & board.places(digit), DigitSet::only(digit));
        let mut lesson = lesson!("claimed", house, digit, cells = any(&places), clue);
        lesson.mark_all(Role::Pattern, board, digits, &places);
        lesson.add_area(clue.area());
        lesson.in_houses(&[house]).about(digits)
    }
}
