//! Which candidates rule each other out, and why.

use super::prelude::*;
use crate::message::Arg;

/// A clue whose candidates would take more steps than this to try has no rivals.
const MOST_WORK: usize = 10_000;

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
        let work = clue.group.work(cells.iter().map(|&cell| board.candidates(cell).len()).sum());
        if work > MOST_WORK {
            return;
        }
        self.work += work;
        let mut left = open.clone();
        for (at, &cell) in cells.iter().enumerate() {
            for digit in board.candidates(cell).iter() {
                left.copy_from_slice(&open);
                left[at] = 1 << digit.index();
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

    /// Says and draws that each of some candidates rules out all of some others. Those with the same
    /// obstacles share their sentences, and so must have one cell or one digit. The message of this
    /// id has a form for each kind of obstacle.
    pub fn tell(
        &self,
        lesson: &mut Lesson,
        board: &Board,
        id: &str,
        causes: &[Placement],
        victims: &[Placement],
    ) {
        let obstacles = |&cause: &Placement| {
            Vec::from_iter(victims.iter().map(|&it| self.obstacle(board, cause, it)))
        };
        for (_, causes) in grouped(causes, obstacles) {
            let (cell, digit) = either(&causes);
            for (obstacle, victims) in grouped(victims, |&it| self.obstacle(board, causes[0], it)) {
                let (cells, digits) = either(&victims);
                match obstacle {
                    Some(Obstacle::House(house)) => {
                        say!(lesson, format!("{id}.house"), cell, digit, cells, house)
                    }
                    Some(Obstacle::Clue(clue)) => {
                        let victims = candidates_in_words(&victims);
                        lesson.recall(clue);
                        say!(lesson, format!("{id}.clue"), cell, digit, clue, victims);
                    }
                    _ => say!(lesson, format!("{id}.cell"), cell, digit, digits),
                }
                for &cause in &causes {
                    victims
                        .iter()
                        .for_each(|&victim| lesson.join(vec![cause], vec![victim], false));
                }
            }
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

/// Any of their cells, and any of their digits.
fn either(candidates: &[Placement]) -> (Arg, Arg) {
    let cells: CellSet = candidates.iter().map(|it| it.cell).collect();
    let digits: DigitSet = candidates.iter().map(|it| it.digit).collect();
    (any(&cells), any(digits.iter()))
}

/// Sorts candidates by a key, which come in the order in which they first occur.
fn grouped<K: PartialEq>(
    candidates: &[Placement],
    key_of: impl Fn(&Placement) -> K,
) -> Vec<(K, Vec<Placement>)> {
    let mut groups: Vec<(K, Vec<Placement>)> = Vec::new();
    for candidate in candidates {
        let key = key_of(candidate);
        match groups.iter_mut().find(|group| group.0 == key) {
            Some(group) => group.1.push(*candidate),
            None => groups.push((key, vec![*candidate])),
        }
    }
    groups
}
