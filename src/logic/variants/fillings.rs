//! No way to finish: a candidate that is in no filling of a clue.

use std::sync::Arc;

use super::prelude::*;
use super::unfit::Unfit;
use crate::logic::clues::Group;
use crate::model::bits::is_matchable;
use crate::rules::{Demand, Table};

/// The rating of one that has no short reason. Sets and the like, which have, come before it.
const BY_TRIAL: u8 = 42;

/// Cages have techniques of their own, and two related cells have been tried as partners.
fn other_clues<'a>(board: &Board<'a>) -> impl Iterator<Item = &'a Clue> {
    board.layout.clues.iter().filter(|clue| !clue.is_cage && !clue.is_common_pair())
}

pub fn find(board: &Board, findings: &mut Findings, by_trial: bool) -> Flow {
    for clue in other_clues(board) {
        let unfit = Unfit::find(board, findings, &clue.group)?;
        let Some(unfit) = unfit.filter(|unfit| unfit.takes_trial() == by_trial) else { continue };
        let rating = if by_trial { BY_TRIAL } else { Technique::NoFilling.tenths() };
        findings.offer(unfit.deduction(board, Technique::NoFilling).rated(rating), &|| {
            let mut lesson = Lesson::default();
            lesson.state(clue);
            unfit.teach(&mut lesson, board);
            lesson
        })?;
    }
    Ok(())
}

/// A clue that holds one of some sets, as a renban holds a run, loses the digits of those that do not fit.
pub fn runs(board: &Board, findings: &mut Findings) -> Flow {
    for clue in other_clues(board) {
        for constraint in board.layout.constraints_of(clue) {
            let Demand::OneOf(sets) = &constraint.demand else { continue };
            findings.charge(sets.len())?;
            let (cells, open) = (CellSet::of(&constraint.cells), board.open_in(&constraint.cells));
            let fits = |set: &&DigitSet| is_matchable(&|at| open[at] & set.bits(), open.len());
            let possible: DigitSet = sets.iter().filter(fits).flat_map(|set| set.iter()).collect();
            let removals = Removals::of(board, board.layout.digits() - possible, &cells);
            findings.offer(Deduction::removing(Technique::NoFilling, &cells, removals), &|| {
                let mut lesson = Lesson::default();
                lesson.state(clue);
                let runs = sets.iter().filter(fits).map(|set| joined("list-dashes", set.iter()));
                say!(lesson, "runs-left", runs = any(runs));
                lesson.mark_placed(board, &constraint.cells);
                lesson.mark_all(Role::Pattern, board, possible, &cells);
                lesson
            })?;
        }
    }
    Ok(())
}

/// A house that has all its places for a digit on one clue, so that only fillings with it count.
pub fn claiming(board: &Board, findings: &mut Findings) -> Flow {
    for clue in other_clues(board) {
        let cells = CellSet::of(clue.cells());
        for house in &board.layout.houses {
            let shared = cells & house.cells & board.blanks;
            let claimed = board.digits_in(&shared) - board.digits_in(&(house.cells - cells));
            // A house that lies wholly on the clue says nothing new.
            if claimed.is_empty() || claimed.len() == shared.len() {
                continue;
            }
            let group = needing(board, clue, claimed, &Vec::from_iter(&shared));
            let Some(unfit) = Unfit::find(board, findings, &group)? else { continue };
            findings.offer(unfit.deduction(board, Technique::RuleClaiming), &|| {
                let mut lesson = lesson!("clue-claimed", house, digits = all(claimed.iter()), clue);
                lesson.mark_all(Role::Pivot, board, claimed, &shared);
                lesson.state(clue);
                unfit.teach(&mut lesson, board);
                lesson.in_houses(&[house]).about(claimed)
            })?;
        }
    }
    Ok(())
}

/// A clue's group, with the further demand that some of its cells have all of some digits.
fn needing(board: &Board, clue: &Clue, digits: DigitSet, cells: &[Cell]) -> Group {
    let mut table = Table::new(cells.len());
    table.add_row_needing(digits.bits(), &|_| DigitSet::ANY.bits());
    let need = Demand::Table(Arc::new(table));
    let own = board.layout.constraints_of(clue).iter().map(|it| (&it.demand, &it.cells[..]));
    Group::new(own.chain([(&need, cells)]), &|a, b| board.layout.sees(a, b))
}
