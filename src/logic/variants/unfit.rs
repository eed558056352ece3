//! The candidates that no filling of a group has, and the simplest argument for that.

use super::prelude::*;
use crate::logic::clues::{Group, Search};
use crate::logic::search::flow::Stop;
use crate::message::Arg;

/// So many fillings are simply listed.
const MOST_LISTED: usize = 6;
/// And only of so many blanks.
const LONGEST_LISTED: usize = 5;
/// The most digits of a cell that are named as what a trial leaves it.
const MOST_OPTIONS: u32 = 4;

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
    /// For digits of this cell, what another blank would have to hold, and cannot.
    Lacking(Cell, Vec<Need>),
    /// There is nothing for it but to try the digits of the cell at this place.
    Tried(usize),
}

struct Need {
    digits: DigitSet,
    other: Cell,
    wanted: DigitSet,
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
        let losers = Vec::from_iter((0..lost.len()).filter(|&place| lost[place] != 0));
        let needs_at = |&place: &usize| (place, needs(board, group, place, lost[place], search));
        let explained = losers.iter().map(needs_at).find(|(_, needs)| !needs.is_empty());
        let (place, needs) = explained.unwrap_or((*losers.first()?, Vec::new()));
        let (cell, all_lost) = (group.cells[place], DigitSet::from_bits(lost[place]));
        let (digits, argument) = match needs.iter().map(|need| need.digits).reduce(|a, b| a | b) {
            Some(digits) => (digits, Argument::Lacking(cell, needs)),
            None => (all_lost, Argument::Tried(place)),
        };
        lost.fill(0);
        lost[place] = digits.bits();
        Some(Self { group, lost, argument })
    }

    /// Whether a player would have to try the fillings to see it.
    pub const fn takes_trial(&self) -> bool {
        matches!(self.argument, Argument::Tried(..))
    }

    /// The lost candidates, if there is nothing for it but to try each.
    pub fn trials(&self) -> Vec<Placement> {
        let Argument::Tried(place) = self.argument else { return Vec::new() };
        let (cell, digits) = (self.group.cells[place], DigitSet::from_bits(self.lost[place]));
        digits.iter().map(|digit| Placement { cell, digit }).collect()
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
                let ways = any(fillings.iter().map(|it| written(cells, it, &blanks)));
                say!(lesson, "fillings-listed", count = blanks.len(), cells = all(&blanks), ways);
                lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &CellSet::of(&blanks));
            }
            Argument::Hopeless => {
                let mut losers = (0..cells.len()).filter(|&place| self.lost[place] != 0);
                match (losers.next(), losers.next()) {
                    (Some(place), None) => {
                        self.try_each(lesson, place, unrestricted(board, self.group))
                    }
                    _ => say!(lesson, "fillings-hopeless"),
                }
            }
            Argument::Lacking(cell, needs) => {
                for Need { digits, other, wanted } in needs {
                    let (digits, wanted) = (any(digits.iter()), any(wanted.iter()));
                    say!(lesson, "fillings-lacking", digits, cell, other, wanted);
                    lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &CellSet::only(*other));
                }
            }
            &Argument::Tried(place) => {
                self.try_each(lesson, place, board.open_in(cells));
                let others = CellSet::of(&blanks) - CellSet::only(cells[place]);
                lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &others);
            }
        }
    }

    /// Says for each lost digit of a cell what it would leave to the others, where that is short.
    fn try_each(&self, lesson: &mut Lesson, place: usize, mut open: Vec<u32>) {
        let (cells, mut unexplained) = (&self.group.cells, DigitSet::default());
        for digit in DigitSet::from_bits(self.lost[place]).iter() {
            open[place] = 1 << digit.index();
            let left = self.group.first_effects(&open);
            let changed = (0..cells.len()).filter(|&at| at != place && left[at] != open[at]);
            let options = |at: usize| {
                let digits = any(DigitSet::from_bits(left[at]).iter());
                message!("digits-in-cells", digits, cells = cells[at])
            };
            let is_short = |at: usize| (1..=MOST_OPTIONS).contains(&left[at].count_ones());
            let count = changed.clone().count();
            if (2..LONGEST_LISTED).contains(&count) && changed.clone().all(is_short) {
                let left = joined("list-each", changed.map(options));
                say!(lesson, "fillings-clash", digit, cell = cells[place], left);
            } else {
                unexplained |= DigitSet::only(digit);
            }
        }
        if !unexplained.is_empty() {
            say!(lesson, "fillings-none", digits = any(unexplained.iter()), cell = cells[place]);
        }
    }
}

/// The digits that a filling of some cells has in those that are `wanted`, as in 3–1–2.
pub fn written(cells: &[Cell], filling: &[u32], wanted: &[Cell]) -> Arg {
    let digits = cells.iter().zip(filling).filter(|it| wanted.contains(it.0));
    joined("list-dashes", digits.flat_map(|it| DigitSet::from_bits(*it.1).iter()))
}

/// For those of some digits at a place where one blank is to blame, what that blank lacks.
fn needs(
    board: &Board,
    group: &Group,
    place: usize,
    digits: u32,
    search: &mut Search,
) -> Vec<Need> {
    let mut needs: Vec<Need> = Vec::new();
    for digits in ones(digits).map(|index| DigitSet::from_bits(1 << index)) {
        let mut open = unrestricted(board, group);
        open[place] = digits.bits();
        let wanted = search.supported(&open).into_iter().map(DigitSet::from_bits);
        let lacks = |&(cell, wanted): &(Cell, DigitSet)| {
            !wanted.is_empty() && (board.open(cell) & wanted).is_empty()
        };
        let Some((other, wanted)) = group.cells.iter().copied().zip(wanted).find(lacks) else {
            continue;
        };
        match needs.iter_mut().find(|need| need.other == other) {
            Some(need) => {
                *need = Need { digits: need.digits | digits, other, wanted: need.wanted | wanted }
            }
            None => needs.push(Need { digits, other, wanted }),
        }
    }
    needs
}

/// The open digits if the blanks could hold anything.
fn unrestricted(board: &Board, group: &Group) -> Vec<u32> {
    let open = |&cell| board.grid.get(cell).map_or(board.layout.digits(), DigitSet::only).bits();
    group.cells.iter().map(open).collect()
}
