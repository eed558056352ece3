//! A Kropki dot, an X, a V or a greater-than sign relates two cells.
//!
//! Their digits differ by 1 (`white`), or one is twice the other (`black`), or they add up to 10
//! (`x`) or 5 (`v`), or the first is the larger (`greater`). Two cells with no pair between them
//! may hold anything.

use super::prelude::*;

pub const RULE: Rule = Rule {
    key: "pairs",
    name: "pair",
    mentions: &["dot", "kropki", "xv", "inequality", "inequalitie", "futoshiki", "fortress"],
    example: Example { setting: r#"[{"cells":[0,1],"kind":"white"}]"#, keeps: "34", breaks: "35" },
    form: Form::Figures(&[WHITE, BLACK, X, V, GREATER]),
};

const WHITE: Kind = Kind {
    name: "white",
    place: Place::Edge,
    parameter: None,
    all_differ: false,
    look: Look::Dot(Colour::Rgb(0xffffff)),
    aliases: Aliases {
        iss: &["WhiteDot"],
        fpuzzles: &["difference", "difference 1"],
        is_scripted: false,
    },
    demands: |pair, builder| builder.neighbours(&pair.cells, &|a, b| a.abs_diff(b) == 1),
};

const BLACK: Kind = Kind {
    name: "black",
    look: Look::Dot(Colour::Rgb(0)),
    aliases: Aliases { iss: &["BlackDot"], fpuzzles: &["ratio", "ratio 2"], is_scripted: false },
    demands: |pair, builder| builder.neighbours(&pair.cells, &|a, b| a == 2 * b || b == 2 * a),
    ..WHITE
};

const X: Kind = Kind {
    name: "x",
    look: Look::Letter("X"),
    aliases: Aliases { iss: &["X"], fpuzzles: &["xv X"], is_scripted: false },
    demands: |pair, builder| builder.neighbours(&pair.cells, &|a, b| a + b == 10),
    ..WHITE
};

const V: Kind = Kind {
    name: "v",
    look: Look::Letter("V"),
    aliases: Aliases { iss: &["V"], fpuzzles: &["xv V"], is_scripted: false },
    demands: |pair, builder| builder.neighbours(&pair.cells, &|a, b| a + b == 5),
    ..WHITE
};

const GREATER: Kind = Kind {
    name: "greater",
    look: Look::Chevron,
    aliases: Aliases { iss: &["GreaterThan"], fpuzzles: &[], is_scripted: false },
    demands: |pair, builder| builder.neighbours(&pair.cells, &|a, b| a > b),
    ..WHITE
};
