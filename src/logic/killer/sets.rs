//! Killer pairs and triples: n cages or cells of a house that each need one of the same n digits.

use super::arithmetic::ways;
use super::cage::Cage;
use super::prelude::*;

/// The part of a cage within a house.
struct Part<'a> {
    clue: &'a Clue,
    cage: &'a Cage,
    members: u32,
    /// The digits that the cage can hold only in this part.
    confined: DigitSet,
}

pub fn find(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    let cages = Vec::from_iter(Cage::each(board));
    for house in &board.layout.houses {
        let parts = parts_in(board, house, &cages);
        let digits = board.digits_at(house, board.blanks_in(house));
        if parts.is_empty() || digits.len() <= size {
            continue;
        }
        each_subset(digits, size, DigitSet::default(), &mut |digits| {
            findings.charge(1)?;
            let Some(set) = KillerSet::gather(board, house, &parts, digits) else { return Ok(()) };
            let cells = house.pick(set.members);
            let removals = Removals::of(board, digits, &(house.cells - cells));
            findings.offer(Deduction::removing(technique, &cells, removals), &|| set.teach(board))
        })?;
    }
    Ok(())
}

fn parts_in<'a>(board: &Board, house: &House, cages: &'a [(&Clue, Cage)]) -> Vec<Part<'a>> {
    let part = |(clue, cage): &'a (&Clue, Cage)| {
        let cells = cage.set();
        let confined = cage.possible() - board.digits_in(&(cells - house.cells));
        (!confined.is_empty()).then(|| Part { clue, cage, members: house.mask(&cells), confined })
    };
    cages.iter().filter_map(part).collect()
}

fn each_subset(
    mut rest: DigitSet,
    missing: usize,
    chosen: DigitSet,
    visit: &mut dyn FnMut(DigitSet) -> Flow,
) -> Flow {
    if missing == 0 {
        return visit(chosen);
    }
    while let Some(digit) = rest.first() {
        rest = rest.without(digit);
        each_subset(rest, missing - 1, chosen | DigitSet::only(digit), visit)?;
    }
    Ok(())
}

struct KillerSet<'a> {
    house: &'a House,
    digits: DigitSet,
    parts: Vec<&'a Part<'a>>,
    cells: Vec<Cell>,
    /// Those of both, none of which is taken twice.
    members: u32,
}

impl<'a> KillerSet<'a> {
    /// As many parts and cells as there are digits, with a part among them, if they can be found.
    fn gather(
        board: &Board,
        house: &'a House,
        parts: &'a [Part],
        digits: DigitSet,
    ) -> Option<Self> {
        let mut set = Self { house, digits, parts: Vec::new(), cells: Vec::new(), members: 0 };
        for part in parts {
            let needs =
                |&combination: &DigitSet| !(combination & digits & part.confined).is_empty();
            if set.members & part.members == 0 && part.cage.combinations.iter().all(needs) {
                set.members |= part.members;
                set.parts.push(part);
            }
        }
        for member in ones(board.blanks_in(house) & !set.members).filter(|_| !set.parts.is_empty())
        {
            if (board.candidates(house.members[member]) - digits).is_empty() {
                set.members |= 1 << member;
                set.cells.push(house.members[member]);
            }
        }
        (set.parts.len() + set.cells.len() == digits.len()).then_some(set)
    }

    fn teach(&self, board: &Board) -> Lesson {
        let Self { house, digits, .. } = *self;
        let mut lesson = Lesson::default().in_houses(&[house]).about(digits);
        let mut roles = [Role::GroupA, Role::GroupB, Role::GroupC].into_iter();
        let mut mark = |lesson: &mut Lesson, cells: &CellSet| {
            lesson.mark_all(roles.next().unwrap_or(Role::Pattern), board, digits, cells);
        };
        for Part { clue, cage, members, confined } in &self.parts {
            let (ways, digits) = (any(ways(&cage.combinations)), any((digits & *confined).iter()));
            say!(lesson, "killer-set-cage", clue, ways, digits, house);
            lesson.add_area(clue.area());
            mark(&mut lesson, &house.pick(*members));
        }
        for &cell in &self.cells {
            say!(lesson, "cell-options", cell, digits = any(board.candidates(cell).iter()));
            mark(&mut lesson, &CellSet::only(cell));
        }
        say!(lesson, "killer-set", digits = all(digits.iter()), house);
        lesson
    }
}
