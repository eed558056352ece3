//! Other sites' links. The crate `lz-str` does the compressing, as an independent twin.

use crate::support::texts::*;
use ninefold::Size;
use ninefold::format::ErrorKind::{BadRules, BadText, TooLarge, Unsupported};
use proptest::prelude::*;
use serde_json::{Value, json};

const PACKED: &str = "HFuAP93bWtp03679tK49a8PGP192HY736M";
const UNPACKED: &str =
    "7.5.6.......5..937...2...5.....1......36795........496...85..6.5..1927.4...7362..";
const ISS: &str = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";

fn fpuzzles(change: impl FnOnce(&mut Value)) -> String {
    let cell =
        |c: &u8| if *c == b'.' { json!({}) } else { json!({"value": c - b'0', "given": true}) };
    let grid: Vec<Value> =
        P.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect()).collect();
    let mut puzzle = json!({"size": 9, "grid": grid});
    change(&mut puzzle);
    lz_str::compress_to_base64(&puzzle.to_string())
}

pub fn load(change: impl FnOnce(&mut Value)) -> String {
    format!("https://www.f-puzzles.com/?load={}", fpuzzles(change))
}

#[test]
fn each_sites_link_is_read() {
    let zeros = P.replace('.', "0");
    let data = fpuzzles(|_| {});
    let escaped = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let givens = record(P)
        .puzzle
        .givens()
        .filled()
        .map(|(cell, digit)| format!("~{cell}_{digit}"))
        .collect::<String>()
        .to_uppercase();
    let links = [
        format!("sudokuwiki.org/sudoku.htm?bd={P}"),
        format!("https://sudokuexchange.com/play/?d=2&s={zeros}"),
        format!("https://sudoku.coach/de/solver/{zeros}"),
        format!("Try <https://sudoku.coach/en/play/{zeros}>, it is hard"),
        format!("[this one](https://sudoku.coach/en/play/{zeros})"),
        format!("https://sudokui.app/#p={P}"),
        format!("https://f-puzzles.com/?load={data}"),
        format!("https://sudokupad.app/fpuzzles{data}"),
        format!("https://app.crackingthecryptic.com/sudoku/fpuz{escaped}?setting-nogrid=1"),
        format!("https://sudokupad.app/?puzzleid=fpuzzles{escaped}"),
        format!("fpuzzles{data}"),
        format!("{ISS}.{givens}"),
        format!("{ISS}.Shape%7E9x9.{}", givens.replace('~', "%7E")),
    ];
    for link in links {
        assert_eq!(read(&link), [P], "{link}");
    }
    for start in ["https://sudokuexchange.com/play/?s=", "https://sudokupad.app/scf", "scf"] {
        assert_eq!(read(format!("{start}{PACKED}")), [UNPACKED]);
    }
}

#[test]
fn titles_candidates_and_entries_are_carried() {
    for tail in ["*tA%20**%20box*aWax", "*aWax*tA ** box", "tA%20**%20box"] {
        let link = format!("https://sudokupad.app/scf{PACKED}{tail}");
        assert_eq!(one(&link).title.unwrap(), "A * box");
    }
    let second = Size::CLASSIC.cell(1).unwrap();
    assert_eq!(one(&format!("{ISS}.~R1C1_7~R1C2_2_4")).candidate_bits(second), 0b1010);
    let record = one(&load(|puzzle| {
        puzzle["grid"][0][1] = json!({"givenPencilMarks": [1, 3], "region": 0});
        puzzle["grid"][0][2] = json!({"value": 2});
        puzzle["ruleset"] = "Normal sudoku rules apply.".into();
        puzzle["antiknight"] = false.into();
    }));
    assert_eq!(record.puzzle.givens().to_string(), P);
    assert_eq!(record.candidate_bits(second), 0b101);
    assert_eq!(record.entries.unwrap().as_bytes()[2], 2);
}

#[test]
fn sudokupads_flags_and_sudokuwikis_pages_are_rules() {
    let pad = format!("https://sudokupad.app/scf{PACKED}");
    assert_eq!(rules_of(&format!("{pad}x")), json!({"diagonals": true}));
    assert_eq!(rules_of(&format!("{pad}*w*tTitle")), json!({"windoku": true}));
    assert_eq!(
        rules_of(&format!("{pad}w*tTwo words*x")),
        json!({"diagonals": true, "windoku": true})
    );
    let wiki = format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={P}");
    assert_eq!(rules_of(&wiki), json!({"diagonals": true}));
}

