//! Finds rules by their names.

use super::demand::Source;
use super::kinds::RULES;
use super::rule::{Form, Kind, Place, Rule};
use crate::message::{Arg, ToArg, text_of};

/// The first kind of figure that passes a test of its names, with its rule.
pub fn kind_named(is_it: &dyn Fn(&Kind) -> bool) -> Option<(&'static Rule, &'static Kind)> {
    RULES.iter().find_map(|rule| Some((rule, rule.kinds().iter().find(|kind| is_it(kind))?)))
}

/// A rule in English, as [`LogicError::Unsupported`](crate::logic::LogicError::Unsupported) holds it.
pub fn label(source: Source) -> &'static str {
    text_of(&source.noun().id)
}

/// The way back from a [`label`] to its message.
pub fn rule_called(words: &str) -> Arg {
    let is_listed = |rule: &Rule| match rule.form {
        Form::Figures(kinds) => kinds[0].place != Place::Cell,
        Form::Written { .. } => true,
        Form::Grid { .. } => false,
    };
    let source = |rule: &Rule| Source { name: rule.name, index: is_listed(rule).then_some(0) };
    let found = RULES.iter().map(source).find(|&source| label(source) == words);
    found.map_or(words.to_arg(), |source| source.noun().to_arg())
}
