//! Aligned exclusion: every way to fill two or three cells, less those that would empty a cell
//! that sees them all.

use super::prelude::*;

pub fn find(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    let small = board.cells_with(2) | board.cells_with(size);
    let (mut witnesses, mut partners) = (Vec::new(), Vec::new());
    let mut blanks = board.blanks.iter();
    while let Some(first) = blanks.next() {
        witnesses.clear();
        for witness in (small & board.layout.peers(first)).iter().take(u32::BITS as usize) {
            witnesses.push(witness);
        }
        partners.clear();
        for cell in blanks.clone().take_while(|_| witnesses.len() >= 2) {
            let peers = board.layout.peers(cell);
            let seen = witnesses
                .iter()
                .rev()
                .fold(0, |seen, &it| seen << 1 | u32::from(peers.contains(it)));
            if seen.count_ones() >= 2 {
                partners.push((cell, seen));
            }
        }
        let base = [(first, None); 3];
        let mut search = Search { board, technique, size, witnesses: &witnesses, base, emptied: 0 };
        search.extend(findings, 1, &partners, u32::MAX)?;
    }
    Ok(())
}

struct Search<'a> {
    board: &'a Board<'a>,
    technique: Technique,
    size: usize,
    /// The small cells that see the first of the base. Masks of witnesses go by this list.
    witnesses: &'a [Cell],
    /// The cells to fill, each with the digit that is being tried in it.
    base: [(Cell, Option<Digit>); 3],
    /// The witnesses that have ruled out a filling.
    emptied: u32,
}

impl Search<'_> {
    /// Adds a partner to a base of `length` cells, all of which `seen` see.
    fn extend(
        &mut self,
        findings: &mut Findings,
        length: usize,
        partners: &[(Cell, u32)],
        seen: u32,
    ) -> Flow {
        if length == self.size {
            return self.offer(findings, seen);
        }
        for (index, &(cell, by_partner)) in partners.iter().enumerate() {
            if (seen & by_partner).count_ones() >= 2 {
                self.base[length].0 = cell;
                self.extend(findings, length + 1, &partners[index + 1..], seen & by_partner)?;
            }
        }
        Ok(())
    }

    fn offer(&mut self, findings: &mut Findings, seen: u32) -> Flow {
        let board = self.board;
        findings.charge(1)?;
        for index in 0..self.size {
            let cell = self.base[index].0;
            let (mut lost, mut emptied) = (DigitSet::default(), 0);
            for digit in board.candidates(cell).iter() {
                self.emptied = 0;
                if !self.allows(index, digit, DigitSet::default(), seen) {
                    lost |= DigitSet::only(digit);
                    emptied |= self.emptied;
                }
            }
            if emptied == 0 {
                continue;
            }
            let base = CellSet::of(&self.base.map(|(cell, _)| cell));
            let emptied: CellSet = ones(emptied).map(|at| self.witnesses[at]).collect();
            let removals = Removals::of(board, lost, &CellSet::only(cell));
            let deduction = Deduction::removing(self.technique, &(base | emptied), removals);
            findings.offer(deduction, &|| teach(board, &base, cell, lost, &emptied))?;
        }
        Ok(())
    }

    /// Whether the rest of the base can be filled after this digit goes in one of its cells, with
    /// `used` in those before.
    fn allows(&mut self, index: usize, digit: Digit, used: DigitSet, seen: u32) -> bool {
        let (board, base) = (self.board, &self.base[..self.size]);
        let peers = board.layout.peers(base[index].0);
        if used.contains(digit) && base.iter().any(|it| it.1 == Some(digit) && peers.contains(it.0))
        {
            return false;
        }
        let used = used | DigitSet::only(digit);
        let Some(next) = (0..base.len()).find(|&at| at != index && base[at].1.is_none()) else {
            let emptied =
                ones(seen).find(|&at| (board.candidates(self.witnesses[at]) - used).is_empty());
            self.emptied |= emptied.map_or(0, |at| 1 << at);
            return emptied.is_none();
        };
        let digits = board.candidates(base[next].0);
        self.base[index].1 = Some(digit);
        let allowed = digits.iter().any(|digit| self.allows(next, digit, used, seen));
        self.base[index].1 = None;
        allowed
    }
}

fn teach(board: &Board, base: &CellSet, cell: Cell, lost: DigitSet, witnesses: &CellSet) -> Lesson {
    let mut lesson = lesson!("exclusion.try", cells = all(base));
    let others = Vec::from_iter(base.iter().filter(|&other| other != cell));
    lesson.define_seeing(board);
    for witness in witnesses {
        let digits = any(board.candidates(witness).iter());
        say!(lesson, "exclusion.witness", witness, digits, cells = all(base));
    }
    lesson.mark_all(Role::Pattern, board, DigitSet::ANY, witnesses);
    others.iter().for_each(|&other| lesson.cell_is(Role::Pivot, board, other));
    for digit in lost.iter() {
        say!(lesson, "exclusion.suppose", cell, digit);
        refute(&mut lesson, board, &[Placement { cell, digit }], &others, witnesses);
        say!(lesson, "exclusion", cell, digit, others = all(&others));
    }
    lesson.about(lost | board.digits_in(witnesses))
}

/// Says why each way to fill the `open` cells fails. The first of `filled` is the supposition.
fn refute(
    lesson: &mut Lesson,
    board: &Board,
    filled: &[Placement],
    open: &[Cell],
    witnesses: &CellSet,
) {
    let Some((&cell, open)) = open.split_first() else { return };
    for digit in board.candidates(cell).iter() {
        let peers = board.layout.peers(cell);
        let twin = filled.iter().find(|it| it.digit == digit && peers.contains(it.cell));
        let filled = [filled, &[Placement { cell, digit }]].concat();
        let used: DigitSet = filled.iter().map(|it| it.digit).collect();
        let emptied = witnesses.iter().find(|&it| (board.candidates(it) - used).is_empty());
        let describe =
            |it: &Placement| message!("exclusion.case", cell = it.cell, digit = it.digit);
        let case = all(filled[1..].iter().map(describe));
        match (twin, emptied) {
            (Some(twin), _) => say!(lesson, "exclusion.repeats", case, digit, twin = twin.cell),
            (_, Some(witness)) => say!(lesson, "exclusion.empties", case, witness),
            _ => refute(lesson, board, &filled, open, witnesses),
        }
    }
}
