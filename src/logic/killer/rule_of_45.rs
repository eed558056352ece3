//! The techniques that rest on the known total of a house.

use super::arithmetic::value;
use super::bounds::Sum;
use super::cage::Cage;
use super::combinations::charge_for;
use super::effects::Effect;
use super::leftovers::{Leftovers, Shape};
use super::prelude::*;
use crate::logic::clues::Group;
use crate::logic::variants::unfit::Unfit;
use crate::rules::Demand;

/// The ratings of a single innie or outie, and of a hidden cage, over several houses.
const SINGLE_OF_SEVERAL: u8 = 24;
const HIDDEN_OF_SEVERAL: u8 = 34;
const LARGE_HIDDEN: u8 = 38;

/// The most blanks of a usual hidden cage, and of a sum in which digits may repeat.
const MOST_LOOSE_CELLS: usize = 4;

/// Whether a block is one house, or several.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Span {
    One,
    Several,
}

type Visit<'a> = dyn FnMut(&mut Findings, &Leftovers, Sum) -> Flow + 'a;

fn each_equation(
    board: &Board,
    findings: &mut Findings,
    span: Option<Span>,
    shape: Shape,
    visit: &mut Visit,
) -> Flow {
    // Many blocks come to the same equation, and the first is the smallest.
    let mut seen = rustc_hash::FxHashSet::default();
    for block in board.layout.blocks() {
        if span.is_some_and(|span| (span == Span::One) != (block.houses.len() == 1)) {
            continue;
        }
        findings.charge(1)?;
        Leftovers::each(board, block, shape, &mut |leftovers| {
            let sum = leftovers.sum(board);
            if seen.insert(sum.terms.clone()) { visit(findings, leftovers, sum) } else { Ok(()) }
        })?;
    }
    Ok(())
}

pub fn single(board: &Board, findings: &mut Findings, span: Span) -> Flow {
    let shape = Shape { most: 1, is_mixed: false };
    each_equation(board, findings, Some(span), shape, &mut |findings, leftovers, sum| {
        let cell = sum.terms[0].0;
        let Some(digit) = board.candidates(cell).iter().find(|&it| value(it) == sum.total) else {
            return Ok(());
        };
        let technique = if leftovers.innies.is_empty() {
            Technique::SingleOutie
        } else {
            Technique::SingleInnie
        };
        let rating = if span == Span::One { technique.tenths() } else { SINGLE_OF_SEVERAL };
        let deduction = Deduction::placing(technique, &sum.cells(), cell, digit);
        findings.offer(deduction.rated(rating), &|| leftovers.lesson(board))
    })
}

pub fn hidden_cage(board: &Board, findings: &mut Findings, span: Span) -> Flow {
    let rating = if span == Span::One { Technique::HiddenCage.tenths() } else { HIDDEN_OF_SEVERAL };
    hidden_cages(board, findings, span, MOST_LOOSE_CELLS, rating)
}

/// Those of more cells, whose combinations take longer to list.
pub fn large_hidden_cage(board: &Board, findings: &mut Findings) -> Flow {
    hidden_cages(board, findings, Span::One, board.layout.size() - 1, LARGE_HIDDEN)?;
    hidden_cages(board, findings, Span::Several, MOST_LOOSE_CELLS + 1, LARGE_HIDDEN)
}

fn hidden_cages(
    board: &Board,
    findings: &mut Findings,
    span: Span,
    most: usize,
    rating: u8,
) -> Flow {
    let (technique, shape) = (Technique::HiddenCage, Shape { most, is_mixed: false });
    each_equation(board, findings, Some(span), shape, &mut |findings, leftovers, sum| {
        let cells = Vec::from_iter(sum.terms.iter().map(|term| term.0));
        let all_see =
            cells.iter().all(|&a| cells.iter().all(|&b| a == b || board.layout.sees(a, b)));
        if cells.len() < 2 || !all_see {
            return offer_loose(board, findings, leftovers, &sum, technique, rating);
        }
        let Some(cage) = Cage::new(board, cells, sum.total, DigitSet::default()) else {
            return Ok(());
        };
        charge_for(findings, &cage)?;
        let Some(effect) = Effect::first(board, &cage) else { return Ok(()) };
        findings.offer(effect.deduction(board, &cage, technique).rated(rating), &|| {
            let mut lesson = leftovers.lesson(board);
            cage.list_combinations(&mut lesson, board);
            effect.teach(&mut lesson, board, &cage);
            lesson
        })
    })
}

pub fn difference(board: &Board, findings: &mut Findings) -> Flow {
    let technique = Technique::InnieOutieDifference;
    let shape = Shape { most: MOST_LOOSE_CELLS, is_mixed: true };
    each_equation(board, findings, None, shape, &mut |findings, leftovers, sum| {
        offer_loose(board, findings, leftovers, &sum, technique, technique.tenths())
    })
}

/// Tries the limits of a sum that is no cage, and then its fillings.
fn offer_loose(
    board: &Board,
    findings: &mut Findings,
    leftovers: &Leftovers,
    sum: &Sum,
    technique: Technique,
    rating: u8,
) -> Flow {
    findings.charge(sum.terms.len())?;
    let limits = sum.limits(board);
    if !limits.is_empty() {
        return findings.offer(sum.deduction(board, &limits, technique).rated(rating), &|| {
            let mut lesson = leftovers.lesson(board);
            sum.teach(&mut lesson, board, &limits);
            lesson
        });
    }
    if !(2..=MOST_LOOSE_CELLS).contains(&sum.terms.len()) {
        return Ok(());
    }
    let (cells, weights): (Vec<_>, _) = sum.terms.iter().copied().unzip();
    let demand = Demand::Sum { weights, total: sum.total };
    let group = Group::new([(&demand, &cells[..])], &|a, b| board.layout.sees(a, b));
    let Some(unfit) = Unfit::find(board, findings, &group)? else { return Ok(()) };
    findings.offer(unfit.deduction(board, technique).rated(rating), &|| {
        let mut lesson = leftovers.lesson(board);
        unfit.teach(&mut lesson, board);
        lesson
    })
}
