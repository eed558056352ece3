//! Finds rules by their names.

use std::sync::LazyLock;

use super::demand::Source;
use super::kinds::RULES;
use super::rule::{Form, Kind, Place, Rule};
use crate::message::{Arg, Message, ToArg};

/// The first kind of figure that passes a test of its names, with its rule.
pub fn kind_named(is_it: &dyn Fn(&Kind) -> bool) -> Option<(&'static Rule, &'static Kind)> {
    RULES.iter().find_map(|rule| Some((rule, rule.kinds().iter().find(|kind| is_it(kind))?)))
}

/// Each rule as the subject of a sentence, and the same as a string that lives for ever.
static LABELS: LazyLock<Vec<(&str, Message, String)>> = LazyLock::new(|| {
    Vec::from_iter(RULES.iter().map(|rule| {
        let is_listed = matches!(rule.form, Form::Figures([kind, ..]) if kind.place != Place::Cell);
        let noun = Source { name: rule.name, index: is_listed.then_some(0) }.noun();
        let label = if Message::IS_WORDED_OUTSIDE { rule.name.to_owned() } else { noun.english() };
        (rule.name, noun, label)
    }))
});

/// A rule as [`LogicError::Unsupported`](crate::logic::LogicError::Unsupported) holds it.
pub fn label(source: Source) -> &'static str {
    LABELS.iter().find(|it| it.0 == source.name).map_or(source.name, |it| &it.2)
}

/// The way back from a [`label`] to its message.
pub fn rule_called(label: &str) -> Arg {
    LABELS.iter().find(|it| it.2 == label).map_or(label.to_arg(), |it| it.1.to_arg())
}
