//! Rules that a puzzle only draws or describes.
//!
//! Drawings that look alike are a *motif*. Its look and the description suggest *meanings* for it,
//! and one meaning for each motif makes a *reading*. A reading is accepted only if the puzzle then
//! has one solution, and that is the puzzle's own where it has one.

mod colour;
mod motif;
mod motifs;
mod scene;
mod trials;
mod words;

use super::collector::Collector;
use super::descriptions;
use crate::format::error::{Result, unsupported};
use crate::format::{ErrorKind, Options, Record, TextError};
use crate::message::{joined, message};
use crate::model::{Grid, Size};
use crate::rules::RULES;
pub use colour::Colour;
pub use scene::{Outline, Point, Scene, Shape, Stroke};
use trials::{Failure, Reading, Trials};
use words::Words;

/// All that a link says of a puzzle.
pub struct Evidence<'a> {
    pub record: Record,
    /// Those that the data names.
    pub rules: Collector,
    pub scene: Scene,
    pub description: &'a str,
    pub solution: Option<Grid>,
    /// Whether the format states rules so seldom that even plain data must fit the solution.
    pub may_hide_rules: bool,
}

/// A solution with gaps, or with other symbols than digits, is of no use.
pub fn full_grid(size: Size, digits: impl Iterator<Item = Option<usize>>) -> Option<Grid> {
    let digit = |it: Option<usize>| u8::try_from(it?).ok().filter(|&it| it > 0);
    let digits: Vec<u8> = digits.map(digit).collect::<Option<_>>()?;
    Grid::from_bytes(&digits).ok().filter(|grid| grid.size() == size)
}

/// The puzzle under all its rules, or what was not understood.
pub fn settle(evidence: Evidence, options: &Options) -> Result<Record> {
    let Evidence { record, mut rules, scene, description, solution, may_hide_rules } = evidence;
    rules.let_dots_excuse();
    let by_data = rules.clone().finish(record.clone())?;
    let described = descriptions::check(description, &rules, options);
    let (is_drawn, has_outlines) = (!scene.is_empty(), !scene.outlines.is_empty());
    let must_fit = may_hide_rules && solution.is_some() && !options.ignore_description;
    if !is_drawn && !must_fit && described.is_ok() {
        return Ok(by_data);
    }
    let motifs = motifs::find(scene, &rules, &Words::new(description));
    if !is_drawn && motifs.is_empty() && solution.is_none() {
        return described.map(|()| by_data);
    }
    let mut trials = Trials::new(&record, solution.as_ref());
    let readings = trials.readings(&rules, &motifs)?;
    match trials.choose(&readings) {
        Ok((_, record)) if solution.is_some() => Ok(record),
        Ok((reading, mut record)) => {
            let mut accounted = reading.rules.clone();
            // A description calls them cages, whichever rule they stand for.
            if has_outlines {
                accounted.switch("cages", true);
            }
            descriptions::check(description, &accounted, options)?;
            record.is_inferred = record.puzzle != by_data.puzzle;
            Ok(record)
        }
        // With nothing drawn, the caller may still want the puzzle by its data alone.
        Err(failure) if !is_drawn && (described.is_err() || failure == Failure::TooHard) => {
            described.map(|()| by_data)
        }
        Err(failure) => Err(explain(failure, &readings[0], description)),
    }
}

fn explain(failure: Failure, reading: &Reading, description: &str) -> TextError {
    let id = match failure {
        Failure::NoSolution => "guess-no-solution",
        Failure::OtherSolution => "guess-other-solution",
        Failure::ManySolutions => "guess-many-solutions",
        Failure::Ambiguous => return unsupported!("guess-ambiguous"),
        Failure::TooHard => "guess-too-hard",
    };
    if let (Failure::ManySolutions, Some(complaint)) = (failure, &reading.passed_over) {
        return TextError::new(ErrorKind::Unsupported, complaint.clone());
    }
    let has_rules = !reading.rules.is_empty();
    if let Some(word) = descriptions::suspect(description, &reading.rules).filter(|_| has_rules) {
        return descriptions::lacks(&word);
    }
    let understood = RULES.iter().filter(|rule| reading.rules.has(rule.key));
    let names = understood.flat_map(|rule| match rule.kinds() {
        kinds @ [_, _, ..] => {
            kinds.iter().map(|kind| kind.name).filter(|name| reading.rules.has_kind(name)).collect()
        }
        _ => vec![rule.name],
    });
    let names = names.map(|name| message!(format!("rule-{name}")));
    let plain = (!has_rules).then(|| message!("guess-plain-rules"));
    unsupported!(id, rules = joined("list-commas", names.chain(plain)))
}