#[test]
fn each_constraint_of_fpuzzles_becomes_a_rule() {
    let (pair, line) = (json!(["R1C1", "R1C2"]), json!(["R1C2", "R2C2", "R3C3"]));
    let kind = |kind| json!({"pairs": [{"cells": [0, 1], "kind": kind}]});
    let greater = |pairs: &[[u8; 2]]| {
        let pairs = pairs.iter().map(|cells| json!({"cells": cells, "kind": "greater"}));
        json!({"pairs": Value::from_iter(pairs)})
    };
    let cases = [
        (json!({"diagonal+": true}), json!({"diagonals": "anti"})),
        (json!({"diagonal-": true}), json!({"diagonals": "main"})),
        (json!({"diagonal+": true, "diagonal-": true}), json!({"diagonals": true})),
        (
            json!({"antiknight": true, "antiking": true, "ruleset": "No knight's or king's move."}),
            json!({"antiKnight": true, "antiKing": true}),
        ),
        (json!({"disjointgroups": true}), json!({"disjointGroups": true})),
        (json!({"nonconsecutive": true}), json!({"nonConsecutive": true})),
        (
            json!({"killercage": [{"cells": pair, "value": "9"}, {"cells": line}],
                "ruleset": "Digits in cages sum to the clue. Not all cages are given."}),
            json!({"cages": [{"cells": [0, 1], "sum": 9}, {"cells": [1, 10, 20]}]}),
        ),
        (json!({"extraregion": [{"cells": pair}]}), json!({"cages": [{"cells": [0, 1]}]})),
        (
            json!({"thermometer": [{"lines": [pair, line]}]}),
            json!({"thermos": [{"cells": [0, 1]}, {"cells": [1, 10, 20]}]}),
        ),
        (
            json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [line]}]}),
            json!({"arrows": [{"circle": [0, 1], "cells": [10, 20]}]}),
        ),
        (
            json!({"whispers": [{"lines": [pair]}, {"lines": [pair], "value": "4"}],
                "line": [{"lines": [pair], "isNewConstraint": true}]}),
            json!({"whispers": [{"cells": [0, 1]}, {"cells": [0, 1], "difference": 4}]}),
        ),
        (json!({"renban": [{"lines": [pair]}]}), json!({"renbans": [{"cells": [0, 1]}]})),
        (
            json!({"palindrome": [{"lines": [line]}]}),
            json!({"palindromes": [{"cells": [1, 10, 20]}]}),
        ),
        (
            json!({"clone": [{"cells": pair, "cloneCells": ["R4C4", "R4C5"]}]}),
            json!({"palindromes": [{"cells": [0, 30]}, {"cells": [1, 31]}]}),
        ),
        (json!({"difference": [{"cells": pair}]}), kind("white")),
        (json!({"ratio": [{"cells": pair, "value": "2"}]}), kind("black")),
        (json!({"xv": [{"cells": pair, "value": "X"}]}), kind("x")),
        (json!({"xv": [{"cells": pair, "value": "V"}]}), kind("v")),
        (
            json!({"even": [{"cell": "R1C1"}], "odd": [{"cell": "R9C9"}]}),
            json!({"even": [0], "odd": [80]}),
        ),
        (
            json!({"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}]}),
            greater(&[[0, 9], [1, 2], [1, 10]]),
        ),
        (json!({"minimum": [{"cell": "R1C9"}]}), greater(&[[7, 8], [17, 8]])),
    ];
    for (members, rules) in cases {
        let data =
            fpuzzles(|it| it.as_object_mut().unwrap().extend(members.as_object().unwrap().clone()));
        assert_eq!(rules_of(&format!("https://f-puzzles.com/?load={data}")), rules);
        assert_eq!(rules_of(&format!("https://sudokupad.app/fpuz{data}")), rules);
    }
    refused(load(|it| it["odd"] = json!([{"cell": "R10C1"}])), BadText, "R10C1");
    refused(load(|it| it["renban"] = json!([{"lines": [["R1C1", "R1C1"]]}])), BadRules, "renbans");
}

