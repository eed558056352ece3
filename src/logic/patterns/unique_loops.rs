//! Unique rectangles and loops: cells that must not all come down to the same two digits, because
//! those could then be swapped to give a second solution.
//!
//! The swap must keep every house whole, a diagonal or a window as much as a row. So each house
//! holds one cell of each half of the loop, or none of it. It might break a clue, so no clue may lie
//! on the loop.

use super::escape::{Escape, Sequel, teach_swap};
use super::prelude::*;
use crate::logic::tables::house::HouseSet;

/// The most that a classic grid has room for. On a large one, more would take too long to look for.
const MOST_CELLS: usize = 18;
const LARGEST_SET: usize = 4;

/// The scale's loops, in which every cell still has both digits.
pub fn whole(board: &Board, findings: &mut Findings) -> Flow {
    find(board, findings, |a, b| a & b)
}

/// Loops in which a cell may have lost one of the digits. That is sound if the givens alone have
/// one solution, and not if the puzzle needs candidates of its own to have one.
pub fn worn(board: &Board, findings: &mut Findings) -> Flow {
    find(board, findings, |a, b| a | b)
}

fn find(
    board: &Board,
    findings: &mut Findings,
    combine: fn(&CellSet, &CellSet) -> CellSet,
) -> Flow {
    let (pairs, mut path) = (board.cells_with(2), Vec::new());
    for start in pairs.iter().filter(|&cell| !board.layout.has_clue_on(cell)) {
        let pair = board.candidates(start);
        let [a, b] = [pair.bits().trailing_zeros(), pair.bits().ilog2()];
        let mut holders =
            combine(board.places(nth_digit(a as usize)), board.places(nth_digit(b as usize)));
        // A loop through an earlier cell with this pair has been found from there.
        let earlier = pairs.iter().take_while(|&cell| cell <= start);
        earlier.filter(|&it| board.candidates(it) == pair).for_each(|it| holders.remove(it));
        path.clear();
        path.push(start);
        let mut search = Search { board, pair, holders: &mut holders, path: &mut path };
        let halves = [board.layout.houses_of(start), HouseSet::default()];
        search.extend(findings, halves, 0, DigitSet::default())?;
    }
    Ok(())
}

struct Search<'a> {
    board: &'a Board<'a>,
    pair: DigitSet,
    /// The cells that may yet join the path.
    holders: &'a mut CellSet,
    path: &'a mut Vec<Cell>,
}

impl Search<'_> {
    /// The path's cells alternate between two halves, which lie in these houses. Its last is in the
    /// first half. `roof` of them have extra candidates.
    fn extend(
        &mut self,
        findings: &mut Findings,
        halves: [HouseSet; 2],
        roof: usize,
        extras: DigitSet,
    ) -> Flow {
        let (board, pair, length) = (self.board, self.pair, self.path.len());
        let (start, last) = (self.path[0], self.path[length - 1]);
        let peers = board.layout.peers(last);
        findings.charge(1)?;
        if length >= 4 && halves[0] == halves[1] && peers.contains(start) {
            let cells = &CellSet::of(self.path);
            let roof =
                &cells.iter().filter(|&it| !(board.candidates(it) - pair).is_empty()).collect();
            return Loop { board, pair, cells, roof }.offer(findings);
        }
        for next in (peers & *self.holders).iter().filter(|_| length < MOST_CELLS) {
            let (houses, more) = (board.layout.houses_of(next), board.candidates(next) - pair);
            let (roof, extras) = (roof + usize::from(!more.is_empty()), extras | more);
            let may_swap = !houses.meets(halves[1]) && !board.layout.has_clue_on(next);
            if (roof <= 2 || extras.len() == 1) && may_swap {
                self.holders.remove(next);
                self.path.push(next);
                self.extend(findings, [halves[1].union(houses), halves[0]], roof, extras)?;
                self.path.pop();
                self.holders.insert(next);
            }
        }
        Ok(())
    }
}

