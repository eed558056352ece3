//! Rules that are malformed, too large or idle.

use ninefold::format::parse_rules;
use ninefold::{Rules, Size};
use serde_json::{Value, json};

#[test]
fn malformed_rules_are_refused_by_name() {
    for (side, rules, message) in [
        (
            4,
            r#"{"sandwich":[]}"#,
            r#"found the key "sandwich" in rules; expected one such as sandwiches"#,
        ),
        (4, r#"{"fog":[]}"#, r#"found the key "fog" in rules; expected one each of grids, box,"#),
        (4, r#"{"odd":[],"odd":[1]}"#, r#"found a second "odd" in rules"#),
        (4, r#"[]"#, "found a list of 0 as rules; expected an object"),
        (
            4,
            r#"{"box":[2,3]}"#,
            "as rules.box; expected false, or [rows, columns] that make 4 cells",
        ),
        (4, r#"{"regions":[[0,1,2,3],[3,4,5,6]]}"#, "found a list of 2 as rules.regions"),
        (
            4,
            r#"{"regions":[0,0,0,0,0,1,1,1,2,2,2,2,3,3,3,3]}"#,
            "5 cells in region 0 of rules.regions",
        ),
        (4, r#"{"diagonals":"both"}"#, r#"found "both" as rules.diagonals"#),
        (4, r#"{"windoku":1}"#, "found 1 as rules.windoku; expected true or false"),
        (
            4,
            r#"{"cages":[{"cells":[16]}]}"#,
            "16 as rules.cages[0].cells[0]; expected a whole number from 0 to 15",
        ),
        (
            4,
            r#"{"cages":[{"cells":[1]},{"cells":[5,5]}]}"#,
            "cell 5 (r2c2) twice in rules.cages[1].cells",
        ),
        (4, r#"{"cages":[{"cells":[1],"total":3}]}"#, r#"the key "total" in rules.cages[0]"#),
        (4, r#"{"cages":[{"cells":[1],"sum":1.5}]}"#, "found 1.5 as rules.cages[0].sum"),
        (4, r#"{"cages":[{"sum":3}]}"#, "found no cells in rules.cages[0]"),
        (4, r#"{"thermos":[{"cells":[]}]}"#, "as rules.thermos[0].cells; expected 1 or more cells"),
        (4, r#"{"arrows":[{"circle":[0],"cells":[0,1]}]}"#, "twice in rules.arrows[0]"),
        (4, r#"{"whispers":[{"cells":[0,0]}]}"#, "twice in rules.whispers[0].cells"),
        (4, r#"{"pairs":[{"cells":[0,1],"kind":"red"}]}"#, r#""red" as rules.pairs[0].kind"#),
        (4, r#"{"pairs":[{"cells":[0,1,2],"kind":"x"}]}"#, "expected two cells"),
        (4, r#"{"even":[-1]}"#, "found -1 as rules.even[0]"),
        (5, r#"{}"#, "expected rules with regions, or with box: false"),
        (
            5,
            r#"{"box":false,"windoku":true}"#,
            "as rules.windoku; expected false, as no box fits 5×5",
        ),
    ] {
        let error = parse_rules(Size::new(side).unwrap(), rules).unwrap_err();
        assert!(error.code() == "bad-rules" && error.cause.contains(message), "{rules}: {error}");
    }
    let many = json!({ "pairs": vec![json!({ "cells": [0, 1], "kind": "x" }); 2501] });
    assert_eq!(parse_rules(Size::CLASSIC, &many.to_string()).unwrap_err().code(), "too-large");
}

#[test]
fn settings_that_change_nothing_leave_a_puzzle_classic() {
    let idle = r#"{"box":[3,3],"diagonals":false,"cages":[],"regions":null}"#;
    assert!(parse_rules(Size::CLASSIC, idle).unwrap().is_classic());
    assert!(!parse_rules(Size::CLASSIC, r#"{"box":false}"#).unwrap().is_classic());
}

fn refusal(key: &str, item: Value) -> (&'static str, String) {
    let error = parse_rules(Size::MAX, &json!({ key: [item] }).to_string()).unwrap_err();
    (error.code(), error.cause)
}

#[test]
fn a_malformed_clue_is_refused_with_its_place() {
    let slanted = json!({ "side": "top", "index": 0, "direction": "up-left", "value": 3 });
    let automaton = json!({ "cells": [0], "start": [4096], "accept": [], "moves": [] });
    for (key, item, message) in [
        ("sandwiches", json!({ "side": "left", "index": 25, "value": 1 }), "].index; expected"),
        ("sandwiches", json!({ "side": "left", "index": 0 }), "no value in rules.sandwiches[0]"),
        ("littleKillers", slanted, "expected down-right or down-left"),
        ("quadruples", json!({ "cells": [0, 1, 2, 3], "digits": [1] }), "round a corner"),
        (
            "quadruples",
            json!({ "cells": [0, 1, 25, 26], "digits": [1, 2, 3, 4, 5] }),
            "at most four",
        ),
        ("sums", json!({ "cells": [0], "sum": 1, "weights": [101] }), "from -100 to 100"),
        ("sums", json!({ "cells": [0, 1], "sum": 1, "weights": [1] }), "each of the 2 cells"),
        ("sameValues", json!({ "groups": [[0], [1, 2]] }), "lists of one length"),
        ("lookAndSays", json!({ "cells": [0], "counts": [[1, 2], [0, 2]] }), "].counts[1]"),
        ("tables", json!({ "cells": [0, 1], "pairs": [[1, 26]] }), "].pairs[0][1]"),
        ("regexes", json!({ "cells": [0], "pattern": "(1" }), "at character 3 of"),
        ("automata", automaton, "from 0 to 4095"),
        ("alternatives", json!({ "options": [] }), "one or more options"),
        ("alternatives", json!({ "options": [{ "antiKing": true }] }), "].options[0]"),
    ] {
        let (code, cause) = refusal(key, item);
        assert!(code == "bad-rules" && cause.contains(message), "{key}: {cause}");
    }
}

#[test]
fn a_rule_past_a_limit_is_refused_with_that_limit() {
    let cells = |count| Vec::from_iter(0..count);
    let moves = Vec::from_iter((0..2000).map(|at| [at / 25, 1 + at % 25, at % 80]));
    let automaton = json!({ "cells": cells(625), "start": [0], "accept": [0], "moves": moves });
    let nested = (0..4).fold(
        json!({ "options": [{ "even": [0] }] }),
        |inner, _| json!({ "options": [{ "alternatives": [inner] }] }),
    );
    for (key, item, limit) in [
        ("automata", automaton, "1000000 entries"),
        (
            "tables",
            json!({ "cells": cells(625), "pairs": [], "everyPair": true }),
            "1000000 entries",
        ),
        ("contains", json!({ "cells": cells(128), "digits": [1] }), "127 cells"),
        ("regexes", json!({ "cells": [0], "pattern": "(1{30}){30}" }), "500 parts"),
        ("regexes", json!({ "cells": [0], "pattern": "(".repeat(900) }), "500 parts"),
        ("alternatives", nested, "4 levels"),
        ("sameValues", json!({ "groups": vec![cells(625); 9] }), "5000 cells"),
    ] {
        let (code, cause) = refusal(key, item);
        assert!(code == "too-large" && cause.contains(limit), "{key}: {cause}");
    }
}

#[test]
fn a_classic_grid_has_room_for_every_clue_beside_it() {
    let clues = |value: usize| {
        let sides = ["top", "left", "bottom", "right"].into_iter();
        let places = sides.flat_map(|side| (0..9).map(move |index| (side, index)));
        Vec::from_iter(
            places.map(|(side, index)| json!({ "side": side, "index": index, "value": value })),
        )
    };
    let rules = json!({
        "sandwiches": clues(17), "xSums": clues(22), "skyscrapers": clues(4),
        "hiddenSkyscrapers": clues(4), "numberedRooms": clues(5), "antiTaxicab": true,
    });
    assert_eq!(
        parse_rules(Size::CLASSIC, &rules.to_string()).as_ref().map(Rules::is_classic),
        Ok(false)
    );
}
