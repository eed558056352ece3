//! Digits that break a rule outright.

use super::Conflict;
use crate::message::{Message, all, message};
use crate::model::{Cell, Grid};
use crate::rules::Constraint;
use crate::rules::{Demand, Rules};

/// Every clash in a grid: in rows first, then in columns, in boxes and under the other rules. It
/// does not search.
///
/// # Panics
/// If the rules were made for another size.
pub fn conflicts(grid: &Grid, rules: &Rules) -> Vec<Conflict> {
    assert!(grid.size() == rules.size());
    let mut conflicts = Vec::new();
    let mut add = |rule, index, cells: &[Cell], words: Message| {
        conflicts.push(Conflict {
            rule,
            index,
            cells: cells.to_vec(),
            text: words.english(),
            words,
        });
    };
    for (house, members) in rules.houses() {
        Demand::Distinct.breaches(members, grid, &mut |cells| {
            let digit = usize::from(grid.as_bytes()[cells[0].index()]);
            let words = message!("conflict-repeat", house, digit, cells = all(cells));
            add(house.kind().name(), Some(house.index()), cells, words);
        });
    }
    for Constraint { source, cells, demand } in rules.constraints() {
        demand.breaches(cells, grid, &mut |cells| {
            let (rule, places) = (source.noun(), all(cells));
            let words = match source.index {
                Some(index) => {
                    message!("conflict-rule.numbered", rule, number = index + 1, cells = places)
                }
                None => message!("conflict-rule", rule, cells = places),
            };
            add(source.name, source.index, cells, words);
        });
    }
    conflicts
}
