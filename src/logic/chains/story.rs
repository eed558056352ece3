//! Chains in words and links.

use super::claim::{Choice, Claim};
use super::trail::{Argument, Cause, Clash, Fact, Trail};
use crate::logic::board::Board;
use crate::logic::lesson::{Lesson, all, any};
use crate::logic::step::Link;

/// `r1c2 is 3, 4 or 5.`, or the same for the places in a house.
pub fn introduce(board: &Board, choice: Choice) -> Lesson {
    match choice {
        Choice::Cell(cell) => Lesson::new(format!("{cell} is {}.", any(board.candidates(cell)))),
        Choice::House(house, digit) => {
            let house = board.layout.house(house);
            let text =
                format!("The {digit} of {house} is in {}.", any(board.places(digit) & house.cells));
            Lesson::new(text).in_houses(&[house])
        }
    }
}

/// Adds the facts of a proof, from its supposition on, to the words and the links.
pub fn tell(lesson: &mut Lesson, trail: &Trail, facts: &[Fact]) {
    narrate(&mut lesson.text, trail, facts);
    for &fact in facts {
        let mut from = Vec::new();
        trail.each_premise(fact, &mut |premise| from.push(premise.candidate()));
        let link = Link { from, to: vec![fact.claim.candidate()], strong: fact.claim.holds };
        if !link.from.is_empty() && !lesson.links.contains(&link) {
            lesson.links.push(link);
        }
        if let Cause::Last(Choice::House(house, _)) = fact.cause {
            lesson.add_house(trail.start.layout.house(house));
        }
    }
}

/// [`tell`] for a proof that ends in a clash.
pub fn tell_refutation(trail: &Trail, facts: &[Fact], clash: Clash) -> Lesson {
    let mut lesson = Lesson::default();
    tell(&mut lesson, trail, facts);
    lesson.text += &objection(trail.start, clash);
    lesson
}

fn objection(board: &Board, clash: Clash) -> String {
    match clash {
        Clash::Both(Claim { cell, digit, .. }) => {
            format!(" But {cell} cannot both be {digit} and not be {digit}.")
        }
        Clash::Empty(Choice::Cell(cell)) => format!(" But that leaves no digit for {cell}."),
        Clash::Empty(Choice::House(house, digit)) => {
            format!(" But that leaves no place for {digit} in {}.", board.layout.house(house))
        }
    }
}

/// A sentence for each true candidate, with the false ones that follow from it.
fn narrate(text: &mut String, trail: &Trail, facts: &[Fact]) {
    for &Fact { claim, cause, .. } in facts {
        if matches!(cause, Cause::Excluded(_)) {
            continue;
        }
        if !text.is_empty() && !text.ends_with('[') {
            text.push(' ');
        }
        *text += &match cause {
            Cause::Last(Choice::Cell(_)) => format!("Then {claim} (its last candidate)"),
            Cause::Last(Choice::House(house, _)) => {
                format!(
                    "Then {claim} (the last place for it in {})",
                    trail.start.layout.house(house)
                )
            }
            Cause::Lemma(lemma) => argue(trail, claim, &trail.lemmas[lemma as usize].argument),
            Cause::Supposed | Cause::Excluded(_) => format!("Suppose {claim}"),
        };
        let mut joint = ", so ";
        for fact in facts.iter().filter(|fact| fact.cause == Cause::Excluded(claim)) {
            *text += &format!("{joint}{}", fact.claim);
            joint = " and ";
        }
        text.push('.');
    }
}

fn argue(trail: &Trail, claim: Claim, argument: &Argument) -> String {
    match argument {
        Argument::Pattern(technique, cells) => {
            format!("Then {claim} ({} in {})", technique.name(), all(*cells))
        }
        Argument::Refutation(facts, clash) => {
            let mut aside = "[".to_owned();
            narrate(&mut aside, trail, facts);
            format!("{aside}{}] Therefore {claim}", objection(trail.start, *clash))
        }
    }
}
