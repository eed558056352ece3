//! Simple colouring: a web of strong links on one digit, of which one half is true.

use super::prelude::*;
use crate::model::Size;

struct Web<'a> {
    digit: Digit,
    colours: [CellSet; 2],
    /// How each cell but the first was reached.
    links: Vec<(Cell, Cell, &'a House)>,
}

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    for digit in Size::CLASSIC.digits().iter() {
        let mut uncoloured = board.places(digit);
        while let Some(start) = uncoloured.first() {
            let web = Web::grow(board, digit, start);
            uncoloured = uncoloured - web.colours[0] - web.colours[1];
            // Two cells alone are pointing or claiming.
            if web.links.len() > 1 {
                web.offer(board, findings)?;
            }
        }
    }
    Ok(())
}

impl<'a> Web<'a> {
    fn grow(board: &Board<'a>, digit: Digit, start: Cell) -> Self {
        let mut web =
            Self { digit, colours: [CellSet::only(start), CellSet::EMPTY], links: Vec::new() };
        let mut waiting = CellSet::only(start);
        while let Some(cell) = waiting.first() {
            waiting = waiting.without(cell);
            for house in board.layout.houses_of(cell) {
                let other = (board.places(digit) & house.cells).without(cell).single();
                let Some(other) = other.filter(|&other| !web.cells().contains(other)) else {
                    continue;
                };
                web.colours[usize::from(web.colours[0].contains(cell))] |= CellSet::only(other);
                web.links.push((cell, other, house));
                waiting = waiting.with(other);
            }
        }
        web
    }

    fn cells(&self) -> CellSet {
        self.colours[0] | self.colours[1]
    }

    fn offer(&self, board: &Board, findings: &mut Findings) -> Flow {
        let seen = |colour: CellSet| {
            colour.iter().fold(CellSet::EMPTY, |seen, cell| seen | board.layout.peers(cell))
        };
        let [a, b] = self.colours;
        let (by_a, by_b) = (seen(a), seen(b));
        let outcomes = [(a, a & by_a), (b, b & by_b), ((by_a & by_b) - a - b, CellSet::EMPTY)];
        for (victims, clashing) in outcomes {
            if !clashing.is_empty() || !victims.meets(a | b) {
                let removals = Removals::of(board, DigitSet::only(self.digit), victims);
                let deduction = Deduction::removing(Technique::SimpleColouring, a | b, removals);
                findings.offer(deduction, &|| self.teach(clashing))?;
            }
        }
        Ok(())
    }

    fn teach(&self, clashing: CellSet) -> Lesson {
        let digit = self.digit;
        let mut lesson = lesson!(
            "Where a house has just two places for {digit}, exactly one is true. Following such \
             pairs gives two groups: either all of {} are {digit}, or all of {} are.",
            all(self.colours[0]),
            all(self.colours[1])
        );
        if clashing.is_empty() {
            say!(lesson, " A cell that sees both groups cannot be {digit}.");
        } else {
            say!(lesson, " The group with {} is false, as it has two in one house.", all(clashing));
        }
        for &(from, to, house) in &self.links {
            lesson.link(digit, CellSet::only(from), CellSet::only(to), true);
            lesson.add_house(house);
        }
        lesson
    }
}
