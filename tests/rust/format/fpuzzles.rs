//! The clues of f-puzzles that lie outside the grid or come from add-ons, and its drawings.

use super::links::load;
use crate::support::texts::*;
use ninefold::format::ErrorKind::{TooLarge, Unsupported};
use serde_json::{Value, json};

fn with(members: &Value) -> String {
    load(|it| it.as_object_mut().unwrap().extend(members.as_object().unwrap().clone()))
}

/// A puzzle whose givens are too few without these rules.
fn needing(rules: &Value, mut members: Value) -> String {
    let cell =
        |&digit: &u8| if digit == 0 { json!({}) } else { json!({"value": digit, "given": true}) };
    members["grid"] =
        givens_for(rules).chunks(9).map(|row| Value::from_iter(row.iter().map(cell))).collect();
    with(&members)
}

#[test]
fn clues_outside_the_grid_keep_their_side() {
    for (key, rule) in
        [("sandwichsum", "sandwiches"), ("xsum", "xSums"), ("skyscraper", "skyscrapers")]
    {
        for (cell, side, index) in
            [("R0C3", "top", 2), ("R10C9", "bottom", 8), ("R1C0", "left", 0), ("R4C10", "right", 3)]
        {
            let clues = json!([{"cell": cell, "value": "5"}, {"cell": "R0C1"}]);
            let expected = json!({rule: [{"side": side, "index": index, "value": 5}]});
            assert_eq!(rules_of(&with(&json!({key: clues}))), expected);
        }
        refused(with(&json!({key: [{"cell": "R0C0", "value": "5"}]})), Unsupported, key);
    }
    let touching = with(&json!({"sandwichsum": [{"cell": "R0C1", "value": "0"}]}));
    assert_eq!(rules_of(&touching)["sandwiches"][0]["value"], 0);
    for (cell, way, side, index, direction) in [
        ("R0C0", "DR", "top", 0, "down-right"),
        ("R0C4", "DL", "top", 2, "down-left"),
        ("R4C0", "UR", "left", 2, "up-right"),
        ("R10C7", "UL", "bottom", 5, "up-left"),
        ("R2C10", "DL", "right", 2, "down-left"),
    ] {
        let link =
            with(&json!({"littlekillersum": [{"cell": cell, "direction": way, "value": "20"}]}));
        let clue = json!({"side": side, "index": index, "direction": direction, "value": 20});
        assert_eq!(rules_of(&link), json!({"littleKillers": [clue]}));
    }
    let astray = json!({"littlekillersum": [{"cell": "R0C4", "direction": "UL", "value": "9"}]});
    refused(with(&astray), Unsupported, "littlekillersum");
}

#[test]
fn dots_corners_and_negative_constraints_become_rules() {
    let (pair, four) = (json!(["R1C1", "R1C2"]), json!(["R1C1", "R1C2", "R2C1", "R2C2"]));
    let white = json!([{"cells": [0, 1], "kind": "white"}]);
    for (members, rules) in [
        (
            json!({"difference": [{"cells": pair, "value": "3"}]}),
            json!({"differences": [{"cells": [0, 1], "difference": 3}]}),
        ),
        (
            json!({"ratio": [{"cells": pair, "value": "3"}]}),
            json!({"ratios": [{"cells": [0, 1], "ratio": 3}]}),
        ),
        (
            json!({"quadruple": [{"cells": four, "values": [4, 4, 8]}, {"cells": four, "values": []}]}),
            json!({"quadruples": [{"cells": [0, 1, 9, 10], "digits": [4, 4, 8]}]}),
        ),
        (
            json!({"negative": ["xv"], "ruleset": "All Xs and Vs are given."}),
            json!({"negativeXV": true}),
        ),
        (json!({"negative": ["ratio"]}), json!({"negativeKropki": "black"})),
        (
            json!({"nonconsecutive": true, "difference": [{"cells": pair}]}),
            json!({"pairs": white, "negativeKropki": "white"}),
        ),
        (
            json!({"nonconsecutive": true, "negative": ["ratio"], "difference": [{"cells": pair}]}),
            json!({"pairs": white, "negativeKropki": true}),
        ),
        (json!({"rowindexer": [{"cells": pair}]}), json!({"rowIndexers": [0, 1]})),
        (json!({"columnindexer": [{"cells": pair}]}), json!({"columnIndexers": [0, 1]})),
        (json!({"boxindexer": [{"cells": pair}]}), json!({"boxIndexers": [0, 1]})),
    ] {
        assert_eq!(rules_of(&with(&members)), rules);
    }
    assert_eq!(
        rules_of(&load(|it| it["grid"][0][1]["parity"] = "Odd".into())),
        json!({"odd": [1]})
    );
    let thirds = json!({"negative": ["ratio"], "ratio": [{"cells": pair, "value": "3"}]});
    refused(with(&thirds), Unsupported, "numbered ratios");
}

