//! What the rules declare, for the types, the editor, the docs and the tests.

use serde::Serialize;

use crate::model::{Cell, Size};
use crate::rules::look::Look;
use crate::rules::{Demand, Form, Kind, Place, RULES, Rules, Values, kind_named};

/// `js/rule-forms.ts` has the twins of these.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RuleReport {
    key: &'static str,
    name: &'static str,
    /// The words that it takes beside `true` and `false`, if it is a switch.
    choices: Option<&'static [&'static str]>,
    /// Its TypeScript type, if it is a layout.
    layout: Option<&'static str>,
    /// The members of each item, in TypeScript, if it is a written rule.
    written: Option<&'static str>,
    has_drawn_houses: bool,
    kinds: Vec<KindReport>,
    /// The setting, a grid that keeps it, and one that breaks it.
    example: [&'static str; 3],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct KindReport {
    name: &'static str,
    place: Place,
    parameter: Option<&'static str>,
    all_differ: bool,
    /// Whether it is drawn over the whole of a cell, so that it leaves no room for another such.
    fills_cell: bool,
    /// Whether its cells usually lie apart.
    is_scattered: bool,
}

pub fn rule_table() -> impl Serialize {
    let kind = |kind: &Kind| KindReport {
        name: kind.name,
        place: kind.place,
        parameter: kind.parameter.as_ref().map(|parameter| parameter.key),
        all_differ: kind.all_differ,
        fills_cell: matches!(kind.look, Look::Square | Look::Disc),
        is_scattered: matches!(kind.look, Look::Rings),
    };
    Vec::from_iter(RULES.iter().map(|rule| {
        let (choices, layout) = match rule.form {
            Form::Grid { values: Values::Switch(words), .. } => (Some(words), None),
            Form::Grid { values: Values::Layout(shape), .. } => (None, Some(shape)),
            Form::Figures(_) | Form::Written { .. } => (None, None),
        };
        RuleReport {
            key: rule.key,
            name: rule.name,
            choices,
            layout,
            written: if let Form::Written { members, .. } = rule.form {
                Some(members)
            } else {
                None
            },
            has_drawn_houses: matches!(rule.form, Form::Grid { look: Some(_), .. }),
            kinds: rule.kinds().iter().map(kind).collect(),
            example: [rule.example.setting, rule.example.keeps, rule.example.breaks],
        }
    }))
}

/// The least and the most that a figure's number can be on so many cells, and its default.
pub fn number_limits(kind: &str, size: Size, cells: usize) -> Option<[Option<usize>; 3]> {
    let parameter = kind_named(&|it| it.name == kind)?.1.parameter.as_ref()?;
    let (least, most) = (parameter.possible)(size, cells).into_inner();
    Some([Some(least), Some(most), (parameter.default)(size)])
}

/// The cells that may not repeat this one's digit, in reading order.
pub fn peers(rules: &Rules, cell: Cell) -> Vec<usize> {
    let mut is_peer = vec![false; rules.size().area()];
    let mut add = |group: &[Cell]| {
        if group.contains(&cell) {
            group.iter().for_each(|other| is_peer[other.index()] = *other != cell);
        }
    };
    rules.houses().iter().for_each(|(_, cells)| add(cells));
    rules
        .constraints()
        .iter()
        .filter(|it| matches!(it.demand, Demand::Distinct))
        .for_each(|it| add(&it.cells));
    rules.figures().iter().filter(|it| it.kind.all_differ).for_each(|it| add(&it.cells));
    (0..is_peer.len()).filter(|&index| is_peer[index]).collect()
}
