//! Finds rules by their names.

use super::kinds::RULES;
use super::rule::{Kind, Rule};

/// The first kind of figure that passes a test of its names, with its rule.
pub fn kind_named(is_it: &dyn Fn(&Kind) -> bool) -> Option<(&'static Rule, &'static Kind)> {
    RULES.iter().find_map(|rule| Some((rule, rule.kinds().iter().find(|kind| is_it(kind))?)))
}
