//! Digits that break a rule outright.

use super::Conflict;
use super::wording;
use crate::model::{Cell, Grid};
use crate::rules::{Demand, Rules};

/// Every clash in a grid: in rows first, then in columns, in boxes and under the other rules. It
/// does not search.
///
/// # Panics
/// If the rules were made for another size.
pub fn conflicts(grid: &Grid, rules: &Rules) -> Vec<Conflict> {
    assert!(grid.size() == rules.size());
    let mut conflicts = Vec::new();
    let mut add = |rule, index, cells: &[Cell], text| {
        conflicts.push(Conflict { rule, index, cells: cells.to_vec(), text });
    };
    let digit = |cell: Cell| grid.as_bytes()[cell.index()];
    for (house, members) in rules.houses() {
        Demand::Distinct.breaches(members, grid, &mut |cells| {
            let (digit, places) = (digit(cells[0]), wording::cells(cells));
            let text = format!("{house} has more than one {digit}, in {places}");
            add(house.kind().name(), Some(house.index()), cells, text);
        });
    }
    for constraint in rules.constraints() {
        let source = constraint.source;
        constraint.demand.breaches(&constraint.cells, grid, &mut |cells| {
            let text = format!("{source} is broken in {}", wording::cells(cells));
            add(source.name, source.index, cells, text);
        });
    }
    conflicts
}
