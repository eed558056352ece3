//! Rules in words, which may say more than the data beside them.
//!
//! Where the data has no rule, a description must be plainly harmless. A variant is described
//! freely, so there only the words that are known to state a rule can be checked.

mod classic;
mod sentence;
mod variant;

use super::collector::Collector;
use crate::format::Options;
use crate::format::error::{Quoted, Result, unsupported};
use crate::model::Size;
use sentence::Sentence;

/// Refuses the description of a puzzle whose data has no rule, if it may state one.
pub fn check_classic(description: &str, options: &Options) -> Result<()> {
    check(description, &Collector::new(Size::CLASSIC), options)
}

/// Refuses a description that may state a rule beyond those that were collected.
pub fn check(description: &str, collector: &Collector, options: &Options) -> Result<()> {
    if options.ignore_description {
        return Ok(());
    }
    let suspect = Sentence::all_of(description).find_map(|sentence| {
        let unknown = collector.is_empty().then(|| classic::suspect(&sentence)).flatten();
        unknown.or_else(|| variant::missing_rule(&sentence, collector)).map(String::from)
    });
    suspect.map_or(Ok(()), |word| {
        Err(unsupported!("described-rule", word = Quoted(&word)).with_description(description))
    })
}
