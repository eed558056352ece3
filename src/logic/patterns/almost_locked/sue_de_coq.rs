//! Sue de Coq: cells where two houses cross, and some more in each house, that have just enough
//! digits to fill them all, so that each digit is needed.

use crate::logic::patterns::prelude::*;
use crate::logic::patterns::smallest::Smallest;
use crate::logic::patterns::words::GROUPS;
use crate::logic::search::flow::Stop;

/// The most cells in the crossing, and in each house besides.
const MOST_IN_CROSSING: usize = 3;
const MOST_IN_SIDE: usize = 4;

/// Some members of a house, and their candidates.
#[derive(Clone, Copy)]
struct Part {
    members: u32,
    digits: DigitSet,
}

impl Part {
    const fn size(self) -> usize {
        self.members.count_ones() as usize
    }

    /// As a side, how many of the crossing's digits it must take, having too few others.
    fn takes_from(self, crossing: Self) -> usize {
        self.size().saturating_sub((self.digits - crossing.digits).len())
    }
}

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    let (layout, mut smallest) = (board.layout, Smallest::new(board));
    // A side with more than two digits to spare would leave the crossing too many.
    let mut sides = Vec::new();
    for house in &layout.houses {
        sides.push(parts(board, findings, house, u32::MAX, MOST_IN_SIDE, 2)?);
    }
    for first in &layout.houses {
        for crossing in first.crossings.iter().filter(|it| it.house > first.id) {
            let houses = [first, layout.house(crossing.house)];
            let sides = houses.map(|house| &sides[usize::from(house.id)][..]);
            let spare = 2 * MOST_IN_SIDE;
            for middle in parts(board, findings, first, crossing.here, MOST_IN_CROSSING, spare)? {
                if middle.size() > 1 && middle.digits.len() >= middle.size() + 2 {
                    Search { board, houses, middle }.run(findings, sides, &mut smallest)?;
                }
            }
        }
    }
    Ok(())
}

/// The choices of up to `largest` of some members that have from one to `spare` digits to spare.
fn parts(
    board: &Board,
    findings: &mut Findings,
    house: &House,
    among: u32,
    largest: usize,
    spare: usize,
) -> Result<Vec<Part>, Stop> {
    let (masks, mut parts) = (board.digit_masks(house, !among), Vec::new());
    for size in 1..=largest {
        choose(&masks[..board.layout.size()], size, size + spare, &mut |members, digits| {
            let digits = DigitSet::from_bits(digits);
            parts.extend((digits.len() > size).then_some(Part { members, digits }));
            Ok(())
        })?;
    }
    findings.charge(1 + parts.len() / 8)?;
    Ok(parts)
}

struct Search<'a> {
    board: &'a Board<'a>,
    houses: [&'a House; 2],
    /// The cells in the crossing, as members of the first house.
    middle: Part,
}

impl Search<'_> {
    fn run(&self, findings: &mut Findings, sides: [&[Part]; 2], smallest: &mut Smallest) -> Flow {
        let Self { houses, middle, .. } = *self;
        let (cells, spare) = (houses[0].pick(middle.members), middle.digits.len() - middle.size());
        let [firsts, seconds] = [0, 1].map(|at| {
            let taken = houses[at].mask(&cells);
            let helps =
                |it: &&Part| it.members & taken == 0 && (1..spare).contains(&it.takes_from(middle));
            Vec::from_iter(sides[at].iter().filter(helps))
        });
        findings.charge((sides[0].len() + sides[1].len()) / 32)?;
        for first in firsts {
            findings.charge(seconds.len() / 32)?;
            for second in &seconds {
                if (first.digits & second.digits & middle.digits).is_empty()
                    && first.takes_from(middle) + second.takes_from(middle) == spare
                {
                    let sides = [houses[0].pick(first.members), houses[1].pick(second.members)];
                    self.offer(findings, &cells, &sides, smallest)?;
                }
            }
        }
        Ok(())
    }

    fn offer(
        &self,
        findings: &mut Findings,
        middle: &CellSet,
        sides: &[CellSet; 2],
        smallest: &mut Smallest,
    ) -> Flow {
        let (board, cells) = (self.board, middle | sides[0] | sides[1]);
        if sides[0].meets(&sides[1]) {
            return Ok(());
        }
        // The digits that must be among its cells in each house.
        let own = sides.map(|side| board.digits_in(&side));
        let needed = [0, 1].map(|at| own[at] | (self.middle.digits - own[1 - at]));
        let mut removals = Removals::default();
        for (house, digits) in self.houses.into_iter().zip(needed) {
            digits.iter().for_each(|digit| removals.add(board, digit, &(house.cells - cells)));
        }
        let size = cells.len() as u32;
        if !smallest.admits(&removals, size) {
            return Ok(());
        }
        let deduction = Deduction::removing(Technique::SueDeCoq, &cells, removals);
        findings.offer(deduction.ranked(size), &|| self.teach(middle, sides, needed))
    }

    fn teach(&self, middle: &CellSet, sides: &[CellSet; 2], needed: [DigitSet; 2]) -> Lesson {
        let (board, cells) = (self.board, &(middle | sides[0] | sides[1]));
        let (digits, count) = (board.digits_in(cells), cells.len());
        let mut lesson =
            lesson!("sue-de-coq", count, cells = all(cells), digits = all(digits.iter()));
        // Those that both sides have may be used twice.
        let twice = board.digits_in(&sides[0]) & board.digits_in(&sides[1]);
        let groups = [needed[0] - twice, needed[1] - needed[0]];
        for ((digits, house), (role, name)) in groups.into_iter().zip(self.houses).zip(GROUPS) {
            say!(lesson, "sue-de-coq.once", house, name, digits = any(digits.iter()));
            lesson.mark_all(role, board, digits, cells);
        }
        lesson.mark_all(Role::Pattern, board, twice, cells);
        if twice.is_empty() {
            say!(lesson, "sue-de-coq.all", count);
        } else {
            say!(lesson, "sue-de-coq.twice", digits = any(twice.iter()), houses = all(self.houses));
            say!(lesson, "sue-de-coq.all-twice", count);
        }
        for (house, digits) in self.houses.into_iter().zip(needed) {
            if !(digits & board.digits_in(&(house.cells - cells))).is_empty() {
                say!(lesson, "sue-de-coq.rest", house, digits = any(digits.iter()));
            }
        }
        lesson.in_houses(&self.houses).about(digits)
    }
}