struct Loop<'a> {
    board: &'a Board<'a>,
    pair: DigitSet,
    cells: &'a CellSet,
    roof: &'a CellSet,
}

impl Loop<'_> {
    fn offer(&self, findings: &mut Findings) -> Flow {
        let Self { board, pair, roof, .. } = *self;
        let extras = board.digits_in(roof) - pair;
        if roof.len() == 1 {
            return self.offer_type(findings, 1, 0, Removals::of(board, pair, roof), &|lesson| {
                say!(lesson, "escape.one-cell", cell = all(roof));
            });
        }
        if extras.len() == 1 {
            let removals = Removals::seeing(board, extras, roof);
            self.offer_type(findings, 2, 0, removals, &|lesson| {
                Escape { cells: roof, digits: extras }.teach_single(lesson, board);
            })?;
        }
        for house in board.layout.houses_around(roof).into_iter().filter(|_| roof.len() == 2) {
            self.with_naked_set(findings, house, extras)?;
            self.with_hidden_set(findings, house, extras)?;
            for digit in
                pair.iter().filter(|&digit| board.places_in(house.id, digit) == house.mask(roof))
            {
                let other = pair.without(digit);
                self.offer_type(findings, 4, 0, Removals::of(board, other, roof), &|lesson| {
                    lesson.fits_only(Role::Pattern, board, house, digit);
                    say!(lesson, "loop-locked", digit, other = any(other.iter()));
                })?;
            }
        }
        Ok(())
    }

    fn with_naked_set(&self, findings: &mut Findings, house: &House, extras: DigitSet) -> Flow {
        let escape = Escape { cells: self.roof, digits: extras };
        let largest = LARGEST_SET.min(self.board.blanks_in(house).count_ones() as usize / 2);
        escape.each_naked_set(self.board, house, largest, &mut |size, removals, teach| {
            self.offer_type(findings, 3, size - 1, removals, teach)
        })
    }

    /// The roof holds at most one of the pair, so it counts as one place in a hidden set.
    fn with_hidden_set(&self, findings: &mut Findings, house: &House, extras: DigitSet) -> Flow {
        let Self { board, pair, roof, .. } = *self;
        let (blanks, outside) = (board.blanks_in(house), !house.mask(roof));
        if !(pair - board.digits_at(house, blanks)).is_empty() {
            return Ok(());
        }
        let of_pair = pair.iter().fold(0, |places, it| places | board.places_in(house.id, it));
        let mut masks = board.place_masks(house).to_vec();
        (pair | extras).iter().for_each(|digit| masks[digit.index()] = 0);
        for size in 2..(blanks.count_ones() as usize).div_ceil(2).min(LARGEST_SET + 1) {
            choose(&masks, size - 2, size - 1, &mut |digits, members| {
                let (digits, members) =
                    (DigitSet::from_bits(digits) | pair, (members | of_pair) & outside);
                if members.count_ones() as usize != size - 1 {
                    return Ok(());
                }
                let cells = &house.pick(members);
                let removals = Removals::of(board, board.layout.digits() - digits, cells);
                self.offer_type(findings, 3, size - 2, removals, &|lesson| {
                    lesson.mark_all(Role::GroupA, board, digits, cells);
                    lesson.digits |= digits;
                    let digits = all(digits.iter());
                    say!(lesson, "loop-hidden-set", roof = all(roof), digits);
                    say!(lesson, "loop-hidden-set.elsewhere", house, cells = all(cells));
                    say!(lesson, "loop-hidden-set.full");
                    lesson.add_house(house);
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
        sequel: Sequel,
    ) -> Flow {
        let (technique, rating) = match self.cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        let deduction = Deduction::removing(technique, self.cells, removals);
        findings.offer(deduction.rated(rating + extra as u8).ranked(kind), &|| {
            let mut lesson = teach_swap(self.board, self.cells, self.pair);
            lesson.mark_all(Role::Extra, self.board, DigitSet::ANY, self.roof);
            sequel(&mut lesson);
            lesson
        })
    }
}
