//! `analyze` against the naive oracle.

use crate::support::oracle::*;
use ninefold::Size;
use ninefold::{Cell, Diagnosis, Digit, DigitSet, Grid, Puzzle, RepairKind, Solver, analyze};
use proptest::prelude::*;

fn edited(puzzle: &Puzzle, edits: impl IntoIterator<Item = (Cell, Option<Digit>)>) -> Puzzle {
    let mut copy = puzzle.clone();
    edits.into_iter().for_each(|(cell, digit)| copy.set_given(cell, digit));
    copy
}

/// Every grid one slip away, written out the long way.
fn one_slip_away(givens: &Grid) -> Vec<Grid> {
    let before = bytes(givens);
    let mut grids = Vec::new();
    let mut add = |edit: &dyn Fn(&mut [u8; 81])| {
        let mut cells = before;
        edit(&mut cells);
        if (0..81).any(|cell| cells[cell] != 0 && cells[cell] != before[cell]) {
            grids.push(Grid::from_bytes(&cells).unwrap());
        }
    };
    for cell in 0..81 {
        for digit in (1..=9).filter(|_| before[cell] != 0) {
            add(&|cells| cells[cell] = digit);
        }
        let last = cell / 9 * 9 + 8;
        if cell < last {
            add(&|cells| cells.swap(cell, cell + 1));
            add(&|cells| (cells.copy_within(cell..last, cell + 1), cells[cell] = 0).1);
            add(&|cells| (cells.copy_within(cell + 1..=last, cell), cells[last] = 0).1);
        }
        if before[80] == 0 {
            add(&|cells| (cells.copy_within(cell..80, cell + 1), cells[cell] = 0).1);
        }
        let is_extra_key = before[cell] == 0 || before.get(cell + 1) == Some(&before[cell]);
        let moves_a_digit = (cell..80).any(|it| ![0, before[it]].contains(&before[it + 1]));
        for last in (0..=9).filter(|_| is_extra_key && moves_a_digit) {
            add(&|cells| (cells.copy_within(cell + 1.., cell), cells[80] = last).1);
        }
        if cell < 72 && (before[cell] == 0 || before[cell + 9] == 0) {
            add(&|cells| cells.swap(cell, cell + 9));
        }
    }
    grids.sort();
    grids.dedup();
    grids
}

fn assert_diagnosis_is_exact(puzzle: &Puzzle) {
    let all = oracle(puzzle, 3000);
    match analyze(&mut Solver::new(), puzzle).unwrap().diagnosis {
        Diagnosis::Unique { solution } => assert_eq!(all, [solution]),
        Diagnosis::Conflict { conflicts } => assert!(all.is_empty() && !conflicts.is_empty()),
        Diagnosis::Multiple { .. } if all.len() == 3000 => {}
        Diagnosis::Multiple { solution, other, undecided, add_clues } => {
            assert_eq!(solution, all[0]);
            assert!(all[1..].contains(&other));
            let differs = |&cell: &Cell| all.iter().any(|it| it.get(cell) != solution.get(cell));
            assert_eq!(undecided, Size::CLASSIC.cells().filter(differs).collect::<Vec<_>>());
            let left_by = |skipped: Option<Cell>| {
                let clues = || add_clues.iter().filter(|(cell, _)| Some(*cell) != skipped);
                let fits = |it: &&Grid| clues().all(|&(cell, digit)| it.get(cell) == Some(digit));
                all.iter().filter(fits).copied().collect::<Vec<_>>()
            };
            assert_eq!(left_by(None), [solution]);
            assert!(add_clues.iter().all(|&(cell, _)| left_by(Some(cell)).len() > 1));
        }
        Diagnosis::Unsolvable { core } => {
            assert_eq!(all, []);
            let others = Size::CLASSIC.cells().filter(|cell| !core.contains(cell));
            let alone = edited(puzzle, others.map(|cell| (cell, None)));
            assert!(!is_solvable(alone.givens()));
            assert!(core.iter().all(|&cell| is_solvable(edited(&alone, [(cell, None)]).givens())));
        }
    }
}

