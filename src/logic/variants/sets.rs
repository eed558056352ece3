//! Naked sets outside any house: cells that all see each other, partly through clues.

use super::prelude::*;

pub fn naked(board: &Board, findings: &mut Findings, technique: Technique, size: usize) -> Flow {
    let small: CellSet = board
        .blanks
        .iter()
        .filter(|&it| (2..=size).contains(&board.candidates(it).len()))
        .collect();
    Search { board, technique, size }.extend(findings, &CellSet::EMPTY, small)
}

struct Search<'a> {
    board: &'a Board<'a>,
    technique: Technique,
    size: usize,
}

impl Search<'_> {
    /// Adds to some cells each of those that may join them.
    fn extend(&self, findings: &mut Findings, cells: &CellSet, mut open: CellSet) -> Flow {
        let digits = self.board.digits_in(cells);
        if digits.len() > self.size {
            return Ok(());
        }
        if cells.len() == self.size {
            return self.offer(findings, cells, digits);
        }
        findings.charge(1)?;
        while let Some(cell) = open.first() {
            open.remove(cell);
            self.extend(
                findings,
                &(cells | CellSet::only(cell)),
                open & self.board.layout.peers(cell),
            )?;
        }
        Ok(())
    }

    fn offer(&self, findings: &mut Findings, cells: &CellSet, digits: DigitSet) -> Flow {
        let board = self.board;
        let removals = Removals::seeing(board, digits, cells);
        let victims = removals.all_cells();
        findings.offer(Deduction::removing(self.technique, cells, removals), &|| {
            let mut lesson = lesson!("seen-set", cells = all(cells), digits = all(digits.iter()));
            say!(lesson, "seen-set-uses", victims = any(&victims));
            let seeing = cells | victims;
            let pairs = seeing.iter().flat_map(|a| cells.iter().map(move |b| (a, b)));
            lesson.explain_sight(board, &Vec::from_iter(pairs));
            lesson.names_clues = true;
            lesson.mark_all(Role::Pattern, board, digits, cells);
            lesson.about(digits)
        })
    }
}
