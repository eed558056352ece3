//! Two clues that meet, filled together.

use super::prelude::*;
use super::unfit::{Unfit, written};
use crate::logic::clues::{Group, Search};
use crate::message::Message;

/// A person would not list the fillings of more blanks.
const MOST_BLANKS: usize = 8;
/// Nor compare more fillings of each clue than this.
const MOST_COMPARED: usize = 6;

/// [`Technique::CombinedCages`] takes two cages, and [`Technique::CombinedClues`] any others.
pub fn find(board: &Board, findings: &mut Findings, technique: Technique) -> Flow {
    let blanks_of = |clue: &Clue| board.blanks_among(clue.cells()).collect::<CellSet>();
    let clues = board.layout.clues.iter().filter(|clue| !clue.is_common_pair());
    let clues =
        Vec::from_iter(clues.map(|clue| (clue, blanks_of(clue))).filter(|it| it.1.len() > 1));
    for (index, (first, blanks)) in clues.iter().enumerate() {
        findings.charge(clues.len() - index)?;
        for (second, others) in &clues[index + 1..] {
            let is_wanted =
                (first.is_cage && second.is_cage) == (technique == Technique::CombinedCages);
            if is_wanted
                && (blanks | others).len() <= MOST_BLANKS
                && are_close(board, blanks, others)
            {
                offer(board, findings, technique, &[first, second])?;
            }
        }
        let pairs = pairs_within(board, blanks);
        if technique == Technique::CombinedClues && !pairs.is_empty() {
            offer(board, findings, technique, &[&[*first], &pairs[..]].concat())?;
        }
    }
    Ok(())
}

/// The rules of the whole grid count as one more clue, within the cells of another.
fn pairs_within<'a>(board: &Board<'a>, cells: &CellSet) -> Vec<&'a Clue> {
    let mut pairs = Vec::new();
    for cell in cells {
        let starts_here = |clue: &&Clue| clue.is_common_pair() && clue.cells()[0] == cell;
        let is_within = |clue: &&Clue| clue.cells().iter().all(|&it| cells.contains(it));
        pairs.extend(board.layout.clues_on(cell).filter(starts_here).filter(is_within));
    }
    pairs
}

/// Whether they share a cell, or two cells of each see the other.
fn are_close(board: &Board, one: &CellSet, other: &CellSet) -> bool {
    let see = |a: &CellSet, b| a.iter().filter(|&it| board.layout.peers(it).meets(b)).count() > 1;
    one.meets(other) || (see(one, other) && see(other, one))
}

fn offer(board: &Board, findings: &mut Findings, technique: Technique, clues: &[&Clue]) -> Flow {
    let constraints = clues.iter().flat_map(|clue| board.layout.constraints_of(clue));
    let demands = constraints.map(|it| (&it.demand, &it.cells[..]));
    let group = Group::new(demands, &|a, b| board.layout.sees(a, b));
    let Some(unfit) = Unfit::find(board, findings, &group)? else { return Ok(()) };
    findings.offer(unfit.deduction(board, technique), &|| {
        let mut lesson = Lesson::default();
        clues.iter().for_each(|clue| lesson.state(clue));
        say!(lesson, "combined");
        let trials = unfit.trials().into_iter().map(|it| side_by_side(board, clues, it));
        match Option::<Vec<_>>::from_iter(trials).filter(|it| !it.is_empty()) {
            Some(sentences) => lesson.sentences.extend(sentences.into_iter().flatten()),
            None => unfit.teach(&mut lesson, board),
        }
        lesson
    })
}

/// The fillings that a trial leaves to each of two clues, if they are few enough to compare.
fn side_by_side(board: &Board, clues: &[&Clue], trial: Placement) -> Option<[Message; 2]> {
    let (Placement { cell, digit }, &[mut own, mut other]) = (trial, clues) else { return None };
    if !own.cells().contains(&cell) {
        (own, other) = (other, own);
    }
    let list = |clue: &Clue| {
        let open = |&it| if it == cell { DigitSet::only(digit) } else { board.open(it) }.bits();
        let open = Vec::from_iter(clue.cells().iter().map(open));
        let fillings = Search::new(&clue.group).list(&open, MOST_COMPARED)?;
        let blanks = Vec::from_iter(board.blanks_among(clue.cells()).filter(|&it| it != cell));
        let ways = any(fillings.iter().map(|it| written(clue.cells(), it, &blanks)));
        (!fillings.is_empty()).then(|| (fillings.len(), ways, all(&blanks)))
    };
    let (own_count, ways, cells) = list(own)?;
    let given = message!("combined-given", cell, digit, clue = own, ways, cells);
    let (count, ways, cells) = list(other)?;
    Some([given, message!("combined-other", count = count * own_count, clue = other, ways, cells)])
}
