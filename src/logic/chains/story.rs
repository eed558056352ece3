//! Chains in words and links.

use super::claim::{Choice, Claim};
use super::trail::{Argument, Cause, Clash, Fact, Trail};
use crate::logic::board::Board;
use crate::logic::lesson::{Lesson, lesson, say};
use crate::message::{all, any, joined, message};

/// `r1c2 is 3, 4 or 5.`, or the same for the places in a house.
pub fn introduce(board: &Board, choice: Choice) -> Lesson {
    match choice {
        Choice::Cell(cell) => {
            lesson!("cell-options", cell, digits = any(board.candidates(cell).iter()))
        }
        Choice::House(house, digit) => {
            let house = board.layout.house(house);
            lesson!(
                "house-options",
                digit,
                house,
                cells = any(&house.pick(board.places_in(house.id, digit)))
            )
            .in_houses(&[house])
        }
    }
}

/// Adds the facts of a proof, from its supposition on, to the words and the links.
pub fn tell(lesson: &mut Lesson, opening: &'static str, trail: &Trail, facts: &[Fact]) {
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
            say!(lesson, "clash-both", cell, digit);
        }
        Clash::Empty(Choice::Cell(cell)) => say!(lesson, "clash-cell", cell),
        Clash::Empty(Choice::House(house, digit)) => {
            say!(lesson, "clash-house", digit, house = board.layout.house(house));
        }
    }
}

/// A sentence for each true candidate, with the false ones that follow from it. A refutation
/// within the proof goes in square brackets.
fn narrate(lesson: &mut Lesson, opening: &'static str, trail: &Trail, facts: &[Fact]) {
    for &Fact { claim, cause, .. } in facts {
        let mut sentence = match cause {
            Cause::Excluded(_) => continue,
            Cause::Supposed => message!(opening, claim),
            Cause::Last(Choice::Cell(_)) => message!("chain-last-candidate", claim),
            Cause::Last(Choice::House(house, _)) => {
                message!("chain-last-place", claim, house = trail.start.layout.house(house))
            }
            Cause::Lemma(lemma) => match &trail.lemmas[lemma as usize].argument {
                Argument::Pattern(technique, cells) => {
                    message!("chain-pattern", claim, name = technique.words(), cells = all(cells))
                }
                Argument::Refutation(facts, clash) => {
                    let mut aside = Lesson::default();
                    narrate(&mut aside, "chain-suppose", trail, facts);
                    object(&mut aside, trail.start, *clash);
                    message!(
                        "chain-refuted",
                        claim,
                        aside = joined("list-sentences", &aside.sentences)
                    )
                }
            },
        };
        let excluded = facts.iter().filter(|fact| fact.cause == Cause::Excluded(claim));
        if excluded.clone().next().is_some() {
            sentence.id += ".so";
            sentence.args.push(("excluded", joined("list-each", excluded.map(|fact| fact.claim))));
        }
        lesson.sentences.push(sentence);
    }
}