#[test]
fn fpuzzles_has_sizes_and_regions() {
    let empty = |side: usize| json!({"size": side, "grid": vec![vec![json!({}); side]; side]});
    let mut large = empty(16);
    large["grid"][15][15] = json!({"value": 16, "given": true});
    large["even"] = json!([{"cell": "R10C12"}]);
    assert_eq!(one(&large.to_string()).puzzle.givens().as_bytes()[255], 16);
    assert_eq!(rules_of(&large.to_string()), json!({"even": [155]}));
    assert_eq!(one(&empty(6).to_string()).rules(), None);
    assert_eq!(rules_of(&empty(7).to_string()), json!({"box": false}));

    let mut jigsaw = empty(4);
    jigsaw["grid"][0][2]["region"] = 0.into();
    refused(jigsaw.to_string(), BadRules, "region");
    jigsaw["grid"][1][1]["region"] = 1.into();
    let regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];
    assert_eq!(rules_of(&jigsaw.to_string()), json!({"regions": regions}));
    jigsaw["grid"] = json!(vec![vec![json!({"region": null}); 4]; 4]);
    assert_eq!(rules_of(&jigsaw.to_string()), json!({"box": false}));
    refused(load(|it| it["size"] = 6.into()), BadText, "square");
}

#[test]
fn a_rule_that_cannot_be_said_exactly_is_refused_by_name() {
    let pair = json!(["R1C1", "R1C2"]);
    let cage = |it: &mut Value, words: &str| {
        it["killercage"] = json!([{"cells": ["R1C2"]}]);
        it["ruleset"] = words.into();
    };
    let links = [
        (format!("https://www.sudokuwiki.org/killersudoku.aspx?bd={P}"), "killer"),
        (format!("https://example.org/killer/{P}"), "not known"),
        (load(|it| it["sandwichsum"] = json!([{"cell": "R1C1", "value": "5"}])), "sandwichsum"),
        (load(|it| it["negative"] = json!(["arrow"])), "negative arrow"),
        (load(|it| it["chaos"] = true.into()), "chaos"),
        (load(|it| it["xv"] = json!([{"cells": pair}])), "xv"),
        (load(|it| it["killercage"] = json!([{"cells": pair, "value": ">5"}])), "killercage >5"),
        (load(|it| it["arrow"] = json!([{"cells": ["R5C5"], "lines": [pair]}])), "arrow"),
        (load(|it| it["line"] = json!([{"lines": [pair]}])), "line"),
        (load(|it| it["line"] = json!([{"lines": [pair], "isNewConstraint": true}])), "line"),
        (load(|it| it["grid"][0][0]["region"] = Value::Null), "regions"),
        (load(|it| it["ruleset"] = "Normal rules apply. Knights too.".into()), "Knights"),
        (load(|it| cage(it, "Cells a knight’s move apart differ.")), "knight"),
        (load(|it| cage(it, "Cages show their product.")), "product"),
        (load(|it| cage(it, "All possible cages are given.")), "negative"),
    ];
    for (link, name) in links {
        refused(link, Unsupported, name);
    }
}

#[test]
fn forms_that_are_not_read_say_so() {
    refused("https://sudoku.coach/en/construct/SCv5_32_f2e5qjqh", Unsupported, "version 5");
    refused("https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGc", Unsupported, "SudokuMaker");
    for place in ["sudokupad.app/ctc4ab12xy", "sudoku.coach/en/s/Ab12", "f-puzzles.com/?id=y8b"] {
        refused(format!("https://{place}"), BadText, "stored on its site");
    }
    assert_eq!(read(format!("From https://sudoku.coach/en\n{P}")), [P]);
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let whole = load(|_| {});
    for end in whole.find('=').unwrap() + 1..whole.trim_end_matches('=').len() - 2 {
        refused(&whole[..end], BadText, "");
    }
    refused(format!("https://sudokuexchange.com/play/?s={}", &PACKED[1..]), BadText, "79 cells");
    refused(format!("https://sudoku.coach/en/play/{}", &P[1..]), BadText, "80 cells");
}

