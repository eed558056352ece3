//! Aligned exclusion: every way to fill two or three cells, less those that would empty a cell
//! that sees them all.

use super::prelude::*;

pub fn find(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    let witnesses = (2..=size).fold(CellSet::EMPTY, |cells, count| cells | board.cells_with(count));
    Search { board, technique, size }.extend(findings, CellSet::EMPTY, board.blanks, witnesses)
}

struct Search<'a> {
    board: &'a Board<'a>,
    technique: Technique,
    size: usize,
}

impl Search<'_> {
    /// Adds a cell from `choices` to the base. `witnesses` are the small cells that see all of it.
    fn extend(
        &self,
        findings: &mut Findings,
        base: CellSet,
        choices: CellSet,
        witnesses: CellSet,
    ) -> Flow {
        if base.len() == self.size {
            return self.offer(findings, base, witnesses);
        }
        let mut choices = choices.iter();
        while let Some(cell) = choices.next() {
            let witnesses = witnesses & self.board.layout.peers(cell);
            if witnesses.len() >= 2 {
                self.extend(findings, base.with(cell), choices.remaining(), witnesses)?;
            }
        }
        Ok(())
    }

    fn offer(&self, findings: &mut Findings, base: CellSet, witnesses: CellSet) -> Flow {
        let board = self.board;
        findings.charge(1)?;
        let mut filling =
            Filling { board, witnesses, chosen: [CellSet::EMPTY; 9], emptied: CellSet::EMPTY };
        for cell in base.iter() {
            let mut lost = DigitSet::default();
            let mut emptied = CellSet::EMPTY;
            for digit in board.candidates(cell).iter() {
                filling.emptied = CellSet::EMPTY;
                if !filling.allows(cell, digit, base.without(cell), DigitSet::default()) {
                    lost |= DigitSet::only(digit);
                    emptied |= filling.emptied;
                }
            }
            if emptied.is_empty() {
                continue;
            }
            let removals = Removals::of(board, lost, CellSet::only(cell));
            findings.offer(Deduction::removing(self.technique, base | emptied, removals), &|| {
                let mut lesson = lesson!(
                    "Try every way to fill {}. Each way with {} in {cell} either repeats a digit \
                     in a house or takes all the candidates of a cell that sees them all",
                    all(base),
                    any(lost)
                );
                for (index, witness) in emptied.iter().enumerate() {
                    let joint = if index == 0 { ":" } else { "," };
                    say!(lesson, "{joint} {witness} ({})", any(board.candidates(witness)));
                }
                say!(lesson, ".");
                lesson
            })?;
        }
        Ok(())
    }
}

struct Filling<'a> {
    board: &'a Board<'a>,
    witnesses: CellSet,
    /// The base cells filled so far, by digit.
    chosen: [CellSet; 9],
    /// The witnesses that have ruled out a filling.
    emptied: CellSet,
}

impl Filling<'_> {
    /// Whether `rest` can be filled after this digit goes in this cell, with `used` in the others.
    fn allows(&mut self, cell: Cell, digit: Digit, rest: CellSet, used: DigitSet) -> bool {
        let (board, used) = (self.board, used | DigitSet::only(digit));
        let before = self.chosen[digit.index()];
        if before.meets(board.layout.peers(cell)) {
            return false;
        }
        let Some(next) = rest.first() else {
            let emptied =
                self.witnesses.iter().find(|&it| (board.candidates(it) - used).is_empty());
            self.emptied |= emptied.map_or(CellSet::EMPTY, CellSet::only);
            return emptied.is_none();
        };
        self.chosen[digit.index()] = before.with(cell);
        let allowed =
            board.candidates(next).iter().any(|it| self.allows(next, it, rest.without(next), used));
        self.chosen[digit.index()] = before;
        allowed
    }
}
