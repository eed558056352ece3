//! SudokuPad's own links, whose clues are drawings. All the clues here are true of `SOLUTION`.

use super::links::bomb;
use crate::support::texts::*;
use ninefold::format::ErrorKind::{BadText, TooLarge, Unsupported};
use ninefold::format::{Options, parse_one};
use proptest::prelude::*;
use serde_json::{Value, json};

const GREY: &str = "#CFCFCF";

fn pack(text: &str) -> String {
    format!("https://sudokupad.app/scl{}", lz_str::compress_to_base64(text))
}

/// A 9 × 9 grid with a margin of so many cells.
fn canvas(givens: &[u8], margin: usize) -> Value {
    let mut cells = vec![vec![json!({}); 9 + 2 * margin]; 9 + 2 * margin];
    let mut regions = vec![Vec::new(); 9];
    for (cell, &digit) in givens.iter().enumerate() {
        let (row, column) = (cell / 9, cell % 9);
        regions[row / 3 * 3 + column / 3].push([row + margin, column + margin]);
        if digit > 0 {
            cells[row + margin][column + margin] = json!({"value": digit});
        }
    }
    json!({"cells": cells, "regions": regions})
}

fn link(givens: &[u8], members: &Value, words: &str) -> String {
    let mut puzzle = canvas(givens, 0);
    puzzle.as_object_mut().unwrap().extend(members.as_object().unwrap().clone());
    puzzle["metadata"]["rules"] = words.into();
    pack(&puzzle.to_string())
}

fn classic() -> Vec<u8> {
    record(P).puzzle.givens().as_bytes().to_vec()
}

/// Asserts that drawings and words give these rules, in a puzzle that has few givens.
#[track_caller]
fn assert_inferred(members: Value, words: &str, rules: Value) {
    assert_eq!(rules_of(&link(&givens_for(&rules), &members, words)), rules, "{words}");
}

fn middle(cell: usize) -> [f64; 2] {
    [(cell / 9) as f64 + 0.5, (cell % 9) as f64 + 0.5]
}

fn amid(cells: &[usize]) -> [f64; 2] {
    [0, 1]
        .map(|axis| cells.iter().map(|&cell| middle(cell)[axis]).sum::<f64>() / cells.len() as f64)
}

fn line(cells: &[usize], colour: &str) -> Value {
    json!({"wayPoints": Vec::from_iter(cells.iter().map(|&cell| middle(cell))), "color": colour, "thickness": 9})
}

fn disc(cells: &[usize], width: f64, fill: &str, border: &str) -> Value {
    json!({"center": amid(cells), "width": width, "height": width, "rounded": true, "backgroundColor": fill, "borderColor": border})
}

fn ring(cell: usize) -> Value {
    disc(&[cell], 0.8, "#FFFFFF", "#888888")
}

fn tint(cell: usize, colour: &str) -> Value {
    json!({"center": middle(cell), "width": 1, "height": 1, "backgroundColor": colour})
}

fn text(centre: [f64; 2], text: &str) -> Value {
    json!({"center": centre, "text": text})
}

fn cage(cells: &[usize], value: &str) -> Value {
    json!({"cells": Vec::from_iter(cells.iter().map(|cell| [cell / 9, cell % 9])), "value": value})
}

fn on(rule: &str, cells: &[usize]) -> Value {
    json!({rule: [{"cells": cells}]})
}

#[test]
fn the_data_is_read_without_a_search() {
    let mut killer = cage(&[0, 1], "9");
    killer["unique"] = true.into();
    let members =
        json!({"cages": [killer, {"value": "title: A: B"}], "global": ["antiknight", "antixv"]});
    let whole = link(&[0; 81], &members, "");
    let rules =
        json!({"antiKnight": true, "cages": [{"cells": [0, 1], "sum": 9}], "negativeXV": true});
    let id = &whole[whole.find("scl").unwrap()..];
    for text in [
        whole.clone(),
        whole.replace("app/scl", "app/sudoku/ctc"),
        format!("https://sudokupad.app/?puzzleid={}", id.replace('+', "%2B").replace('/', "%2F")),
        format!("Try {} and tell me", whole.replace('+', " ")),
        format!("Try {id}."),
    ] {
        assert_eq!(rules_of(&text), rules, "{text}");
        assert_eq!(one(&text).title.unwrap(), "A: B");
    }
    refused(link(&[0; 81], &json!({"global": ["anticamel"]}), ""), Unsupported, "anticamel");
}

