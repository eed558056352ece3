//! What the tests of the techniques share.

use ninefold::Size;
use ninefold::logic::{self, Placement, Position, Role, Step, Technique};
use ninefold::{Digit, Grid, Solver};

pub fn solution_of(position: &Position) -> Grid {
    Solver::new().solve(&position.puzzle()).unwrap().unwrap()
}

/// From a digit, a row and a column as a person counts them.
pub fn placement(digit: u8, row: u8, column: u8) -> Placement {
    let cell = Size::CLASSIC.cell(usize::from((row - 1) * 9 + column - 1)).unwrap();
    Placement { cell, digit: Digit::new(digit).unwrap() }
}

/// Checks that a step is true, makes progress, and draws only candidates that are there.
pub fn assert_sound(position: &Position, solution: &Grid, step: &Step) {
    let candidates = position.candidates();
    let is_open = |it: &Placement| candidates[it.cell.index()].contains(it.digit);
    let is_true = |it: &Placement| solution.get(it.cell) == Some(it.digit);
    let check = |holds: bool, fault: &str| {
        assert!(holds, "{fault} in {} under {}: {step:?}", position.filled(), position.rules);
    };
    check(step.place.len() + step.eliminate.len() > 0, "no progress");
    check(step.place.iter().all(|it| is_open(it) && is_true(it)), "a wrong placement");
    check(step.eliminate.iter().all(|it| is_open(it) && !is_true(it)), "a wrong elimination");
    check(step.tenths >= step.technique.tenths(), "too low a rating");
    check(!step.cells.is_empty() && step.text.ends_with('.'), "no explanation");
    let houses = position.rules.houses();
    check(
        step.houses.iter().all(|it| houses.iter().any(|(house, _)| house == it)),
        "no such house",
    );
    // A rule's own words may speak of a box.
    let has_boxes = position.rules.box_shape().is_some() || !position.rules.has_only_houses();
    check(has_boxes || !step.text.contains("box"), "a box where there is none");
    for link in &step.links {
        check(!link.from.is_empty() && !link.to.is_empty(), "a loose link");
        if link.strong {
            check(link.from.iter().chain(&link.to).all(is_open), "a link to nothing");
            check(link.from.iter().chain(&link.to).any(is_true), "a false strong link");
        }
    }
    let filled = position.filled();
    for (index, mark) in step.marks.iter().enumerate() {
        let it = Placement { cell: mark.cell, digit: mark.digit };
        let is_there = match mark.role {
            Role::Placed => filled.get(it.cell) == Some(it.digit),
            _ => is_open(&it),
        };
        check(is_there, "a mark on nothing");
        check(!step.place.contains(&it) && !step.eliminate.contains(&it), "a mark on the result");
        let is_new =
            step.marks[..index].iter().all(|old| (old.cell, old.digit) != (it.cell, it.digit));
        check(is_new, "two marks on one digit");
    }
    let is_drawn = step.marks.len() + step.links.len() + step.areas.len() > 0;
    check(is_drawn || step.eliminate.is_empty(), "nothing to draw");
    let digits = filled.size().digits();
    check(
        !step.digits.is_empty() && step.digits.iter().all(|&it| digits.contains(it)),
        "no digits",
    );
    check(has_orderly_reasons(step), "disorderly reasons");
}

/// Whether the text is the conclusion and then the reasons, each of which is one sentence and tells
/// of the next links.
fn has_orderly_reasons(step: &Step) -> bool {
    let (mut text, mut links) = (step.conclusion.clone(), 0);
    for reason in &step.reasons {
        // A few rules take two sentences to explain.
        let has_aside = step.technique == Technique::NestedForcingChain || !step.areas.is_empty();
        let is_sentence = reason.text.ends_with('.') && (has_aside || !reason.text.contains(". "));
        if !is_sentence || reason.links.start != links {
            return false;
        }
        text = format!("{text} {}", reason.text);
        links = reason.links.end;
    }
    !step.reasons.is_empty() && text == step.text && links == step.links.len()
}

/// Checks every step that each technique finds in a position, and returns those that find any.
pub fn checked_techniques(position: &Position) -> Vec<Technique> {
    let (mut solver, solution) = (Solver::new(), solution_of(position));
    let mut techniques = Technique::ALL.to_vec();
    // By cases, these prove nearly everything in an easy position, thousands of times over.
    let is_open = position.candidates().iter().map(|it| it.len()).sum::<usize>() > 75;
    techniques.retain(|it| !it.id().starts_with("dynamic"));
    techniques.retain(|it| !(is_open && it.id().ends_with("forcing-chain")));
    techniques.retain(|&technique| {
        let steps = logic::find_steps(&mut solver, position, technique).unwrap();
        steps.iter().for_each(|step| assert_sound(position, &solution, step));
        !steps.is_empty()
    });
    techniques
}

/// Explains a puzzle, checks every step, and returns each with the position before it.
pub fn checked_explanation(start: impl Into<Position>) -> Vec<(Position, Step)> {
    let mut position = start.into();
    let solution = solution_of(&position);
    let mut path = Vec::new();
    for step in logic::explain(&mut Solver::new(), &position).unwrap() {
        assert_sound(&position, &solution, &step);
        let next = position.after(&step.place, &step.eliminate).unwrap();
        path.push((std::mem::replace(&mut position, next), step));
    }
    assert_eq!(position.filled(), solution, "{} was not explained to the end", position.givens);
    path
}
