//! Rules in words, which may say more than the data beside them.
//!
//! Where the data has no rule, a description must be plainly harmless. A variant is described
//! freely, so there only the words that are known to state a rule can be checked.

mod classic;
pub mod sentence;
pub mod variant;

use super::collector::Collector;
use crate::format::error::{Quoted, Result, unsupported};
use crate::format::{Options, TextError};
use crate::model::Size;
use sentence::Sentence;

/// Refuses the description of a puzzle whose data has no rule, if it may state one.
pub fn check_classic(description: &str, options: &Options) -> Result<()> {
    check(description, &Collector::new(Size::CLASSIC), options)
}

/// Refuses a description that may state a rule beyond those that were collected.
pub fn check(description: &str, collector: &Collector, options: &Options) -> Result<()> {
    match suspect(description, collector).filter(|_| !options.ignore_description) {
        Some(word) => Err(lacks(&word).with_description(description)),
        None => Ok(()),
    }
}

/// What a description calls the first rule that it may state beyond those that were collected.
pub fn suspect(description: &str, collector: &Collector) -> Option<String> {
    Sentence::all_of(description).find_map(|sentence| {
        let unknown = collector.is_empty().then(|| classic::suspect(&sentence)).flatten();
        unknown.map(String::from).or_else(|| variant::missing_rule(&sentence, collector))
    })
}

pub fn lacks(word: &str) -> TextError {
    unsupported!("described-rule", word = Quoted(word))
}