#[test]
fn a_scripted_rule_may_come_with_its_drawn_copy() {
    let line = json!([["R1C2", "R2C2", "R3C3"]]);
    for (key, source, rule) in [
        ("regionsumline", "Region Sum Line", "regionSums"),
        ("zipperline", "Zipper Line", "zippers"),
        ("doublearrow", "Double Arrow", "doubleArrows"),
        ("entropicline", "Entropic Line", "entropics"),
        ("modularline", "Modular Line", "modulars"),
        ("nabner", "Nabner", "nabners"),
        ("lockout", "Lockout", "lockouts"),
    ] {
        let mut members =
            json!({key: [{"lines": line}], "line": [{"lines": line, "fromConstraint": source}]});
        if matches!(rule, "doubleArrows" | "lockouts") {
            members["circle"] =
                json!([{"cells": ["R1C2"]}, {"cells": ["R3C3"], "fromConstraint": source}]);
        }
        assert_eq!(rules_of(&with(&members)), json!({rule: [{"cells": [1, 10, 20]}]}));
    }
    let between = with(&json!({"betweenline": [{"lines": line}]}));
    assert_eq!(rules_of(&between), json!({"betweens": [{"cells": [1, 10, 20]}]}));
    let text = |cell: &str| json!([{"cells": [cell], "value": "5", "fromConstraint": "X Sum"}]);
    let clue = json!([{"cell": "R0C3", "value": "5"}]);
    one(&with(&json!({"xsum": clue, "text": text("R0C3")})));
    refused(with(&json!({"xsum": clue, "text": text("R5C5")})), Unsupported, "\"5\" at r5c5");
    let cells = json!(["R1C1", "R2C1"]);
    one(&with(
        &json!({"columnindexer": [{"cells": cells}], "cage": [{"cells": cells, "fromConstraint": "Column Indexer"}]}),
    ));
}

#[test]
fn a_loop_of_three_bands_is_closed() {
    let link = with(&json!({"entropicline": [{"lines": [["R1C1", "R1C2", "R2C2", "R1C1"]]}]}));
    assert_eq!(rules_of(&link), json!({"entropics": [{"cells": [0, 1, 10, 0, 1]}]}));
}

#[test]
fn a_rule_that_is_only_drawn_is_inferred() {
    let rules = json!({"renbans": [{"cells": [18, 19, 20, 21]}]});
    let line =
        json!([{"lines": [["R3C1", "R3C2", "R3C3", "R3C4"]], "outlineC": "#FF8800", "width": 0.3}]);
    let words = "Orange lines hold consecutive digits in any order.";
    assert_eq!(rules_of(&needing(&rules, json!({"line": line, "ruleset": words}))), rules);
    let link = needing(&rules, json!({"line": line, "ruleset": "Orange lines are odd ones out."}));
    refused(link, Unsupported, "a line at r3c1");
}

#[test]
fn colours_are_passed_over_only_if_the_puzzle_needs_no_rule() {
    for (key, paint) in [("c", json!("#A8A8A8")), ("cArray", json!(["#FFFFFF", "#A8A8A8"]))] {
        let open = |it: &mut Value| {
            it["grid"][0] = json!(vec![json!({}); 9]);
            it["grid"][0][1][key] = paint.clone();
        };
        assert_eq!(read(load(|it| it["grid"][0][1][key] = paint.clone())), [P]);
        refused(load(open), Unsupported, "colours at r1c2");
        one(&load(|it| {
            open(it);
            it["odd"] = json!([{"cell": "R1C2"}]);
        }));
    }
}

#[test]
fn a_solution_that_is_left_in_the_grid_is_no_progress() {
    let filled = |digits: &str| {
        load(|it| {
            for (cell, digit) in digits.chars().enumerate() {
                it["grid"][cell / 9][cell % 9]["value"] = digit.to_digit(10).into();
            }
        })
    };
    assert_eq!(one(&filled(SOLUTION)), one(P));
    assert!(one(&filled(&SOLUTION[..80])).entries.is_some());
    assert!(one(&filled(&SOLUTION.replace("812", "821"))).entries.is_some());
}

#[test]
fn too_many_drawings_are_refused() {
    let circles = vec![json!({"cells": ["R1C1"]}); 2001];
    refused(with(&json!({"circle": circles})), TooLarge, "2000");
}
