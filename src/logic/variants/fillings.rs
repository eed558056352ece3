//! No way to finish: a candidate that is in no filling of a clue.

use super::prelude::*;
use crate::logic::clues::{Group, Search};
use crate::logic::flow::Stop;

/// So many fillings are simply listed.
const MOST_LISTED: usize = 5;
/// And only of so many blanks.
const LONGEST_LISTED: usize = 5;

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    // Cages have techniques of their own, and two related cells have been tried as partners.
    for clue in board.layout.clues.iter().filter(|clue| !clue.is_cage && !clue.is_common_pair()) {
        let Some(unfit) = Unfit::find(board, findings, &clue.group)? else { continue };
        findings.offer(unfit.deduction(board, Technique::NoFilling), &|| {
            let mut lesson = Lesson::default();
            lesson.state(clue);
            unfit.teach(&mut lesson, board);
            lesson
        })?;
    }
    Ok(())
}

/// Candidates of a group that no filling has, as many as one argument covers.
pub struct Unfit<'a> {
    group: &'a Group,
    /// For each cell of the group.
    lost: Vec<u32>,
    argument: Argument,
}

enum Argument {
    /// These are all the fillings.
    Listed(Vec<Vec<u32>>),
    /// They would not fit even if the other blanks could hold anything.
    Hopeless,
    /// The other blanks lack what the cell at this place would need.
    Lacking(usize),
}

impl<'a> Unfit<'a> {
    pub fn find(
        board: &Board,
        findings: &mut Findings,
        group: &'a Group,
    ) -> Result<Option<Self>, Stop> {
        if board.blanks_among(&group.cells).next().is_none() {
            return Ok(None);
        }
        let (open, mut search) = (board.open_in(&group.cells), Search::new(group));
        let supported = search.supported(&open);
        findings.charge(search.work())?;
        if supported == open || supported.contains(&0) {
            return Ok(None);
        }
        let lost = open.iter().zip(supported).map(|(open, supported)| open & !supported).collect();
        let mut search = Search::new(group);
        let unfit = Self::simplest(board, group, lost, &mut search);
        findings.charge(search.work()).map(|()| unfit)
    }

    fn simplest(
        board: &Board,
        group: &'a Group,
        mut lost: Vec<u32>,
        search: &mut Search,
    ) -> Option<Self> {
        if board.blanks_among(&group.cells).count() <= LONGEST_LISTED
            && let Some(fillings) = search.list(&board.open_in(&group.cells), MOST_LISTED)
        {
            return Some(Self { group, lost, argument: Argument::Listed(fillings) });
        }
        let hopeful = search.supported(&unrestricted(board, group));
        if lost.iter().zip(&hopeful).any(|(lost, hopeful)| lost & !hopeful != 0) {
            lost.iter_mut().zip(hopeful).for_each(|(lost, hopeful)| *lost &= !hopeful);
            return Some(Self { group, lost, argument: Argument::Hopeless });
        }
        let place = lost.iter().position(|&digits| digits != 0)?;
        lost[place + 1..].fill(0);
        Some(Self { group, lost, argument: Argument::Lacking(place) })
    }

    pub fn deduction(&self, board: &Board, technique: Technique) -> Deduction {
        let mut removals = Removals::default();
        for (&cell, &lost) in self.group.cells.iter().zip(&self.lost) {
            removals.add_at(board, DigitSet::from_bits(lost), cell);
        }
        Deduction::removing(technique, &CellSet::of(&self.group.cells), removals)
    }

    /// Goes on from a statement of what the group demands.
    pub fn teach(&self, lesson: &mut Lesson, board: &Board) {
        let cells = &self.group.cells;
        let blanks = Vec::from_iter(board.blanks_among(cells));
        lesson.mark_placed(board, cells);
        match &self.argument {
            Argument::Listed(fillings) => {
                let written = |filling: &Vec<u32>| {
                    let digits = cells.iter().zip(filling).filter(|it| blanks.contains(it.0));
                    joined("list-dashes", digits.flat_map(|it| DigitSet::from_bits(*it.1).iter()))
                };
                let ways = any(fillings.iter().map(written));
                say!(lesson, "fillings-listed", count = blanks.len(), cells = all(&blanks), ways);
                lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &CellSet::of(&blanks));
            }
            Argument::Hopeless => say!(lesson, "fillings-hopeless"),
            &Argument::Lacking(place) => self.teach_lacking(lesson, board, place),
        }
    }

    /// Says for each digit what some other cell would have to hold, where one cell is to blame.
    fn teach_lacking(&self, lesson: &mut Lesson, board: &Board, place: usize) {
        let (cells, mut unexplained) = (&self.group.cells, DigitSet::default());
        let cell = cells[place];
        let mut needs: Vec<(DigitSet, Cell, DigitSet)> = Vec::new();
        for digit in DigitSet::from_bits(self.lost[place]).iter() {
            let digits = DigitSet::only(digit);
            match self.shortfall(board, place, digit) {
                Some((other, wanted)) => match needs.iter_mut().find(|need| need.1 == other) {
                    Some(need) => *need = (need.0 | digits, other, need.2 | wanted),
                    None => needs.push((digits, other, wanted)),
                },
                None => unexplained |= digits,
            }
        }
        for (digits, other, wanted) in needs {
            say!(
                lesson,
                "fillings-lacking",
                digits = any(digits.iter()),
                cell,
                other,
                wanted = any(wanted.iter())
            );
            lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &CellSet::only(other));
        }
        if !unexplained.is_empty() {
            let others = (CellSet::of(cells) & board.blanks) - CellSet::only(cell);
            say!(lesson, "fillings-none", digits = any(unexplained.iter()), cell);
            lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &others);
        }
    }

    /// A blank that lacks every digit which would go with this one, whatever the rest held.
    fn shortfall(&self, board: &Board, place: usize, digit: Digit) -> Option<(Cell, DigitSet)> {
        let mut open = unrestricted(board, self.group);
        open[place] = 1 << digit.index();
        let wanted = Search::new(self.group).supported(&open).into_iter().map(DigitSet::from_bits);
        let mut others = self.group.cells.iter().copied().zip(wanted);
        others.find(|&(cell, wanted)| !wanted.is_empty() && (board.open(cell) & wanted).is_empty())
    }
}

/// The open digits if the blanks could hold anything.
fn unrestricted(board: &Board, group: &Group) -> Vec<u32> {
    let open = |&cell| board.grid.get(cell).map_or(board.layout.digits(), DigitSet::only).bits();
    group.cells.iter().map(open).collect()
}
