//! Simple colouring: a web of strong links on one digit, of which one half is true.

use super::prelude::*;

struct Web<'a> {
    digit: Digit,
    /// Each with its colour, 0 or 1.
    cells: Vec<(Cell, usize)>,
    /// How each cell but the first was reached.
    links: Vec<(Cell, Cell, &'a House)>,
}

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    let (cells, links) = (Vec::new(), Vec::new());
    let mut web = Web { digit: nth_digit(0), cells, links };
    for digit in board.layout.digits().iter() {
        web.digit = digit;
        let mut uncoloured = *board.places(digit);
        while let Some(start) = uncoloured.first() {
            web.grow(board, start, &mut uncoloured);
            // Two cells alone are an intersection.
            if web.links.len() > 1 {
                web.offer(board, findings)?;
            }
        }
    }
    Ok(())
}

impl<'a> Web<'a> {
    /// Starts afresh from one cell.
    fn grow(&mut self, board: &Board<'a>, start: Cell, uncoloured: &mut CellSet) {
        self.links.clear();
        self.cells.clear();
        self.cells.push((start, 0));
        uncoloured.remove(start);
        let mut done = 0;
        while let Some(&(cell, colour)) = self.cells.get(done) {
            done += 1;
            for member in board.layout.memberships(cell) {
                let house = board.layout.house(member.house);
                let other = house.single(board.places_in(house.id, self.digit) & !member.bit);
                if let Some(other) = other.filter(|&other| uncoloured.contains(other)) {
                    uncoloured.remove(other);
                    self.cells.push((other, 1 - colour));
                    self.links.push((cell, other, house));
                }
            }
        }
    }

    fn offer(&self, board: &Board, findings: &mut Findings) -> Flow {
        let (mut colours, mut seen) = ([CellSet::EMPTY; 2], [CellSet::EMPTY; 2]);
        for &(cell, colour) in &self.cells {
            colours[colour].insert(cell);
            seen[colour] = seen[colour] | board.layout.peers(cell);
        }
        let cells = colours[0] | colours[1];
        let mut offer = |victims: &CellSet, clashing: &CellSet| {
            let removals = Removals::of(board, DigitSet::only(self.digit), victims);
            let deduction = Deduction::removing(Technique::SimpleColouring, &cells, removals);
            findings.offer(deduction, &|| self.teach(&colours, clashing))
        };
        for (colour, seen) in colours.iter().zip(&seen).filter(|(colour, seen)| colour.meets(seen))
        {
            offer(colour, &(colour & seen))?;
        }
        offer(&((seen[0] & seen[1]) - cells), &CellSet::EMPTY)
    }

    fn teach(&self, colours: &[CellSet; 2], clashing: &CellSet) -> Lesson {
        let digit = self.digit;
        let mut lesson =
            lesson!("colouring", digit, first = all(&colours[0]), second = all(&colours[1]));
        if clashing.is_empty() {
            say!(lesson, "colouring-sees-both", digit);
        } else {
            say!(lesson, "colouring-clash", cells = all(clashing));
        }
        for &(from, to, house) in &self.links {
            lesson.link(digit, &CellSet::only(from), &CellSet::only(to), true);
            lesson.add_house(house);
        }
        lesson
    }
}
