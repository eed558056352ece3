//! Multi-colouring: two webs on one digit, where a colour of one sees a colour of the other.

use super::web::{Web, facing, seen_from, teach_trapped};
use crate::logic::patterns::prelude::*;
use crate::logic::patterns::words::GROUPS;

/// A web with the cells of each colour, and the digit's places that see each.
struct Coloured<'a> {
    web: Web<'a>,
    cells: [CellSet; 2],
    seen: [CellSet; 2],
}

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    for digit in board.layout.digits().iter() {
        let mut webs = Vec::new();
        for web in Web::all(board, DigitSet::only(digit)) {
            let cells = web.cells();
            let seen = cells.map(|cells| seen_from(board, &cells) & board.places(digit));
            webs.push(Coloured { web, cells, seen });
        }
        for (index, first) in webs.iter().enumerate() {
            findings.charge(webs.len())?;
            for (other, second) in webs.iter().enumerate().filter(|it| it.0 != index) {
                let pair = Pair { board, digit, first, second };
                pair.offer_false_colours(findings)?;
                if index < other {
                    pair.offer_trapped(findings)?;
                }
            }
        }
    }
    Ok(())
}

struct Pair<'a> {
    board: &'a Board<'a>,
    digit: Digit,
    first: &'a Coloured<'a>,
    second: &'a Coloured<'a>,
}

impl Pair<'_> {
    /// Whether a colour of the first web sees one of the second.
    fn clash(&self, first: usize, second: usize) -> bool {
        self.first.seen[first].meets(&self.second.cells[second])
    }

    /// A colour that sees both colours of the other web is false.
    fn offer_false_colours(&self, findings: &mut Findings) -> Flow {
        for colour in (0..2).filter(|&it| self.clash(it, 0) && self.clash(it, 1)) {
            self.offer(findings, &self.first.cells[colour], &|lesson| {
                (0..2).for_each(|other| self.teach_clash(lesson, colour, other));
                say!(lesson, "multi-colouring.false", name = GROUPS[colour].1);
            })?;
        }
        Ok(())
    }

    /// If two colours cannot both be true, one of the other two is.
    fn offer_trapped(&self, findings: &mut Findings) -> Flow {
        let Self { board, digit, first, second } = *self;
        for (a, b) in
            [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().filter(|it| self.clash(it.0, it.1))
        {
            let victims = (first.seen[1 - a] & second.seen[1 - b]) - self.cells();
            self.offer(findings, &victims, &|lesson| {
                self.teach_clash(lesson, a, b);
                let others = [(1 - a, &first.cells[1 - a]), (3 - b, &second.cells[1 - b])];
                let [first, second] = others.map(|other| GROUPS[other.0].1);
                say!(lesson, "multi-colouring.either", first, second);
                teach_trapped(lesson, board, digit, &victims, others);
            })?;
        }
        Ok(())
    }

    fn cells(&self) -> CellSet {
        self.first.cells[0] | self.first.cells[1] | self.second.cells[0] | self.second.cells[1]
    }

    fn offer(
        &self,
        findings: &mut Findings,
        victims: &CellSet,
        ending: &dyn Fn(&mut Lesson),
    ) -> Flow {
        let (cells, digits) = (&self.cells(), DigitSet::only(self.digit));
        let removals = Removals::of(self.board, digits, victims);
        let deduction = Deduction::removing(Technique::MultiColouring, cells, removals);
        findings.offer(deduction.ranked(cells.len() as u32), &|| {
            let mut lesson = Lesson::default();
            self.first.web.teach(&mut lesson, 0);
            self.second.web.teach(&mut lesson, 2);
            lesson.define_seeing(self.board);
            ending(&mut lesson);
            lesson
        })
    }

    fn teach_clash(&self, lesson: &mut Lesson, first: usize, second: usize) {
        let Some((a, b)) = facing(self.board, &self.first.cells[first], &self.second.cells[second])
        else {
            return;
        };
        say!(
            lesson,
            "multi-colouring",
            a,
            b,
            first = GROUPS[first].1,
            second = GROUPS[2 + second].1
        );
        lesson.link(self.digit, &CellSet::only(a), &CellSet::only(b), false);
    }
}
