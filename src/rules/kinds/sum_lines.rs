//! The line can be cut into runs of cells that each add up to `sum`, which is 10 by default.
//!
//! A line that ends on its first cell is a loop, whose runs may start anywhere.

use super::prelude::*;

pub const RULE: Rule = Rule {
    key: "sumLines",
    name: "sumLine",
    mentions: &["sumline", "tenline"],
    example: Example { setting: r#"[{"cells":[0,1,2]}]"#, keeps: "145", breaks: "146" },
    form: Form::Figures(&[Kind {
        name: "sumLine",
        place: Place::Loop,
        parameter: Some(SUM),
        all_differ: false,
        look: Look::Line { paint: Paint::tint(Colour::Ink, 42), width: 0.08, bulb: None },
        aliases: Aliases { iss: &["SumLine"], fpuzzles: &[], is_scripted: false },
        demands,
    }]),
};

const SUM: Parameter =
    Parameter { key: "sum", allowed: |_| 1..=99, possible: |_, _| 1..=99, default: |_| Some(10) };

fn demands(Figure { cells, number, .. }: &Figure, builder: &mut Builder) {
    let (sum, (cells, is_closed)) = (number.unwrap_or_default(), opened(cells));
    // A loop's last run may go on past its first cell, and must then end as it began.
    let starts = Vec::from_iter((0..if is_closed { sum } else { 1 }).map(|carried| [carried; 2]));
    let step = |[carried, run]: [usize; 2], _, digit| {
        (run + digit <= sum).then(|| [carried, (run + digit) % sum])
    };
    builder.automaton(cells, &starts, step, |[carried, run]| run == carried);
}
