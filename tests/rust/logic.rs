//! Hints, explanations and ratings, on seeded puzzles.

use crate::support::oracle::*;
use crate::support::steps::*;
use ninefold::Size;
use ninefold::logic::{self, Level, LogicError, Placement, Position, Technique};
use ninefold::{Cell, Count, Digit, DigitSet, Grid, Limits, Rules, Solver, Timeout};
use proptest::prelude::*;

/// Puzzles from which no given can be dropped. About half need more than singles.
fn minimal_puzzles() -> impl Strategy<Value = Grid> {
    let order = Just(Size::CLASSIC.cells().collect::<Vec<_>>()).prop_shuffle();
    (full_grids(), order).prop_map(|(mut givens, order)| {
        let mut solver = Solver::new();
        for cell in order {
            let digit = givens.get(cell);
            givens.set(cell, None);
            if !matches!(solver.check(&givens.into()), Ok(Count::Unique(_))) {
                givens.set(cell, digit);
            }
        }
        givens
    })
}

fn has_single(position: &Position) -> bool {
    let candidates = position.candidates();
    let places = |cells: &[Cell], digit| {
        cells.iter().filter(|cell| candidates[cell.index()].contains(digit)).count()
    };
    candidates.iter().any(|digits| digits.len() == 1)
        || Rules::plain(Size::CLASSIC)
            .houses()
            .iter()
            .any(|(_, house)| Size::CLASSIC.digits().iter().any(|digit| places(house, digit) == 1))
}

fn is_single(technique: Technique) -> bool {
    matches!(technique, Technique::FullHouse | Technique::HiddenSingle | Technique::NakedSingle)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn an_explanation_is_sound_hints_that_skip_no_single(givens in minimal_puzzles()) {
        let mut solver = Solver::new();
        for (position, step) in checked_explanation(givens) {
            prop_assert_eq!(is_single(step.technique), has_single(&position));
            prop_assert_eq!(logic::hint(&mut solver, &position), Ok(Some(step)));
        }
    }

    #[test]
    fn a_ceiling_gives_the_rating_or_nothing(givens in minimal_puzzles()) {
        let mut solver = Solver::new();
        let rating = logic::rate(&mut solver, &givens.into()).unwrap();
        for ceiling in [0, 14, 24, 42, 49, 56, 74, rating.tenths - 1, rating.tenths] {
            let expected = (rating.tenths <= ceiling).then_some(rating);
            prop_assert_eq!(logic::rate_up_to(&mut solver, &givens.into(), ceiling), Ok(expected));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    /// Marks struck out at random make positions that no ladder would leave behind.
    #[test]
    fn every_step_of_every_technique_is_sound(
        givens in minimal_puzzles(),
        struck in proptest::collection::vec((0..81_usize, 1..=9_u8), 0..400),
    ) {
        let mut position = Position::from(givens);
        let solution = solution_of(&position);
        let is_false = |&(cell, digit): &(usize, u8)| solution.as_bytes()[cell] != digit;
        for (cell, digit) in struck.into_iter().filter(is_false) {
            position.marks[cell] = position.marks[cell].without(Digit::new(digit).unwrap());
        }
        prop_assert!(!checked_techniques(&position).is_empty());
    }
}

#[test]
fn nested_chains_finish_a_very_hard_puzzle() {
    let path = checked_explanation(grid(HARD));
    assert!(path.iter().any(|(_, step)| step.technique == Technique::NestedForcingChain));
    let rating = logic::rate(&mut Solver::new(), &grid(HARD).into()).unwrap();
    assert_eq!((rating.level(), rating.technique), (Level::Extreme, Technique::NestedForcingChain));
}

#[test]
fn a_full_grid_needs_nothing() {
    let (mut solver, full) = (Solver::new(), grid(HARD_SOLUTION));
    assert_eq!(logic::hint(&mut solver, &full.into()), Ok(None));
    assert_eq!(logic::explain(&mut solver, &full.into()), Ok(vec![]));
    let rating = logic::rate(&mut solver, &full.into()).unwrap();
    assert_eq!((rating.to_string().as_str(), rating.technique), ("0.0", Technique::None));
}

#[test]
fn levels_meet_at_the_stated_ratings() {
    let levels = [14, 15, 24, 25, 49, 50, 74, 75].map(|tenths| Level::of(tenths).name());
    assert_eq!(levels, ["easy", "medium", "medium", "hard", "hard", "expert", "expert", "extreme"]);
}

#[test]
fn givens_without_one_solution_are_refused() {
    let mut solver = Solver::new();
    let clashing = grid(&HARD.replacen('0', "8", 1));
    assert_eq!(logic::rate(&mut solver, &clashing.into()), Err(LogicError::NoSolution));
    assert_eq!(
        logic::hint(&mut solver, &Grid::empty(Size::CLASSIC).into()),
        Err(LogicError::SeveralSolutions)
    );
    // Unchecked, they still end.
    assert_eq!(
        logic::rate_up_to(&mut solver, &Grid::empty(Size::CLASSIC).into(), u8::MAX),
        Ok(None)
    );
}

#[test]
fn mistakes_stop_a_hint() {
    let mut solver = Solver::new();
    let (wrong, true_digit) = (placement(2, 1, 2), placement(2, 1, 3));
    let struck = Position::from(grid(HARD)).after(&[], &[true_digit]).unwrap();
    assert_eq!(
        logic::hint(&mut solver, &struck),
        Err(LogicError::MissingCandidate(true_digit.cell))
    );

    let mut position = Position::from(grid(HARD));
    position.entries.set(wrong.cell, Some(wrong.digit));
    let found = logic::mistakes(&mut solver, &position).unwrap();
    // The wrong 2 hides the true one beside it, but the player did not strike that out.
    assert_eq!((found.wrong, found.missing), (vec![wrong], vec![]));
    assert_eq!(logic::explain(&mut solver, &position), Err(LogicError::WrongEntry(wrong)));
}

#[test]
fn a_step_cannot_overwrite_a_digit() {
    let position = Position::from(grid(HARD));
    let Placement { cell, digit: held } = placement(8, 1, 1);
    assert_eq!(
        position.after(&[placement(1, 1, 1)], &[]),
        Err(LogicError::Occupied { cell, held })
    );
    assert_eq!(position.candidates()[0], DigitSet::default());
}

#[test]
fn limits_cover_the_techniques() {
    let mut solver = Solver::new();
    solver.set_limits(Limits { max_work: Some(20_000), ..Limits::default() });
    let outcome = logic::explain(&mut solver, &grid(HARD).into());
    assert_eq!(outcome, Err(LogicError::Timeout(Timeout::Work)));
    assert!(solver.work() < 21_000);
}
