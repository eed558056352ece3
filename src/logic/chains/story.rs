//! Chains in words and links.

use super::claim::{Choice, Claim};
use super::trail::{Argument, Cause, Clash, Fact, Trail};
use crate::logic::board::Board;
use crate::logic::lesson::{Lesson, all, any, lesson, say};

/// `r1c2 is 3, 4 or 5.`, or the same for the places in a house.
pub fn introduce(board: &Board, choice: Choice) -> Lesson {
    match choice {
        Choice::Cell(cell) => lesson!("{cell} is {}.", any(board.candidates(cell))),
        Choice::House(house, digit) => {
            let house = board.layout.house(house);
            lesson!(
                "The {digit} of {house} is in {}.",
                any(&house.pick(board.places_in(house.id, digit)))
            )
            .in_houses(&[house])
        }
    }
}

/// Adds the facts of a proof, from its supposition on, to the words and the links.
pub fn tell(lesson: &mut Lesson, opening: &str, trail: &Trail, facts: &[Fact]) {
    narrate(lesson, opening, trail, facts);
    for &fact in facts {
        let mut from = Vec::new();
        trail.each_premise(fact, &mut |premise| from.push(premise.candidate()));
        if !from.is_empty() {
            lesson.join(from, vec![fact.claim.candidate()], fact.claim.holds);
        }
        if let Cause::Last(Choice::House(house, _)) = fact.cause {
            lesson.add_house(trail.start.layout.house(house));
        }
    }
}

/// Says what is wrong with where a proof has led.
pub fn object(lesson: &mut Lesson, board: &Board, clash: Clash) {
    match clash {
        Clash::Both(Claim { cell, digit, .. }) => {
            say!(lesson, " But {cell} cannot both be {digit} and not be {digit}.");
        }
        Clash::Empty(Choice::Cell(cell)) => say!(lesson, " But that leaves no digit for {cell}."),
        Clash::Empty(Choice::House(house, digit)) => {
            say!(lesson, " But that leaves no place for {digit} in {}.", board.layout.house(house));
        }
    }
}

/// A sentence for each true candidate, with the false ones that follow from it. A refutation
/// within the proof goes in square brackets.
fn narrate(lesson: &mut Lesson, opening: &str, trail: &Trail, facts: &[Fact]) {
    for &Fact { claim, cause, .. } in facts {
        match cause {
            Cause::Excluded(_) => continue,
            Cause::Supposed => say!(lesson, "{opening} {claim}"),
            Cause::Last(Choice::Cell(_)) => say!(lesson, " Then {claim} (its last candidate)"),
            Cause::Last(Choice::House(house, _)) => {
                let house = trail.start.layout.house(house);
                say!(lesson, " Then {claim} (the last place for it in {house})");
            }
            Cause::Lemma(lemma) => match &trail.lemmas[lemma as usize].argument {
                Argument::Pattern(technique, cells) => {
                    say!(lesson, " Then {claim} ({} in {})", technique.name(), all(cells));
                }
                Argument::Refutation(facts, clash) => {
                    narrate(lesson, " [Suppose", trail, facts);
                    object(lesson, trail.start, *clash);
                    say!(lesson, "] Therefore {claim}");
                }
            },
        }
        let mut joint = ", so";
        for fact in facts.iter().filter(|fact| fact.cause == Cause::Excluded(claim)) {
            say!(lesson, "{joint} {}", fact.claim);
            joint = " and";
        }
        say!(lesson, ".");
    }
}
