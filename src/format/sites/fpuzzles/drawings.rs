//! Drawings, which may stand for any rule unless they only repeat one that the data has.
//!
//! f-puzzles knows some lines only through a script. The script also draws each of them as a plain
//! `line`, and a bulb as a `circle`, for the players who do not have it.

use super::{list, text};
use crate::format::TextError;
use crate::format::error::Result;
use crate::format::json::Value;
use crate::format::plain::find;
use crate::rules::{RULES, Rule};

pub const KEYS: [&str; 2] = ["line", "circle"];

/// The one scripted line that has a bulb.
const BULBED: &str = "slowThermos";

/// Each drawing is compared with each line, so their number is kept small.
const MOST_DRAWN: usize = 2_000;

/// A line of a rule that the script draws.
struct Original<'a> {
    rule: &'static Rule,
    cells: &'a [Value],
}

/// Refuses every line and circle that is no copy.
pub fn check(puzzle: &Value) -> Result<()> {
    let originals = originals(puzzle);
    let mut drawn = 0;
    for (key, drawings) in puzzle.members() {
        if !KEYS.contains(&key.as_str()) || !drawings.is_on() {
            continue;
        }
        for drawing in drawings.items() {
            drawn += list(drawing, "lines").len().max(1);
            if drawn > MOST_DRAWN {
                return Err(TextError::too_large("too-long-rules-in-items", MOST_DRAWN));
            }
        }
        let is_copy = if key == "line" { is_copy_of_line } else { is_bulb };
        let is_harmless = |it| text(it, "value").is_empty() && is_copy(it, &originals);
        if drawings.items().is_empty() || !drawings.items().iter().all(is_harmless) {
            return Err(TextError::rule(key));
        }
    }
    Ok(())
}

fn originals(puzzle: &Value) -> Vec<Original<'_>> {
    let mut originals = Vec::new();
    for rule in RULES {
        let kinds = rule.kinds().iter().filter(|kind| kind.aliases.is_scripted);
        let items = kinds.flat_map(|kind| kind.aliases.fpuzzles).flat_map(|key| list(puzzle, key));
        let lines = items.flat_map(|item| list(item, "lines"));
        originals.extend(lines.map(|line| Original { rule, cells: line.items() }));
    }
    originals
}

fn is_copy_of_line(drawing: &Value, originals: &[Original]) -> bool {
    let is_copy = |line: &Value| {
        let line = names(line.items());
        originals.iter().any(|original| {
            let cells = names(original.cells);
            (cells.clone().eq(line.clone()) || cells.rev().eq(line.clone()))
                && may_come_from(drawing, original.rule)
        })
    };
    !list(drawing, "lines").is_empty() && list(drawing, "lines").iter().all(is_copy)
}

fn is_bulb(drawing: &Value, originals: &[Original]) -> bool {
    originals.iter().any(|Original { rule, cells }| {
        rule.key == BULBED
            && names(cells).take(1).eq(names(list(drawing, "cells")))
            && may_come_from(drawing, rule)
    })
}

/// A copy need not say what it is a copy of. If it does, it must name this rule.
fn may_come_from(drawing: &Value, rule: &Rule) -> bool {
    let source = text(drawing, "fromConstraint").as_bytes().to_ascii_lowercase();
    matches!(&source[..], b"" | b"true")
        || rule.mentions.iter().any(|word| find(&source, word.as_bytes()).is_some())
}

fn names(cells: &[Value]) -> impl DoubleEndedIterator<Item = &str> + Clone {
    cells.iter().map(Value::describe)
}
