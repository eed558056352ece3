//! The words that name rules, as the rules themselves declare them.

use crate::rules::{RULES, Rule};

/// These name a rule within the rules of a variant, and mean other things anywhere else.
const EVERYDAY: &str = "dot slow quad clone fortress index indexing indexer modular regex";

/// Whether a word is this one, or its plural.
pub fn is_form_of(word: &str, singular: &str) -> bool {
    matches!(word.strip_prefix(singular), Some("" | "s" | "es"))
}

/// The rules that a word in lower case may mean.
pub fn rules_meant_by(word: &str) -> impl Iterator<Item = &'static Rule> {
    RULES.iter().filter(move |rule| rule.mentions.iter().any(|name| is_form_of(word, name)))
}

/// The words that name a rule wherever they stand.
pub fn sure_names() -> impl Iterator<Item = &'static str> {
    let all = RULES.iter().flat_map(|rule| rule.mentions).copied();
    all.filter(|name| !EVERYDAY.split(' ').any(|word| word == *name))
}