/// Each code names the phrase that is being made, so that the output grows with the square.
pub fn bomb(codes: usize) -> String {
    let mut bits = Vec::new();
    let mut push = |number: usize, width: u32| bits.extend((0..width).map(|at| number >> at & 1));
    push(0, 2);
    push(usize::from(b' '), 8);
    (4..codes).for_each(|code| push(code, code.ilog2() + 1));
    push(2, codes.ilog2() + 1);
    bits.resize(bits.len().next_multiple_of(6) + 12, 0);
    let symbols = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let symbol = |six: &[usize]| symbols[six.iter().fold(0, |all, bit| all * 2 + bit)] as char;
    bits.chunks(6).map(symbol).collect()
}

#[test]
fn a_link_that_would_unpack_to_gigabytes_is_too_large() {
    assert_eq!(lz_str::decompress_from_base64(&bomb(103)).unwrap().len(), 100 * 101 / 2);
    refused(format!("https://f-puzzles.com/?load={}", bomb(200_000)), TooLarge, "unpacked");
}

proptest! {
    #![proptest_config(crate::support::oracle::seeded(200))]

    #[test]
    fn any_title_survives_compression(title in "\\PC{1,80}|[ab]{1,300}") {
        let link = load(|puzzle| puzzle["title"] = title.as_str().into());
        prop_assert_eq!(one(&link).title, Some(title));
    }
}

