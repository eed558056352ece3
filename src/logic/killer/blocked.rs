//! Blocked combinations: those that would leave a cell, or another cage, with nothing.

use super::arithmetic::ways;
use super::cage::{Cage, can_take};
use super::combinations::charge_for;
use super::effects::Effect;
use super::prelude::*;

/// What a combination would leave with nothing.
#[derive(Clone, Copy)]
enum Blocker<'a> {
    Cell(Cell),
    Cage(&'a Clue, &'a Cage),
}

pub fn find(board: &Board, findings: &mut Findings) -> Flow {
    let cages = Vec::from_iter(Cage::each(board));
    for (clue, cage) in cages.iter().filter(|(_, cage)| cage.combinations.len() > 1) {
        let shadow = Shadow::of(board, cage);
        let mut blocked = Vec::new();
        for &set in &cage.combinations {
            charge_for(findings, cage)?;
            blocked.extend(shadow.blocker(board, set, &cages).map(|blocker| (set, blocker)));
        }
        let kept = cage.keeping(&|set| blocked.iter().all(|it| it.0 != set));
        let Some(effect) = Effect::first(board, &kept).filter(|_| !blocked.is_empty()) else {
            continue;
        };
        findings.offer(effect.deduction(board, &kept, Technique::BlockedCombination), &|| {
            let mut lesson = Lesson::default();
            cage.introduce(&mut lesson, board, clue);
            blocked.iter().for_each(|&(set, blocker)| blocker.teach(&mut lesson, board, set));
            say!(lesson, "ways-left", ways = any(ways(&kept.combinations)));
            effect.teach(&mut lesson, board, &kept);
            lesson
        })?;
    }
    Ok(())
}

/// For each cell outside a cage, the candidates that it would lose if the cage used them.
struct Shadow {
    digits: Vec<DigitSet>,
    cells: CellSet,
}

impl Shadow {
    fn of(board: &Board, cage: &Cage) -> Self {
        let digits = vec![DigitSet::default(); board.all_candidates().len()];
        let (mut shadow, own) = (Self { digits, cells: CellSet::EMPTY }, cage.set());
        for digit in cage.possible().iter() {
            let places = board.places(digit);
            for cell in (board.layout.common_peers(&(own & places)) & places).iter() {
                shadow.digits[cell.index()] |= DigitSet::only(digit);
                shadow.cells.insert(cell);
            }
        }
        shadow
    }

    fn blocker<'a>(
        &self,
        board: &Board,
        set: DigitSet,
        cages: &'a [(&Clue, Cage)],
    ) -> Option<Blocker<'a>> {
        let left = |cell: Cell| board.candidates(cell) - (self.digits[cell.index()] & set);
        if let Some(cell) = self.cells.iter().find(|&cell| left(cell).is_empty()) {
            return Some(Blocker::Cell(cell));
        }
        let is_touched =
            |cage: &Cage| cage.cells.iter().any(|&it| left(it) != board.candidates(it));
        let survives = |cage: &Cage| {
            cage.combinations.iter().any(|&own| can_take(&cage.cells, &|cell| left(cell) & own))
        };
        let found = cages.iter().find(|(_, cage)| is_touched(cage) && !survives(cage));
        found.map(|(clue, cage)| Blocker::Cage(clue, cage))
    }
}

impl Blocker<'_> {
    fn teach(self, lesson: &mut Lesson, board: &Board, set: DigitSet) {
        let way = any(ways(&[set]));
        let cells = match self {
            Self::Cell(cell) => {
                say!(
                    lesson,
                    "blocked-by-cell",
                    way,
                    cell,
                    digits = any(board.candidates(cell).iter())
                );
                CellSet::only(cell)
            }
            Self::Cage(clue, cage) => {
                say!(lesson, "blocked-by-cage", way, clue, ways = any(ways(&cage.combinations)));
                lesson.add_area(clue.area());
                cage.set()
            }
        };
        lesson.mark_all(Role::Pivot, board, set, &cells);
    }
}
