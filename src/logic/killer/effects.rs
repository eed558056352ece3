//! What a cage's combinations do to the candidates.

use super::arithmetic::ways;
use super::cage::{Cage, can_take};
use super::prelude::*;

pub enum Effect {
    /// These digits are in no combination.
    Unused(DigitSet),
    /// This digit is in every combination.
    Needed(Digit),
    /// The rest of a combination would not fit beside one of these digits in this cell.
    Misplaced(Cell, DigitSet),
}

impl Effect {
    /// The simplest that changes something.
    pub fn first(board: &Board, cage: &Cage) -> Option<Self> {
        if cage.combinations.is_empty() {
            return None;
        }
        let kinds = [Self::unused, Self::needed, Self::misplaced];
        kinds.iter().find_map(|kind| kind(board, cage))
    }

    pub fn unused(board: &Board, cage: &Cage) -> Option<Self> {
        let unused = board.digits_in(&cage.set()) - cage.possible();
        (!unused.is_empty()).then_some(Self::Unused(unused))
    }

    pub fn needed(board: &Board, cage: &Cage) -> Option<Self> {
        let acts = |&digit: &Digit| {
            let places = cage.set() & board.places(digit);
            places.len() == 1 || board.layout.common_peers(&places).meets(board.places(digit))
        };
        cage.needed().iter().find(acts).map(Self::Needed)
    }

    pub fn misplaced(board: &Board, cage: &Cage) -> Option<Self> {
        cage.cells.iter().find_map(|&cell| {
            let fits = |digit: Digit| {
                cage.combinations.iter().filter(|set| set.contains(digit)).any(|&set| {
                    can_take(&cage.cells, &|it| match it == cell {
                        true => DigitSet::only(digit),
                        false => board.candidates(it) & set,
                    })
                })
            };
            let digits = board.candidates(cell) & cage.possible();
            let lost: DigitSet = digits.iter().filter(|&digit| !fits(digit)).collect();
            (!lost.is_empty()).then_some(Self::Misplaced(cell, lost))
        })
    }

    pub fn deduction(&self, board: &Board, cage: &Cage, technique: Technique) -> Deduction {
        let cells = &cage.set();
        let removals = match *self {
            Self::Unused(digits) => Removals::of(board, digits, cells),
            Self::Misplaced(cell, digits) => Removals::of(board, digits, &CellSet::only(cell)),
            Self::Needed(digit) => {
                let places = cells & board.places(digit);
                if let Some(cell) = places.single() {
                    return Deduction::placing(technique, cells, cell, digit);
                }
                Removals::seeing(board, DigitSet::only(digit), &places)
            }
        };
        Deduction::removing(technique, cells, removals)
    }

    /// Goes on from a list of the combinations.
    pub fn teach(&self, lesson: &mut Lesson, board: &Board, cage: &Cage) {
        let count = cage.combinations.len();
        match *self {
            Self::Unused(digits) => {
                say!(lesson, "ways-unused", count, digits = any(digits.iter()));
                lesson.mark_all(Role::Pattern, board, cage.possible(), &cage.set());
                lesson.digits = if count == 1 { cage.possible() } else { digits };
            }
            Self::Needed(digit) => teach_needed(lesson, board, cage, digit),
            Self::Misplaced(cell, digits) => {
                let others = cage.set() - CellSet::only(cell);
                for digit in digits.iter() {
                    let sets = cage.combinations.iter().filter(|set| set.contains(digit));
                    let rests = Vec::from_iter(sets.map(|set| set.without(digit)));
                    let (ways, count) = (any(ways(&rests)), others.len());
                    say!(lesson, "ways-misplaced", count, digit, cell, others = all(&others), ways);
                }
                lesson.mark_all(Role::Pattern, board, DigitSet::ANY, &others);
            }
        }
    }
}

fn teach_needed(lesson: &mut Lesson, board: &Board, cage: &Cage, digit: Digit) {
    let places = cage.set() & board.places(digit);
    say!(lesson, "ways-needed", count = cage.combinations.len(), digit, cells = any(&places));
    lesson.mark_all(Role::Pattern, board, DigitSet::only(digit), &places);
    if places.len() == 1 {
        return;
    }
    let victims = board.layout.common_peers(&places) & board.places(digit);
    let houses = board.layout.houses_around(&places);
    let around = houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells);
    let houses = Vec::from_iter(houses.into_iter().filter(|house| house.cells.meets(&victims)));
    if victims.within(&around) {
        say!(lesson, "needed-in-house", digit, houses = any(&houses));
        return houses.iter().for_each(|house| lesson.add_house(house));
    }
    say!(lesson, "needed-seen", cells = all(&victims));
    let pairs = victims.iter().flat_map(|victim| places.iter().map(move |cell| (victim, cell)));
    lesson.explain_sight(board, &Vec::from_iter(pairs));
}
