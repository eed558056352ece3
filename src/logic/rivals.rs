//! Which candidates rule each other out, and why.

use super::prelude::*;
use crate::message::Arg;

/// The pairs of candidates that one clue cannot have together, besides equal digits in peers.
pub struct Rivals {
    /// For each candidate, its rivals, each with the place of the clue. Empty without clues.
    lists: Vec<Vec<(Placement, usize)>>,
    digits: usize,
    /// What finding them took, in steps.
    pub work: usize,
}

/// Why two candidates cannot both be true.
#[derive(Clone, Copy)]
pub enum Obstacle<'a> {
    Cell,
    House(&'a House),
    Clue(&'a Clue),
}

impl Rivals {
    /// Those under some of the clues.
    pub fn of(board: &Board, counts: &dyn Fn(&Clue) -> bool) -> Self {
        let (clues, digits) = (&board.layout.clues, board.layout.size());
        let candidates = if clues.is_empty() { 0 } else { board.all_candidates().len() * digits };
        let mut rivals = Self { lists: vec![Vec::new(); candidates], digits, work: 0 };
        for (id, clue) in clues.iter().enumerate().filter(|(_, clue)| counts(clue)) {
            if board.blanks_among(clue.cells()).count() > 1 {
                rivals.add_clue(board, id, clue);
            }
        }
        rivals
    }

    fn add_clue(&mut self, board: &Board, id: usize, clue: &Clue) {
        let (cells, open) = (clue.cells(), board.open_in(clue.cells()));
        let (mut left, mut tries) = (open.clone(), 0);
        for (at, &cell) in cells.iter().enumerate() {
            for digit in board.candidates(cell).iter() {
                left.copy_from_slice(&open);
                left[at] = 1 << digit.index();
                tries += 1;
                if !clue.group.settle(&mut left) {
                    left.fill(0);
                }
                for (&other, &left) in cells.iter().zip(&left).filter(|it| *it.0 != cell) {
                    for lost in ones(board.candidates(other).bits() & !left).map(nth_digit) {
                        if lost != digit || !board.layout.sees(cell, other) {
                            self.add(
                                Placement { cell, digit },
                                Placement { cell: other, digit: lost },
                                id,
                            );
                        }
                    }
                }
            }
        }
        self.work += clue.group.work(tries);
    }

    fn add(&mut self, a: Placement, b: Placement, clue: usize) {
        if self.under(a).iter().all(|it| it.0 != b) {
            for (one, other) in [(a, b), (b, a)] {
                let index = self.index(one);
                self.lists[index].push((other, clue));
            }
        }
    }

    const fn index(&self, candidate: Placement) -> usize {
        candidate.cell.index() * self.digits + candidate.digit.index()
    }

    /// The rivals of a candidate, each with the place of its clue.
    #[inline]
    pub fn under(&self, candidate: Placement) -> &[(Placement, usize)] {
        self.lists.get(self.index(candidate)).map_or(&[], Vec::as_slice)
    }

    /// The plainest reason why two candidates cannot both be true, if there is one.
    pub fn obstacle<'a>(
        &self,
        board: &Board<'a>,
        a: Placement,
        b: Placement,
    ) -> Option<Obstacle<'a>> {
        let layout = board.layout;
        if a.cell == b.cell {
            return (a != b).then_some(Obstacle::Cell);
        }
        if a.digit == b.digit && layout.sees(a.cell, b.cell) {
            let mut houses = layout.memberships(a.cell).iter().map(|it| layout.house(it.house));
            let house = houses.find(|house| house.cells.contains(b.cell)).map(Obstacle::House);
            return house.or_else(|| layout.clue_between(a.cell, b.cell).map(Obstacle::Clue));
        }
        self.under(a).iter().find(|it| it.0 == b).map(|it| Obstacle::Clue(&layout.clues[it.1]))
    }

    /// Says and draws that a candidate rules out some others, in a sentence for each obstacle. The
    /// message of this id has a form for each kind of obstacle.
    pub fn tell(
        &self,
        lesson: &mut Lesson,
        board: &Board,
        id: &str,
        from: Placement,
        victims: &[Placement],
    ) {
        let (Placement { cell, digit }, mut left) = (from, victims.to_vec());
        while let Some(&first) = left.first() {
            let obstacle = self.obstacle(board, from, first);
            let (these, rest): (Vec<Placement>, _) =
                left.iter().partition(|&&it| self.obstacle(board, from, it) == obstacle);
            let (cells, digits) =
                (any(these.iter().map(|it| it.cell)), any(these.iter().map(|it| it.digit)));
            match obstacle {
                Some(Obstacle::House(house)) => {
                    say!(lesson, format!("{id}.house"), cell, digit, cells, house)
                }
                Some(Obstacle::Clue(clue)) => {
                    say!(
                        lesson,
                        format!("{id}.clue"),
                        cell,
                        digit,
                        clue,
                        victims = candidates_in_words(&these)
                    );
                    lesson.add_area(clue.area());
                }
                _ => say!(lesson, format!("{id}.cell"), cell, digit, digits),
            }
            these.into_iter().for_each(|victim| lesson.join(vec![from], vec![victim], false));
            left = rest;
        }
    }

    /// The candidates that one rules out: in its cell, in its peers and under the clues.
    pub fn all_of(&self, board: &Board, candidate: Placement) -> Vec<Placement> {
        let Placement { cell, digit } = candidate;
        let own =
            board.candidates(cell).without(digit).iter().map(|digit| Placement { cell, digit });
        let peers = board.layout.peers(cell) & board.places(digit);
        let seen = peers.iter().map(|cell| Placement { cell, digit });
        own.chain(seen).chain(self.under(candidate).iter().map(|it| it.0)).collect()
    }
}

impl PartialEq for Obstacle<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cell, Self::Cell) => true,
            (Self::House(a), Self::House(b)) => a.id == b.id,
            (Self::Clue(a), Self::Clue(b)) => a.constraints == b.constraints,
            _ => false,
        }
    }
}

/// `3 or 4 in r1c1 and r1c2`, for each group of cells that have the same digits.
pub fn candidates_in_words(candidates: &[Placement]) -> Arg {
    let digits_at = |cell| -> DigitSet {
        candidates.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect()
    };
    let (mut left, mut parts) =
        (CellSet::from_iter(candidates.iter().map(|it| it.cell)), Vec::new());
    while let Some(digits) = left.first().map(digits_at) {
        let cells: CellSet = left.iter().filter(|&cell| digits_at(cell) == digits).collect();
        parts.push(message!("digits-in-cells", digits = all(digits.iter()), cells = all(&cells)));
        left = left - cells;
    }
    joined("list-each", &parts)
}
