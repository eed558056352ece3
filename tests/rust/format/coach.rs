//! The packed links of Sudoku Coach.

use crate::support::texts::*;
use miniz_oxide::deflate::compress_to_vec_zlib;
use ninefold::Size;
use ninefold::format::ErrorKind::{BadRules, BadText, TooLarge, Unsupported};
use serde_json::{Value, json};

/// Five bits a character, highest first.
fn packed(json: &str) -> String {
    let bytes = compress_to_vec_zlib(json.as_bytes(), 6);
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| u32::from(byte >> (7 - at % 8) & 1));
    let symbol = |start: usize| {
        char::from_digit((start..start + 5).fold(0, |all, at| all * 2 + bit(at)), 32)
    };
    format!("SCv7_32_{}", String::from_iter((0..bytes.len() * 8).step_by(5).filter_map(symbol)))
}

fn link(members: Value) -> String {
    let mut puzzle = json!({"gridSize": 9, "givenDigits": P.replace('.', "0")});
    puzzle.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    format!("https://sudoku.coach/en/construct/{}", packed(&puzzle.to_string()))
}

fn constraint(name: &str, cells: Value, parameters: Value) -> Value {
    json!({"type": name, "segments": [{"cells": cells, "parameters": parameters}], "settings": {}})
}

fn lines(name: &str, lines: &[&[u8]]) -> Value {
    json!({"type": name, "segments": Value::from_iter(lines.iter().map(|cells| json!({"cells": cells})))})
}

fn under(constraints: &[Value]) -> String {
    link(json!({"givenConstraints": constraints}))
}

#[test]
fn givens_and_a_players_digits_are_read_in_any_wrapping() {
    let entries = format!("01{}", "0".repeat(79));
    let whole = link(json!({"userDigits": entries, "userCellCandidates": "0-0-68"}));
    let bare = &whole[whole.find("SCv7").unwrap()..];
    for text in
        [whole.clone(), bare.into(), format!("Stuck on {bare}."), format!("[this]({whole}?x=1)")]
    {
        let record = one(&text);
        assert_eq!(record.puzzle, one(P).puzzle, "{text}");
        assert_eq!(record.entries.unwrap().to_string(), entries.replace('0', "."));
    }
}

#[test]
fn regions_are_boxes_where_they_can_be() {
    let of = |side: usize, regions: Value| {
        rules_of(&packed(&json!({"gridSize": side, "regions": regions}).to_string()))
    };
    let boxes = |rows: usize, columns: usize| {
        (0..36).map(|it| 1 + it / 6 / rows * rows + it % 6 / columns).collect()
    };
    assert_eq!(of(6, boxes(2, 3)), json!({}));
    assert_eq!(of(6, boxes(3, 2)), json!({"box": [3, 2]}));
    assert_eq!(of(6, json!([])), json!({"box": false}));
    assert_eq!(of(5, Value::Null), json!({"box": false}));
    let jigsaw = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
    assert_eq!(of(4, json!(jigsaw.map(|it| it + 1))), json!({"regions": jigsaw}));
}

#[test]
fn each_constraint_becomes_a_rule() {
    let pair = |kind: &str, cells: [u8; 2]| json!({"cells": cells, "kind": kind});
    let two = |name, parameters| constraint(name, json!([0, 1]), parameters);
    let mut cases = vec![
        (two("cage", json!({"sum": "9"})), json!({"cages": [{"cells": [0, 1], "sum": 9}]})),
        (two("cage", json!({"sum": ""})), json!({"cages": [{"cells": [0, 1]}]})),
        (two("region", json!({})), json!({"cages": [{"cells": [0, 1]}]})),
        (two("odd", json!({})), json!({"odd": [0, 1]})),
        (two("even", json!({})), json!({"even": [0, 1]})),
        (two("difference", json!({"difference": 1})), json!({"pairs": [pair("white", [0, 1])]})),
        (two("ratio", json!({})), json!({"pairs": [pair("black", [0, 1])]})),
        (two("ratio", json!({"ratio": 3})), json!({"ratios": [{"cells": [0, 1], "ratio": 3}]})),
        (two("twoCellSum", json!({"sum": 10})), json!({"pairs": [pair("x", [0, 1])]})),
        (two("twoCellSum", json!({"sum": 5})), json!({"pairs": [pair("v", [0, 1])]})),
        (two("twoCellSum", json!({"sum": 9})), json!({"cages": [{"cells": [0, 1], "sum": 9}]})),
        (two("greaterLess", json!({})), json!({"pairs": [pair("greater", [1, 0])]})),
        (
            lines("minimum", &[&[0], &[1, 10]]),
            json!({"pairs": ([[9, 0], [2, 1], [9, 10], [11, 10], [19, 10]].map(|it| pair("greater", it)))}),
        ),
        (lines("arrow", &[&[3, 2, 1]]), json!({"arrows": [{"circle": [3], "cells": [2, 1]}]})),
        (lines("pillArrow", &[&[3, 2, 1]]), json!({"arrows": [{"circle": [2, 3], "cells": [1]}]})),
        (
            lines("renban", &[&[0, 1], &[5, 6], &[1, 10]]),
            json!({"renbans": [{"cells": [0, 1, 10]}, {"cells": [5, 6]}]}),
        ),
        (
            lines("regionSumLine", &[&[2, 3, 12], &[12, 11, 2]]),
            json!({"regionSums": [{"cells": [2, 3, 12, 11, 2]}]}),
        ),
        (
            lines("consecutiveLine", &[&[0, 1]]),
            json!({"renbans": [{"cells": [0, 1]}], "pairs": [pair("white", [0, 1])]}),
        ),
        (
            json!({"type": "whisper", "segments": [{"cells": [0, 1]}], "settings": {"difference": 4}}),
            json!({"whispers": [{"cells": [0, 1], "difference": 4}]}),
        ),
        (
            constraint("quadruple", json!([1]), json!({"digits": "124"})),
            json!({"quadruples": [{"cells": [1, 2, 10, 11], "digits": [1, 2, 4]}]}),
        ),
        (
            constraint("sandwich", json!([]), json!({"side": "left", "index": 2, "value": 0})),
            json!({"sandwiches": [{"side": "left", "index": 2, "value": 0}]}),
        ),
        (
            constraint("littleKiller", json!([[-1, 3]]), json!({"positive": true, "value": 12})),
            json!({"littleKillers": [{"side": "left", "index": 2, "direction": "up-right", "value": 12}]}),
        ),
        (
            constraint("littleKiller", json!([[4, 9]]), json!({"positive": false, "value": 12})),
            json!({"littleKillers": [{"side": "bottom", "index": 3, "direction": "up-left", "value": 12}]}),
        ),
        (lines("diagonalPositive", &[]), json!({"diagonals": "anti"})),
        (lines("diagonalNegative", &[]), json!({"diagonals": "main"})),
        (lines("nonconsecutive", &[]), json!({"nonConsecutive": true})),
        (lines("fog", &[&[0]]), json!({})),
    ];
    for name in ["antiKnight", "antiKing", "globalEntropy"] {
        cases.push((lines(name, &[]), json!({name: true})));
    }
    for (name, rule) in [
        ("thermometer", "thermos"),
        ("whisper", "whispers"),
        ("palindromeLine", "palindromes"),
        ("betweenLine", "betweens"),
        ("lockoutLine", "lockouts"),
        ("entropicLine", "entropics"),
        ("modularLine", "modulars"),
    ] {
        cases.push((lines(name, &[&[2, 3, 12]]), json!({rule: [{"cells": [2, 3, 12]}]})));
    }
    for (constraint, rules) in cases {
        assert_eq!(rules_of(&under(&[constraint])), rules);
    }
}

