//! Unique rectangles and loops: cells that must not all come down to the same two digits, because
//! those could then be swapped to give a second solution.

use super::escape::Escape;
use super::prelude::*;
use crate::model::Size;

/// The scale's loops, in which every cell still has both digits.
pub fn whole(board: &Board, findings: &mut Findings) -> Flow {
    find(board, findings, |a, b| a & b)
}

/// Loops in which a cell may have lost one of the digits. The argument does not need it.
pub fn worn(board: &Board, findings: &mut Findings) -> Flow {
    find(board, findings, |a, b| a | b)
}

fn find(board: &Board, findings: &mut Findings, combine: fn(CellSet, CellSet) -> CellSet) -> Flow {
    let mut tried = CellSet::EMPTY;
    for start in board.cells_with(2).iter() {
        let pair = board.candidates(start);
        let holders =
            pair.iter().map(|digit| board.places(digit)).reduce(combine).unwrap_or_default();
        // A loop through an earlier cell with this pair has been found from there.
        let found = tried.iter().filter(|&cell| board.candidates(cell) == pair).collect();
        let search = Search { board, pair, start, holders: holders - found };
        search.extend(findings, start, [CellSet::only(start), CellSet::EMPTY], CellSet::EMPTY)?;
        tried = tried.with(start);
    }
    Ok(())
}

struct Search<'a> {
    board: &'a Board<'a>,
    pair: DigitSet,
    start: Cell,
    holders: CellSet,
}

impl Search<'_> {
    /// The path's cells alternate between two halves, `last` being in the first. `roof` is those
    /// with extra candidates.
    fn extend(
        &self,
        findings: &mut Findings,
        last: Cell,
        halves: [CellSet; 2],
        roof: CellSet,
    ) -> Flow {
        let Self { board, pair, start, holders } = *self;
        let layout = board.layout;
        let cells = halves[0] | halves[1];
        findings.charge(1)?;
        if cells.len() >= 4 && halves[1].contains(start) && layout.peers(last).contains(start) {
            let balanced =
                |house: &House| house.cells.meets(halves[0]) == house.cells.meets(halves[1]);
            if layout.houses.iter().all(balanced) {
                return Loop { board, pair, cells, roof }.offer(findings);
            }
        }
        for next in ((holders & layout.peers(last)) - cells).iter() {
            let roof =
                if (board.candidates(next) - pair).is_empty() { roof } else { roof.with(next) };
            let usable = roof.len() <= 2 || (board.digits_in(roof) - pair).len() == 1;
            if usable && !layout.peers(next).meets(halves[1]) {
                self.extend(findings, next, [halves[1].with(next), halves[0]], roof)?;
            }
        }
        Ok(())
    }
}

struct Loop<'a> {
    board: &'a Board<'a>,
    pair: DigitSet,
    cells: CellSet,
    roof: CellSet,
}

impl Loop<'_> {
    fn offer(&self, findings: &mut Findings) -> Flow {
        let Self { board, pair, roof, .. } = *self;
        let extras = board.digits_in(roof) - pair;
        if roof.len() == 1 {
            let reason = || lesson!("Only {} can prevent that.", all(roof));
            return self.offer_type(findings, 1, 0, Removals::of(board, pair, roof), &reason);
        }
        if extras.len() == 1 {
            let removals = Removals::of(board, extras, board.layout.common_peers(roof));
            self.offer_type(findings, 2, 0, removals, &|| {
                Escape { cells: roof, digits: extras }.teach_single()
            })?;
        }
        for house in board.layout.houses_around(roof).filter(|_| roof.len() == 2) {
            self.with_naked_set(findings, house, extras)?;
            self.with_hidden_set(findings, house, extras)?;
            for digit in pair.iter().filter(|&digit| board.places(digit) & house.cells == roof) {
                let other = pair.without(digit);
                self.offer_type(findings, 4, 0, Removals::of(board, other, roof), &|| {
                    lesson!(
                        "The {digit} of {house} is in {}, and {} in the other of them would \
                         bring that about.",
                        any(roof),
                        any(other)
                    )
                    .in_houses(&[house])
                })?;
            }
        }
        Ok(())
    }

    fn with_naked_set(&self, findings: &mut Findings, house: &House, extras: DigitSet) -> Flow {
        let escape = Escape { cells: self.roof, digits: extras };
        let largest = (house.cells & self.board.blanks).len() / 2;
        escape.each_naked_set(self.board, house, largest, &mut |size, removals, teach| {
            self.offer_type(findings, 3, size - 1, removals, teach)
        })
    }

    /// The roof holds at most one of the pair, so it counts as one place in a hidden set.
    fn with_hidden_set(&self, findings: &mut Findings, house: &House, extras: DigitSet) -> Flow {
        let Self { board, pair, roof, .. } = *self;
        let places_of = |digits: DigitSet| {
            digits.iter().fold(CellSet::EMPTY, |cells, digit| cells | board.places(digit))
                & (house.cells - roof)
        };
        if !(pair - board.digits_in(house.cells)).is_empty() {
            return Ok(());
        }
        let mut masks = board.place_masks(house);
        (pair | extras).iter().for_each(|digit| masks[digit.index()] = 0);
        for size in 2..(house.cells & board.blanks).len().div_ceil(2) {
            choose(&masks, size - 2, size - 1, &mut |digits, _| {
                let digits = DigitSet::from_bits(digits) | pair;
                let cells = places_of(digits);
                if cells.len() != size - 1 {
                    return Ok(());
                }
                let removals = Removals::of(board, Size::CLASSIC.digits() - digits, cells);
                self.offer_type(findings, 3, size - 2, removals, &|| {
                    lesson!(
                        "At most one of {} can therefore hold one of the digits {}. In {house}, \
                         the rest of those digits must fill {}.",
                        all(roof),
                        all(digits),
                        all(cells)
                    )
                    .in_houses(&[house])
                })
            })?;
        }
        Ok(())
    }

    fn offer_type(
        &self,
        findings: &mut Findings,
        kind: u32,
        extra: usize,
        removals: Removals,
        reason: &dyn Fn() -> Lesson,
    ) -> Flow {
        let (technique, rating) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let deduction = Deduction::removing(technique, self.cells, removals);
        findings.offer(deduction.rated(rating + extra as u8).ranked(kind), &|| {
            reason().after(format_args!(
                "Type {kind}: if {} held only {}, the two digits could be swapped there, and the \
                 puzzle would have two solutions.",
                all(self.cells),
                all(self.pair)
            ))
        })
    }
}