#[test]
fn a_key_that_may_change_a_constraint_is_refused() {
    let with = |key: &str, item: &str| {
        let grid = ["[{},{},{},{}]"; 4].join(",");
        format!(r#"{{"size":4,"grid":[{grid}],"{key}":[{{{item}}}]}}"#)
    };
    let cage = |more| with("killercage", &format!(r#""cells":["R1C1","R2C3"],"value":"4",{more}"#));
    refused(cage(r#""unique":false"#), Unsupported, "killercage with unique");
    refused(with("thermometer", r#""lines":[["R1C1","R1C2"]],"slow":true"#), Unsupported, "slow");
    for more in [r#""unique":true"#, r#""outlineC":"red""#] {
        assert_eq!(rules_of(&cage(more))["cages"][0]["sum"], 4);
    }
}

#[test]
fn a_drawing_is_allowed_only_as_the_copy_of_a_line() {
    let (line, back) = (json!(["R1C2", "R2C2", "R3C3"]), json!(["R3C3", "R2C2", "R1C2"]));
    let with = |rule: &str, key: &str, drawing: Value| {
        load(|it| (it[rule], it[key]) = (json!([{"lines": [line]}]), json!([drawing])))
    };
    for (rule, name) in
        [("renban", "Renban"), ("whispers", "German Whispers"), ("slowthermometer", "Slow Thermo")]
    {
        let plain = rules_of(&load(|it| it[rule] = json!([{"lines": [line]}])));
        for copy in [
            json!({"lines": [line], "fromConstraint": name}),
            json!({"lines": [line], "isNewConstraint": true}),
            json!({"lines": [back], "outlineC": "#C060C0"}),
        ] {
            assert_eq!(rules_of(&with(rule, "line", copy)), plain);
        }
        for other in [
            json!({"lines": [["R1C2", "R2C2"]], "fromConstraint": name}),
            json!({"lines": [line, ["R9C1", "R9C2"]]}),
            json!({"lines": [line], "fromConstraint": "Entropic Line"}),
        ] {
            refused(with(rule, "line", other), Unsupported, "line");
        }
    }
    one(&with("slowthermometer", "circle", json!({"cells": ["R1C2"]})));
    for (rule, circle, cause) in [
        ("slowthermometer", json!({"cells": ["R3C3"]}), "circle"),
        ("slowthermometer", json!({"cells": ["R1C2"], "value": "7"}), "\"7\""),
        ("renban", json!({"cells": ["R1C2"]}), "circle"),
    ] {
        refused(with(rule, "circle", circle), Unsupported, cause);
    }
}

#[test]
fn a_link_is_found_in_any_wrapping() {
    let zeros = P.replace('.', "0");
    let links = [
        format!("https://sudokuexchange.com/play/?d=2&s={zeros}"),
        format!("https://www.sudokuwiki.org/sudoku.htm?bd={P}"),
        format!("https://example.org/play/#v=1&p={zeros}&t=Sunday"),
        format!("https://sudokupad.app/scf{PACKED}x"),
        format!("{ISS}.Cage~7~R1C1~R1C2.~R2C2_5"),
        load(|it| it["antiking"] = true.into()),
    ];
    for link in links {
        let escaped = link.replace('&', "&amp;");
        for text in [
            format!("Try {link}."),
            format!("Stuck on {link}! Any ideas?"),
            format!("Today's (see {link})."),
            format!("Today's ({link}), at last"),
            format!("See [this one]({link})."),
            format!("See [{link}]({link})"),
            format!("See [this one]({link} \"Sunday\")"),
            format!("See **{link}**"),
            format!("See `{link}`, or not"),
            format!("See '{link}' now"),
            format!("See “{link}”."),
            format!("See <{link}>"),
            format!("See \\url{{{link}}}"),
            format!("请看{link}。"),
            format!("See {}", link.replace('_', "\\_")),
            format!("See <a href=\"{escaped}\">this one</a>"),
            format!("See <a href='{escaped}'>this one</a>"),
            format!("See <a href=\"{escaped}\" rel=\"nofollow\">{escaped}</a>"),
        ] {
            assert_eq!(one(&text), one(&link), "{text}");
        }
    }
    // These dots are not the blanks of a link that has zeros.
    refused(format!("https://sudoku.coach/en/play/{}...", &zeros[..78]), BadText, "78 cells");
}

#[test]
fn a_plus_may_come_back_as_a_space() {
    let titled = |number: usize| load(|it| it["title"] = format!("No {}", number * 7919).into());
    let link = (0..).map(titled).find(|link| link.matches('+').count() > 1).unwrap();
    let spaced = link.replace('+', " ");
    for text in [
        format!("Try {spaced} and tell me"),
        format!("[Sunday]({spaced})"),
        spaced.replace('/', "%2F").replace("%2F%2Fwww.f-puzzles.com%2F", "//sudokupad.app/"),
        spaced.replace("https://www.f-puzzles.com/?load=", "fpuzzles"),
        spaced.clone(),
    ] {
        let text = text.replace("sudokupad.app/?load=", "sudokupad.app/fpuz");
        assert_eq!(one(&text), one(&link), "{text}");
    }
}

#[test]
fn a_double_slash_may_come_back_folded() {
    // The bits of these characters are nearly all set, as those of a slash are.
    let title = |length: usize| format!("{}\u{7fff}{P}\u{bfff}{SOLUTION}", &SOLUTION[..length]);
    let all = (0..81).map(|length| fpuzzles(|it| it["title"] = title(length).into()));
    let folded = Vec::from_iter(all.filter(|data| data.contains("//") && !data.contains("///")));
    assert!(folded.len() > 20);
    for data in folded {
        assert_eq!(
            one(&format!("fpuzzles{}", data.replace("//", "/"))),
            one(&format!("fpuzzles{data}"))
        );
    }
}

#[test]
fn an_unknown_sites_link_is_read_unless_it_suggests_a_variant() {
    for tail in [
        format!("/{P}"),
        format!("/sudoku/hard/{P}/"),
        format!("/?puzzle={P}&difficulty=3&utm_source=mail&type=classic"),
        format!("/#/solve/{P}"),
        format!("/?{P}"),
        format!("/{P}.html"),
        format!("/?solution={SOLUTION}&board={P}"),
    ] {
        assert_eq!(read(format!("https://puzzles.example{tail}")), [P], "{tail}");
    }
    let regions = "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3);
    for (link, cause) in [
        (format!("killersudoku.example/{P}"), "killersudoku"),
        (format!("puzzles.example/sudoku-x/{P}"), "\"x\""),
        (format!("puzzles.example/?board={P}&antiKnight=1"), "antiknight"),
        (format!("puzzles.example/?board={P}&mode=2"), "mode=2"),
        (format!("puzzles.example/?board={P}&k"), "\"k\""),
        (format!("puzzles.example/{P}/{regions}"), "not known"),
        (format!("puzzles.example/{}{}", &P[..40], ".".repeat(41)), "not known"),
    ] {
        refused(format!("https://{link}"), Unsupported, cause);
    }
}