/// Grids whose slip, if they have one, is no outright clash.
fn quiet_grids() -> impl Strategy<Value = Grid> {
    (grids(28..=36), 0..81_usize, 1..=9_u8).prop_map(|(givens, cell, digit)| {
        let slipped =
            edited(&givens.into(), [(Size::CLASSIC.cell(cell).unwrap(), Digit::new(digit))]);
        if ninefold::conflicts(slipped.givens(), slipped.rules()).is_empty() {
            *slipped.givens()
        } else {
            givens
        }
    })
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn diagnoses_are_exact_and_minimal(givens in quiet_grids()) {
        assert_diagnosis_is_exact(&givens.into());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn repairs_are_all_the_slips_that_leave_one_solution(givens in grids(36..=46)) {
        let puzzle = Puzzle::from(givens);
        let analysis = analyze(&mut Solver::new(), &puzzle).unwrap();
        let mut listed: Vec<_> =
            analysis.repairs.iter().map(|it| *edited(&puzzle, it.edits.clone()).givens()).collect();
        listed.sort();
        let mut expected = one_slip_away(&givens);
        expected.retain(|&grid| analysis.status() != "unique" && oracle(&grid.into(), 2).len() == 1);
        prop_assert_eq!(listed, expected);
    }
}

#[test]
fn each_kind_of_slip_is_undone_first_and_put_in_words() {
    let intended =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let cases = [
        (0, "53..1....", RepairKind::Change, "Change the 1 in r1c5 to 7."),
        (2, ".98.....6", RepairKind::Move, "Move the 6 in r3c9 to r3c8."),
        (1, "6..915...", RepairKind::Swap, "Swap the 9 in r2c4 and the 1 in r2c5."),
        (7, "..419..5.", RepairKind::Shift, "Shift row 8 one cell to the right, from column 3 on."),
        (1, "6...195..", RepairKind::Shift, "Shift row 2 one cell to the left, from column 5 on."),
        (
            1,
            "6..1195..",
            RepairKind::Shift,
            "Shift row 2 one cell to the left, from column 6 on, dropping the 1 in r2c5.",
        ),
    ];
    for (row, typed, kind, text) in cases {
        let mut slipped = intended.to_owned();
        slipped.replace_range(row * 9..row * 9 + 9, typed);
        let analysis = analyze(&mut Solver::new(), &grid(&slipped).into()).unwrap();
        assert_eq!((analysis.repairs[0].kind, analysis.repairs[0].text.as_str()), (kind, text));
    }
}

#[test]
fn a_miscounted_key_that_shifts_all_later_rows_is_undone_first() {
    let intended =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let cases = [
        (format!("{}{}.", &intended[..22], &intended[23..]), "forward, from r3c7 on."),
        (
            format!("{}.{}", &intended[..22], &intended[22..80]),
            "back, from r3c9 on, and put 9 in r9c9.",
        ),
        (
            format!("{}8{}", &intended[..20], &intended[20..80]),
            "back, from r3c5 on, dropping the 8 in r3c4, and put 9 in r9c9.",
        ),
    ];
    for (typed, ending) in cases {
        let typed = Puzzle::from(grid(&typed));
        let repair = &analyze(&mut Solver::new(), &typed).unwrap().repairs[0];
        assert_eq!(repair.text, format!("Shift everything one cell {ending}"));
        assert_eq!(*edited(&typed, repair.edits.clone()).givens(), grid(intended));
    }
}

#[test]
fn candidates_that_allow_nothing_leave_an_empty_core() {
    let mut candidates = [Size::CLASSIC.digits(); 81];
    candidates[1] = DigitSet::default();
    let puzzle = Puzzle::from(grid(HARD)).with_candidates(candidates);
    let analysis = analyze(&mut Solver::new(), &puzzle).unwrap();
    assert_eq!(analysis.diagnosis, Diagnosis::Unsolvable { core: vec![] });
}

#[test]
fn the_empty_grid_is_settled_by_clues_that_are_all_needed() {
    let mut solver = Solver::new();
    let empty = Puzzle::from(Grid::empty(Size::CLASSIC));
    let Diagnosis::Multiple { undecided, add_clues, .. } =
        analyze(&mut solver, &empty).unwrap().diagnosis
    else {
        panic!("the empty grid has many solutions");
    };
    assert_eq!(undecided.len(), 81);
    let settled = edited(&empty, add_clues.iter().map(|&(cell, digit)| (cell, Some(digit))));
    assert_eq!(solver.count(&settled, 2), Ok(1));
    for (cell, _) in add_clues {
        assert_eq!(solver.count(&edited(&settled, [(cell, None)]), 2), Ok(2));
    }
}
