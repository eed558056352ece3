//! Rules of the whole grid that are stated in words alone.

use super::survey::Survey;
use crate::format::sites::collector::{Collector, named};
use crate::format::sites::descriptions::variant::{DOTS, LETTERS, is_negative};
use crate::format::sites::inference::motif::{Meaning, Motif, Reason};
use crate::format::sites::inference::words::Support;
use crate::model::Size;

/// Each rule, and the others that would account for the same words.
const SWITCHES: [(&str, &str); 10] = [
    ("antiKnight", ""),
    ("antiKing", ""),
    ("nonConsecutive", "negativeKropki"),
    ("disjointGroups", ""),
    ("diagonals", ""),
    ("windoku", "cages"),
    ("antiTaxicab", ""),
    ("dutchFlatmates", ""),
    ("globalEntropy", ""),
    ("globalModulus", ""),
];

/// A negative constraint, the words for its signs, and its halves.
const NEGATIVES: [(&str, &str, [&str; 2]); 2] =
    [("negativeKropki", DOTS, ["white", "black"]), ("negativeXV", LETTERS, ["x", "v"])];

pub fn add(survey: &mut Survey) {
    let size = survey.rules.size;
    let mut guesses = Vec::new();
    for (key, others) in SWITCHES {
        if survey.words.states(key) && !is_known(survey, &|it| it.has(key) || it.has_any(others)) {
            let mut rules = Collector::new(size);
            rules.switch(key, true);
            guesses.push(rules);
        }
    }
    if size == Size::CLASSIC
        && survey.words.states("159")
        && !is_known(survey, &|it| it.has("columnIndexers"))
    {
        let mut rules = Collector::new(size);
        let cells = Vec::from_iter((0..size.area()).filter(|cell| cell % 9 % 4 == 0));
        guesses.extend(rules.each_cell(named("columnIndexer"), &cells).is_ok().then_some(rules));
    }
    guesses.extend(NEGATIVES.iter().filter_map(|negative| guess_negative(negative, survey)));
    for rules in guesses {
        let meanings = vec![Meaning {
            rules,
            reason: Reason::Shown { support: Support::Named, is_usual: true },
        }];
        survey.motifs.push(Motif { complaint: None, meanings, may_be_ornament: true });
    }
}

/// Whether the data has something, or a drawing is likely to stand for it.
fn is_known(survey: &Survey, has: &dyn Fn(&Collector) -> bool) -> bool {
    let mut meanings = survey.motifs.iter().flat_map(|motif| &motif.meanings);
    has(survey.rules) || meanings.any(|it| it.reason > Reason::Ornament && has(&it.rules))
}

/// A sentence that names neither half means those that the puzzle has or speaks of.
fn guess_negative(
    &(key, signs, halves): &(&str, &str, [&str; 2]),
    survey: &Survey,
) -> Option<Collector> {
    let is_drawn = |half: &str| is_known(survey, &|it| it.has_kind(half));
    let mut rules = Collector::new(survey.rules.size);
    for sentence in survey.words.sentences.iter().filter(|sentence| is_negative(sentence)) {
        let names_no_sign = !sentence.has(DOTS) && !sentence.has(LETTERS);
        if sentence.has(signs) || (names_no_sign && halves.into_iter().any(is_drawn)) {
            let names_one = halves.iter().any(|half| sentence.has(half));
            let is_meant = |half: &&str| match names_one {
                true => sentence.has(half),
                false => is_drawn(half) || survey.words.states(half),
            };
            halves.into_iter().filter(is_meant).for_each(|half| rules.half(key, half));
        }
    }
    let is_in_data =
        survey.rules.has(key) || (key == "negativeKropki" && survey.rules.has("nonConsecutive"));
    (!rules.is_empty() && !is_in_data).then_some(rules)
}
