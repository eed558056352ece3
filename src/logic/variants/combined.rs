//! Two clues that meet, filled together.

use super::fillings::Unfit;
use super::prelude::*;
use crate::logic::clues::Group;

/// A person would not list the fillings of more blanks.
const MOST_BLANKS: usize = 8;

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
        // A rule of the whole grid counts as one more clue, within the cells of this one.
        let is_within =
            |it: &&Clue| it.is_common_pair() && it.cells().iter().all(|&it| blanks.contains(it));
        let mut pairs = Vec::from_iter(board.layout.clues.iter().filter(is_within));
        if technique == Technique::CombinedClues && !pairs.is_empty() {
            pairs.insert(0, first);
            offer(board, findings, technique, &pairs)?;
        }
    }
    Ok(())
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
        unfit.teach(&mut lesson, board);
        lesson
    })
}
