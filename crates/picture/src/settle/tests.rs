use ninefold::{Count, Solver};

use super::*;

/// It has no given to spare.
const GIVENS: &[u8; 81] =
    b"000000010400000000020000000000050407008000300001090000300400200050100000000806000";
const SOLUTION: &[u8; 81] =
    b"693784512487512936125963874932651487568247391741398625319475268856129743274836159";
/// The 1 in r1c8.
const A_GIVEN: usize = 7;

fn solve(givens: &Grid) -> Solutions {
    match Solver::new().check(&ninefold::Grid::from_bytes(givens).unwrap().into()).unwrap() {
        Count::None => Solutions::None,
        Count::Unique(it) => Solutions::One(it.as_bytes().try_into().unwrap()),
        Count::Multiple(..) => Solutions::Several,
    }
}

fn digits(text: &[u8; 81]) -> Grid {
    text.map(|it| it - b'0')
}

fn odds(given: &[(usize, f32)], entry: &[(usize, f32)]) -> Odds {
    let mut odds = Odds::BLANK;
    odds.entry[0] = 1e-9;
    given.iter().for_each(|&(digit, share)| odds.given[digit] = share);
    entry.iter().for_each(|&(digit, share)| odds.entry[digit] = share);
    odds
}

/// Every cell but these is seen clearly.
fn settled(changes: &[(usize, Odds)]) -> Puzzle {
    let clear = |it: u8| if it == 0 { Odds::BLANK } else { odds(&[(it.into(), 1.0)], &[]) };
    let mut all = digits(GIVENS).map(clear);
    changes.iter().for_each(|&(cell, odds)| all[cell] = odds);
    settle(&all, &mut solve)
}

fn doubted(puzzle: &Puzzle) -> Vec<(usize, Vec<u8>)> {
    puzzle.doubts.iter().map(|it| (it.cell, it.digits.clone())).collect()
}

#[test]
fn a_clear_puzzle_has_no_doubts() {
    let expected =
        Puzzle { givens: digits(GIVENS), entries: [0; 81], is_proper: true, doubts: vec![] };
    assert_eq!(settled(&[]), expected);
    assert_eq!(solve(&expected.givens), Solutions::One(digits(SOLUTION)));
}

#[test]
fn what_the_solver_settles_is_a_doubt() {
    let seems_a_four = odds(&[(4, 0.9), (3, 0.1)], &[]);
    let puzzle = settled(&[(54, seems_a_four)]);
    assert_eq!((puzzle.givens, doubted(&puzzle)), (digits(GIVENS), vec![(54, vec![4])]));

    let seems_blank = odds(&[(1, 0.05)], &[(0, 0.95)]);
    let puzzle = settled(&[(A_GIVEN, seems_blank)]);
    assert_eq!((puzzle.givens, doubted(&puzzle)), (digits(GIVENS), vec![(A_GIVEN, vec![0])]));
}

#[test]
fn a_confident_cell_stays_and_its_clash_is_marked() {
    let puzzle = settled(&[(54, odds(&[(4, 0.999), (3, 0.001)], &[]))]);
    assert_eq!((puzzle.givens[54], puzzle.is_proper), (4, false));
    assert_eq!(Vec::from_iter(puzzle.doubts.iter().map(|it| it.cell)), [9, 54, 57]);
}

#[test]
fn an_unfinished_puzzle_gets_no_given_from_nowhere() {
    let puzzle = settled(&[(A_GIVEN, odds(&[(1, 0.001)], &[(0, 0.999)]))]);
    assert_eq!((puzzle.givens[A_GIVEN], puzzle.is_proper), (0, false));
    assert!(doubted(&puzzle).contains(&(A_GIVEN, vec![1])));
}

#[test]
fn a_players_mistake_is_kept_and_the_solution_only_breaks_ties() {
    let mistake = odds(&[], &[(4, 1.0)]);
    let either = odds(&[], &[(4, 0.7), (9, 0.3)]);
    let puzzle = settled(&[(0, mistake), (1, either)]);
    assert_eq!((puzzle.givens, &puzzle.entries[..3]), (digits(GIVENS), &[4, 9, 0][..]));
    assert_eq!(doubted(&puzzle), [(1, vec![4])]);
}

#[test]
fn a_given_that_looked_written_is_a_doubt_of_its_role() {
    let puzzle = settled(&[(A_GIVEN, odds(&[(1, 0.2)], &[(1, 0.8)]))]);
    assert_eq!(puzzle.givens, digits(GIVENS));
    assert_eq!(puzzle.doubts, [Doubt { cell: A_GIVEN, digits: vec![], is_role_unsure: true }]);
}
