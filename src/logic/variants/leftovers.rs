//! The Law of Leftovers. Some lines hold each digit as often as that many regions do. So the cells
//! that are only in the lines hold the same digits as those that are only in the regions.

use super::prelude::*;
use crate::logic::step::{Area, AreaRole};
use crate::model::HouseKind;

/// With more cells on each side, nearly every digit is possible on both.
const MOST_LEFTOVERS: usize = 6;

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    let layout = board.layout;
    let regions =
        Vec::from_iter(layout.houses.iter().filter(|it| it.label.kind() == HouseKind::Region));
    for count in (1..layout.size()).filter(|_| !regions.is_empty()) {
        for lines in layout.lines.iter().flatten().flat_map(|family| family.windows(count)) {
            findings.charge(1)?;
            let lines = Vec::from_iter(lines.iter().map(|&id| layout.house(id)));
            let (strip, mut nearest) = (cells_of(&lines), regions.clone());
            nearest.sort_by_key(|region| (region.cells - strip).len());
            let nearest = &nearest[..count];
            let sides = [strip - cells_of(nearest), cells_of(nearest) - strip];
            if sides[0].len() <= MOST_LEFTOVERS {
                Leftovers { lines: &lines, regions: nearest, sides }.offer(board, findings)?;
            }
        }
    }
    Ok(())
}

fn cells_of(houses: &[&House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells)
}

struct Leftovers<'a> {
    lines: &'a [&'a House],
    regions: &'a [&'a House],
    /// The cells that are only in the lines, and those that are only in the regions.
    sides: [CellSet; 2],
}

impl Leftovers<'_> {
    fn offer(&self, board: &Board, findings: &mut Findings) -> Flow {
        let (technique, cells) = (Technique::LawOfLeftovers, &(self.sides[0] | self.sides[1]));
        for (one, other) in [(&self.sides[0], &self.sides[1]), (&self.sides[1], &self.sides[0])] {
            let possible = one.iter().fold(DigitSet::default(), |all, cell| all | board.open(cell));
            let lacking = board.digits_in(other) - possible;
            findings.offer(
                Deduction::removing(technique, cells, Removals::of(board, lacking, other)),
                &|| {
                    let mut lesson = self.opening(board);
                    say!(
                        lesson,
                        "leftovers-lacking",
                        cells = any(one),
                        digits = any(lacking.iter())
                    );
                    lesson.mark_all(Role::Pattern, board, DigitSet::ANY, one);
                    lesson
                },
            )?;
            for digit in one.iter().filter_map(|cell| board.grid.get(cell)) {
                let holders: CellSet =
                    other.iter().filter(|&it| board.open(it).contains(digit)).collect();
                let Some(cell) = holders.single().filter(|&it| board.blanks.contains(it)) else {
                    continue;
                };
                findings.offer(Deduction::placing(technique, cells, cell, digit), &|| {
                    let mut lesson = self.opening(board);
                    say!(lesson, "leftovers-placed", digit, cell);
                    lesson
                })?;
            }
        }
        Ok(())
    }

    fn opening(&self, board: &Board) -> Lesson {
        let (lines, regions, count) = (all(self.lines), all(self.regions), self.lines.len());
        let mut lesson = lesson!("leftovers-houses", count, lines, regions).in_houses(self.lines);
        say!(lesson, "leftovers-alike", innies = all(&self.sides[0]), outies = all(&self.sides[1]));
        for (role, side) in [AreaRole::Innies, AreaRole::Outies].into_iter().zip(&self.sides) {
            let cells = Vec::from_iter(side);
            lesson.mark_placed(board, &cells);
            lesson.add_area(Area { role, rule: None, cells });
        }
        lesson
    }
}