#[test]
fn a_dot_is_an_exception_only_to_its_own_negative_constraint() {
    let with = |name| {
        let constraints = [lines("nonconsecutive", &[]), lines(name, &[&[0, 1]])];
        one(&link(json!({"givenDigits": "", "givenConstraints": constraints})))
    };
    let first = Size::CLASSIC.cell(0).unwrap();
    for (record, open) in [(with("difference"), 0x1ff), (with("ratio"), 0x1fe)] {
        assert!(record.puzzle.rules().to_string().contains(r#""negativeKropki":"white""#));
        assert_eq!(record.candidate_bits(first), open);
    }
}

#[test]
fn a_drawing_is_passed_over_only_if_the_puzzle_needs_no_rule() {
    let drawn = json!([constraint("cosmeticLine", json!([[0.5, 0.5], [1.5, 0.5]]), json!({}))]);
    for (key, value) in [("givenConstraints", drawn), ("givenColours", json!("0,,1"))] {
        assert_eq!(read(link(json!({key: value}))), [P]);
        refused(link(json!({key: value, "givenDigits": ""})), Unsupported, "drawings or colours");
    }
}

#[test]
fn what_is_unknown_or_damaged_is_named() {
    let negative = json!({"type": "twoCellSum", "settings": {"negativeConstraint": true}});
    for (text, kind, cause) in [
        (under(&[lines("snake", &[])]), Unsupported, "snake"),
        (under(&[negative]), Unsupported, "negative twoCellSum"),
        (under(&[constraint("cage", json!([0]), json!({"sum": "<5"}))]), Unsupported, "cage <5"),
        (under(&[constraint("cage", json!([0]), json!({"product": 5}))]), Unsupported, "product"),
        (under(&[lines("cage", &[&[81]])]), BadText, "cage"),
        (under(&[lines("arrow", &[&[8]])]), BadText, "arrow"),
        (
            under(&[constraint("quadruple", json!([8]), json!({"digits": "1"}))]),
            BadRules,
            "quadruples",
        ),
        (
            under(&[constraint("littleKiller", json!([[3, 3]]), json!({"value": 5}))]),
            BadText,
            "littleKiller",
        ),
        (link(json!({"givenDigits": "123"})), BadText, "givenDigits"),
        (link(json!({"regions": [1, 2]})), BadText, "regions"),
        (link(json!({"gridSize": 3})), Unsupported, "4×4"),
        (packed("[1, 2"), BadText, ""),
    ] {
        refused(text, kind, cause);
    }
    for version in 2..7 {
        refused(format!("SCv{version}_32_f2e5qjqh"), Unsupported, "share the puzzle again");
    }
}

#[test]
fn a_link_that_is_cut_short_or_changed_is_refused() {
    let whole = link(json!({}));
    let start = whole.find("_32_").unwrap();
    // The last character may hold only zeros.
    for end in start + 1..whole.trim_end_matches('0').len() {
        refused(&whole[..end], BadText, "damaged or cut short");
    }
    for at in start + 4..whole.len() - 2 {
        let other = if &whole[at..=at] == "v" { "0" } else { "v" };
        let found = read([&whole[..at], other, &whole[at + 1..]].concat());
        assert!(found == ["line 1"] || found == [P], "{at}");
    }
}

#[test]
fn a_link_that_would_unpack_past_the_limit_is_too_large() {
    let padded = |spaces: usize| packed(&format!("{{\"gridSize\":4{}}}", " ".repeat(spaces)));
    one(&padded((1 << 20) - 14));
    refused(padded((1 << 20) - 13), TooLarge, "unpacked");
    refused(padded(1 << 23), TooLarge, "unpacked");
}