#[test]
fn the_shortened_form_is_read() {
    let short = "{id:'a',ce:[[{v:1},,{v:3},],[{v:'3'},,{v:1},],[,,{v:2},],[,{v:1},,{v:3}]],\
        re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
        ca:[{v:'title: It\\'s #1,,]'},{ce:[[0,0],[0,1]],v:3,unique:t}],\
        o:[{ct:[0.5,1],w:0.3,h:0.3,r:t,c1:#0,c2:#F},{ct:[2.5,0.5],w:0.7,h:0.7,r:f,c2:CFCFCF}]}";
    let record = one(&pack(short));
    assert_eq!(record.puzzle.givens().to_string(), "1.3.3.1...2..1.3");
    assert_eq!(record.title.as_deref(), Some("It's #1,,]"));
    let rules = r#"{"cages":[{"cells":[0,1],"sum":3}],"pairs":[{"cells":[0,1],"kind":"white"}],"even":[8]}"#;
    assert_eq!(
        record.puzzle.rules().to_string().parse::<Value>().unwrap(),
        rules.parse::<Value>().unwrap()
    );
}

#[test]
fn a_line_is_known_by_its_usual_colour_or_by_words() {
    let cases: [(&str, &[usize], &str, &str); 10] = [
        ("whispers", &[21, 22, 23, 32], "#30D030", "have a difference of at least five"),
        ("renbans", &[18, 19, 20, 21], "#F067F0", "form a set of consecutive digits"),
        ("palindromes", &[20, 29, 28], GREY, "read the same both ways"),
        ("regionSums", &[10, 11, 3], "#2ECBFF", "have the same sum in each box"),
        ("entropics", &[2, 3, 4, 5], "#FFCCAA", "come in threes of a low, a middle and a high one"),
        ("modulars", &[3, 4, 5], "#33BBAA", "leave each remainder in turn"),
        ("parities", &[0, 1, 2, 3], "#F66", "alternate between odd and even"),
        (
            "zippers",
            &[2, 3, 4],
            "rgb(190, 160, 240)",
            "at an equal distance from the middle sum to it",
        ),
        ("nabners", &[3, 4, 5], "#F0D000", "differ, and no two are consecutive"),
        ("sumLines", &[14, 13, 22, 23], "", "form groups that sum to 10"),
    ];
    for (rule, cells, colour, words) in cases {
        if !colour.is_empty() {
            assert_inferred(json!({"lines": [line(cells, colour)]}), "", on(rule, cells));
        }
        let words = format!("Digits on a black line {words}.");
        assert_inferred(json!({"lines": [line(cells, "#000000")]}), &words, on(rule, cells));
    }
}

#[test]
fn words_outweigh_the_usual_colours() {
    let lines = json!({"lines": [line(&[18, 21], "#30D030"), line(&[27, 28, 38], "#F067F0")]});
    let rules = json!({"renbans": [{"cells": [18, 19, 20, 21]}], "whispers": [{"cells": [27, 28, 38], "difference": 4}]});
    assert_inferred(
        lines.clone(),
        "Green lines are renbans. On a purple line, neighbours differ by more than 3.",
        rules.clone(),
    );
    assert_inferred(lines, "Green lines are renbans and purple lines are Dutch whispers.", rules);
}

#[test]
fn bulbs_rings_and_heads_tell_lines_apart() {
    let (bulb, ends) = (disc(&[1], 0.8, GREY, GREY), json!([ring(3), ring(5)]));
    let thermo = on("thermos", &[1, 2, 11, 10]);
    for cells in [[1, 2, 11, 10], [10, 11, 2, 1]] {
        assert_inferred(
            json!({"lines": [line(&cells, GREY)], "underlays": [bulb]}),
            "",
            thermo.clone(),
        );
    }
    let forked =
        json!({"lines": [line(&[1, 2, 11], GREY), line(&[2, 3], GREY)], "underlays": [bulb]});
    assert_inferred(forked, "", json!({"thermos": [{"cells": [1, 2, 11]}, {"cells": [2, 3]}]}));
    let slow = json!({"lines": [line(&[1, 2, 11], GREY)], "underlays": [bulb]});
    assert_inferred(
        slow,
        "Digits rise or stay the same from the bulb.",
        on("slowThermos", &[1, 2, 11]),
    );
    assert_inferred(
        json!({"lines": [line(&[3, 5], GREY)], "overlays": ends}),
        "",
        on("betweens", &[3, 4, 5]),
    );
    let double = json!({"lines": [line(&[2, 4], GREY)], "overlays": [ring(2), ring(4)]});
    assert_inferred(double, "Double arrows.", on("doubleArrows", &[2, 3, 4]));
    let diamond = |cell| json!({"center": middle(cell), "width": 0.6, "height": 0.6, "angle": 45, "borderColor": "#00F"});
    let lockout =
        json!({"lines": [line(&[3, 13, 5], "#AABBEE")], "overlays": [diamond(3), diamond(5)]});
    assert_inferred(lockout, "", on("lockouts", &[3, 13, 5]));
    let arrow = json!({"arrows": [line(&[3, 11, 10], GREY)], "overlays": [ring(3)]});
    assert_inferred(arrow, "", json!({"arrows": [{"circle": [3], "cells": [11, 10]}]}));
    let mut pill = disc(&[1, 2], 0.8, "#FFFFFF", GREY);
    pill["width"] = 1.8.into();
    let arrow = json!({"arrows": [line(&[2, 4], GREY)], "overlays": [pill]});
    assert_inferred(arrow, "", json!({"arrows": [{"circle": [1, 2], "cells": [3, 4]}]}));
}

#[test]
fn a_grey_disc_on_a_grey_line_need_not_be_a_bulb() {
    let drawn = json!({
        "lines": [line(&[20, 29, 28], GREY), line(&[29, 30, 21], GREY)],
        "underlays": [disc(&[20], 0.7, GREY, GREY), disc(&[1], 0.7, GREY, GREY)],
    });
    assert_inferred(
        drawn,
        "",
        json!({"palindromes": [{"cells": [20, 29, 28]}, {"cells": [29, 30, 21]}], "odd": [1, 20]}),
    );
}

#[test]
fn marks_on_edges_and_corners_are_read() {
    let pair = |kind: &str, cells: [usize; 2]| json!({"pairs": [{"cells": cells, "kind": kind}]});
    let dot = |cells: &[usize], fill| disc(cells, 0.3, fill, "#000");
    let turned = json!({"center": amid(&[1, 10]), "text": "<", "angle": 90});
    for (overlays, words, rules) in [
        (json!([dot(&[1, 2], "#FFF")]), "", pair("white", [1, 2])),
        (json!([dot(&[11, 12], "#000")]), "", pair("black", [11, 12])),
        (
            json!([dot(&[11, 12], "#D00")]),
            "Red dots join digits in a 1:2 ratio.",
            pair("black", [11, 12]),
        ),
        (
            json!([dot(&[2, 3], "#FFF"), text(amid(&[2, 3]), "5")]),
            "",
            json!({"differences": [{"cells": [2, 3], "difference": 5}]}),
        ),
        (json!([text(amid(&[6, 7]), "X")]), "", pair("x", [6, 7])),
        (json!([text(amid(&[30, 31]), "V")]), "", pair("v", [30, 31])),
        (json!([text(amid(&[0, 1]), ">")]), "", pair("greater", [0, 1])),
        (json!([turned]), "", pair("greater", [10, 1])),
        (
            json!([disc(&[0, 10], 0.7, "#FFF", "#000"), text(amid(&[0, 10]), "1 4\n8")]),
            "",
            json!({"quadruples": [{"cells": [0, 1, 9, 10], "digits": [1, 4, 8]}]}),
        ),
    ] {
        assert_inferred(json!({"overlays": overlays}), words, rules);
    }
    let angle = json!({"wayPoints": [[0.4, 0.89], [0.5, 0.94], [0.6, 0.89]]});
    assert_inferred(
        json!({"lines": [angle], "underlays": [tint(0, GREY)]}),
        "",
        pair("greater", [0, 1]),
    );
}

#[test]
fn numbers_outside_are_read_with_or_without_a_margin() {
    let clue = |rule: &str, side: &str, index: usize, value: usize| json!({rule: [{"side": side, "index": index, "value": value}]});
    let (left, top) = ([0.5, -0.5], [-0.5, 2.5]);
    assert_inferred(json!({"overlays": [text(left, "27")]}), "", clue("sandwiches", "left", 0, 27));
    assert_inferred(
        json!({"overlays": [text(top, "◯"), text(top, "5")]}),
        "",
        clue("xSums", "top", 2, 5),
    );
    let words = "Clues outside the grid count the skyscrapers that are seen from there.";
    assert_inferred(
        json!({"overlays": [text(left, "2")]}),
        words,
        clue("skyscrapers", "left", 0, 2),
    );
    let mut rules = clue("littleKillers", "top", 1, 10);
    rules["littleKillers"][0]["direction"] = "down-left".into();
    assert_inferred(json!({"overlays": [text(top, "10↙")]}), "", rules.clone());
    let mut puzzle = canvas(&givens_for(&rules), 1);
    puzzle["cells"][0][3] = json!({"value": 10});
    puzzle["arrows"] = json!([{"wayPoints": [[0.75, 3.25], [0.95, 3.05]]}]);
    puzzle["lines"] = json!([{"wayPoints": [[1, 1], [1, 10], [10, 10]], "color": "#000"}]);
    assert_eq!(rules_of(&pack(&puzzle.to_string())), rules);
}

#[test]
fn cages_and_colours_go_by_the_words() {
    let killer = json!({"cages": [{"cells": [0, 1], "sum": 9}]});
    assert_inferred(json!({"cages": [cage(&[0, 1], "9")]}), "", killer);
    let sums = json!({"sums": [{"cells": [20, 28, 29], "sum": 14}]});
    assert_inferred(
        json!({"cages": [cage(&[20, 28, 29], "14")]}),
        "Digits may repeat in cages.",
        sums,
    );
    let clones = json!({"palindromes": [{"cells": [1, 15]}]});
    assert_inferred(
        json!({"cages": [cage(&[1], "A"), cage(&[15], "A")]}),
        "Cages are clones.",
        clones.clone(),
    );
    assert_inferred(
        json!({"underlays": [tint(1, GREY), tint(15, GREY)]}),
        "Grey cells are clones.",
        clones,
    );
    assert_inferred(
        json!({"underlays": [tint(1, "#AAF")]}),
        "Blue cells are odd.",
        json!({"odd": [1]}),
    );
    let fortress = json!({"pairs": [{"cells": [8, 7], "kind": "greater"}, {"cells": [8, 17], "kind": "greater"}]});
    assert_inferred(
        json!({"underlays": [tint(8, GREY)]}),
        "Grey cells are larger than adjacent cells.",
        fortress,
    );
    assert_eq!(read(link(&classic(), &json!({"underlays": [tint(8, GREY)]}), "")), [P]);
}

#[test]
fn a_rule_in_words_alone_is_inferred_if_the_puzzle_bears_it_out() {
    // Each row is the one above, moved on by three cells, and by one more in a new band.
    let full = Vec::from_iter((0..81).map(|it| ((it % 9 + it / 9 * 3 + it / 27) % 9 + 1) as u8));
    let words = "Cells a knight's move apart cannot hold the same digit.";
    let error = refused(link(&[0; 81], &json!({}), words), Unsupported, "knight");
    assert_eq!(error.description.as_deref(), Some(words));
    let mut options = Options::default();
    options.ignore_description = true;
    assert!(parse_one(link(&[0; 81], &json!({}), words), &options).unwrap().rules().is_none());
    let givens = [&full[..9], &[0; 18], &full[27..]].concat();
    assert_eq!(rules_of(&link(&givens, &json!({}), words)), json!({"antiKnight": true}));
}

#[test]
fn a_negative_constraint_in_words_is_for_the_signs_that_it_names() {
    let digit = |cell: usize| SOLUTION.as_bytes()[cell] - b'0';
    let edges = (0..81).flat_map(|cell| [[cell, cell + 1], [cell, cell + 9]]);
    let edges = edges.filter(|[a, b]| *b < 81 && (b - a == 9 || b % 9 > 0));
    let fives = Vec::from_iter(edges.filter(|&[a, b]| digit(a) + digit(b) == 5));
    let pairs = Vec::from_iter(fives.iter().map(|cells| json!({"cells": cells, "kind": "v"})));
    let drawn =
        json!({"overlays": Vec::from_iter(fives.iter().map(|cells| text(amid(cells), "V")))});
    assert_inferred(
        drawn.clone(),
        "A V joins digits that sum to 5. All Vs are given.",
        json!({"pairs": pairs, "negativeXV": "v"}),
    );
    assert_inferred(
        drawn,
        "A V joins digits that sum to 5. Not all Vs are given.",
        json!({"pairs": pairs}),
    );
}

#[test]
fn the_puzzles_own_solution_decides() {
    let rules = on("renbans", &[18, 19, 20, 21]);
    let givens = givens_for(&rules);
    let with = |lines: Value, solution: &str| {
        link(&givens, &json!({"lines": lines, "metadata": {"solution": solution}}), "")
    };
    let green = json!([line(&[18, 21], "#30D030")]);
    assert_eq!(rules_of(&with(green.clone(), SOLUTION)), rules);
    refused(
        with(green.clone(), ""),
        Unsupported,
        "no solution under the rules that were understood (Whisper",
    );
    refused(with(json!([]), SOLUTION), Unsupported, "several solutions");
    let other = SOLUTION.replace('1', "x").replace('2', "1").replace('x', "2");
    refused(with(green, &other), Unsupported, "found a solution in the puzzle that breaks");
    let doodle = json!({"lines": [{"wayPoints": [[0.2, 0.3], [4.4, 1.7]]}], "metadata": {"solution": SOLUTION}});
    assert_eq!(read(link(&classic(), &doodle, "")), [P]);
}

#[test]
fn what_is_not_understood_is_named() {
    let green = json!({"lines": [line(&[21, 22, 23, 32], "#30D030")]});
    let arrow = json!({"arrows": [line(&[3, 11, 10], GREY)], "overlays": [ring(3)]});
    for (members, words, cause) in [
        (json!({"lines": [line(&[10, 12], "#000")]}), "", "a line at r2c2"),
        (green.clone(), "Digits on a green line spell a year.", "a line at r3c4"),
        (json!({"lines": [{"wayPoints": [[0.5, 0.5], [1.5, 2.5]]}]}), "", "a line at r1c1"),
        (json!({"arrows": [line(&[3, 4], GREY)]}), "", "an arrow at r1c4"),
        (arrow, "Digits on an arrow average to its circle.", "an arrow at r1c4"),
        (json!({"overlays": [ring(40)]}), "", "a circle at r5c5"),
        (json!({"overlays": [text(middle(40), "★")]}), "", "\"★\" at r5c5"),
        (
            json!({"overlays": [text([-0.5, 0.5], "27")]}),
            "Clues outside the grid are secrets.",
            "\"27\" at r1c1",
        ),
        (
            json!({"overlays": [text(amid(&[6, 7]), "X")]}),
            "An X joins a sum of 10 or 15.",
            "\"X\" at r1c8",
        ),
        (json!({"cages": [cage(&[0, 1], "<10")]}), "", "a cage at r1c1"),
        (green.clone(), "Whispers, in a fog.", "fog"),
    ] {
        refused(link(&classic(), &members, words), Unsupported, cause);
    }
    refused(link(&[0; 81], &green, ""), Unsupported, "several solutions");
    let signs = json!({"overlays": [text(amid(&[0, 1]), "V"), disc(&[3, 4], 0.3, "#FFF", "#000")]});
    refused(link(&classic(), &signs, ""), Unsupported, "(White dot, V");
    refused(
        link(&[0; 81], &json!({"underlays": [tint(8, GREY)]}), ""),
        Unsupported,
        "colours at r1c9",
    );
    refused(
        link(&[0; 81], &json!({"metadata": {"bgimage": "a.png"}}), ""),
        Unsupported,
        "several solutions",
    );
}

#[test]
fn readings_that_are_equally_likely_must_agree() {
    // The four blanks can be filled in two ways, and the mark picks either.
    let mut givens = Vec::from_iter(SOLUTION.bytes().map(|digit| digit - b'0'));
    let same = |[a, b, c, d]: [usize; 4]| {
        givens[a] == givens[d] && givens[b] == givens[c] && (givens[a] + givens[b]) % 2 == 1
    };
    let rectangles =
        (0..81 * 81).map(|it| (it / 81, it % 81)).filter(|(a, d)| a / 9 < d / 9 && a % 9 < d % 9);
    let in_two_boxes = rectangles.filter(|(a, d)| a / 27 == d / 27 || a % 9 / 3 == d % 9 / 3);
    let cells = in_two_boxes
        .map(|(a, d)| [a, a / 9 * 9 + d % 9, d / 9 * 9 + a % 9, d])
        .find(|&it| same(it))
        .unwrap();
    cells.iter().for_each(|&cell| givens[cell] = 0);
    let drawn = json!({"underlays": [disc(&cells[..1], 0.7, "#F00", "#F00")]});
    one(&link(&givens, &drawn, "Red circles are odd."));
    refused(
        link(&givens, &drawn, "Red circles are odd, or all even."),
        Unsupported,
        "different solutions",
    );
}

#[test]
fn a_damaged_or_oversized_link_is_refused() {
    let whole = link(&classic(), &json!({}), "");
    for end in whole.find("scl").unwrap() + 1..whole.trim_end_matches('=').len() - 2 {
        refused(&whole[..end], BadText, "");
    }
    for (members, kind, cause) in [
        (json!({"cells": [[{}, {}]], "regions": []}), Unsupported, "one square"),
        (json!({"regions": [[[0, 0], [0, 1]]]}), Unsupported, "regions of another size"),
        (json!({"regions": [[["a", 0]]]}), BadText, "regions"),
        (json!({"lines": [{"wayPoints": [[1]]}]}), BadText, "wayPoints"),
        (json!({"overlays": [{"text": "1"}]}), BadText, "center"),
        (json!({"cages": [{"cells": [[9, 9]]}]}), Unsupported, "outside the grid"),
        (json!({"overlays": vec![ring(0); 4001]}), TooLarge, "4000 points"),
    ] {
        refused(link(&classic(), &members, ""), kind, cause);
    }
    let blanks = format!("{{\"cells\":[{}]}}", " ".repeat(1 << 20));
    refused(pack(&blanks), TooLarge, "unpacked");
    refused(format!("https://sudokupad.app/fpuz{}", bomb(200_000)), TooLarge, "unpacked");
}

fn any_point() -> impl Strategy<Value = [f64; 2]> {
    let line = || prop_oneof![8 => (-2..21).prop_map(|it| f64::from(it) / 2.0), 2 => -1.0..10.0, 1 => Just(-1e300)];
    [line(), line()]
}

fn any_drawing() -> impl Strategy<Value = (&'static str, Value)> {
    let points = prop_oneof![
        prop::collection::vec(any_point(), 0..4),
        prop::collection::vec(
            prop::sample::select(vec![0, 1, 2, 9, 10, 11, 20]).prop_map(middle),
            0..6
        ),
    ];
    let key = prop::sample::select(vec!["lines", "arrows", "overlays"]);
    let colour = || prop::sample::select(vec![GREY, "#FFF", "#000", "#3D3", "#F6F", "rgb(", ""]);
    let label = prop::sample::select(vec!["", "", "", "X", "0", "12", "<", "◯", "↘", "99999999"]);
    let width = prop::sample::select(vec![0.0, 0.3, 0.8, 1.0, 1.8, 1e300]);
    (key, points, colour(), colour(), label, width, -4..5).prop_map(|(key, points, colour, fill, label, width, turns)| {
        let centre = points.first().copied().unwrap_or_default();
        (key, json!({
            "wayPoints": points, "center": centre, "color": colour, "borderColor": colour, "backgroundColor": fill,
            "text": label, "width": width, "height": f64::min(width, 1.0), "rounded": turns % 3 == 0, "angle": turns * 45,
        }))
    })
}

proptest! {
    #![proptest_config(crate::support::oracle::seeded(300))]

    #[test]
    fn any_drawings_are_refused_or_leave_the_solution_alone(
        drawings in prop::collection::vec(any_drawing(), 1..7),
        has_solution: bool,
    ) {
        let mut members = json!({"lines": [], "arrows": [], "overlays": []});
        members["metadata"]["solution"] = if has_solution { SOLUTION } else { "" }.into();
        drawings.into_iter().for_each(|(key, it)| members[key].as_array_mut().unwrap().push(it));
        match parse_one(link(&classic(), &members, ""), &Options::default()) {
            Ok(record) => {
                let solution = ninefold::Solver::new().solve(&record.puzzle).unwrap();
                prop_assert_eq!(solution.unwrap().to_string(), SOLUTION);
            }
            Err(error) => prop_assert!(error.kind == Unsupported && !has_solution, "{error}"),
        }
    }
}
