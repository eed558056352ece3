//! The text of Interactive Sudoku Solver, and the Killer notations that it takes.

use crate::support::texts::*;
use ninefold::format::ErrorKind::{BadRules, BadText, TooLarge, Unsupported};
use serde_json::json;

const SITE: &str = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";

#[test]
fn each_constraint_becomes_a_rule() {
    let pair = |kind| json!({"pairs": [{"cells": [0, 1], "kind": kind}]});
    let cases = [
        (".Diagonal~1", json!({"diagonals": "anti"})),
        (".Diagonal~-1.Diagonal~-1", json!({"diagonals": "main"})),
        (".Diagonal~-1.Diagonal~1", json!({"diagonals": true})),
        (".AntiKnight.AntiKing", json!({"antiKnight": true, "antiKing": true})),
        (".AntiConsecutive.Windoku", json!({"nonConsecutive": true, "windoku": true})),
        (".DisjointSets.NoBoxes", json!({"disjointGroups": true, "box": false})),
        (".Shape~5x5", json!({"box": false})),
        (".Cage~3~R1C1~r1c2", json!({"cages": [{"cells": [0, 1], "sum": 3}]})),
        (".Sum~3~R1C1~R2C2", json!({"cages": [{"cells": [0, 10], "sum": 3}]})),
        (".Cage~0~R1C1~R5C5", json!({"cages": [{"cells": [0, 40]}]})),
        (".AllDifferent~R1C1~R5C5", json!({"cages": [{"cells": [0, 40]}]})),
        (".Thermo~RaCg~R1C1.Shape~16x16", json!({"thermos": [{"cells": [159, 0]}]})),
        (".Renban~R1C1~R1C2", json!({"renbans": [{"cells": [0, 1]}]})),
        (".Palindrome~R1C1~R5C5", json!({"palindromes": [{"cells": [0, 40]}]})),
        (
            ".SameValues~3~R1C1~R5C5~R9C9",
            json!({"palindromes": [{"cells": [0, 40]}, {"cells": [40, 80]}]}),
        ),
        (".Arrow~R1C2~R1C1~R2C1", json!({"arrows": [{"circle": [1], "cells": [0, 9]}]})),
        (".PillArrow~2~R1C2~R1C1~R2C1", json!({"arrows": [{"circle": [0, 1], "cells": [9]}]})),
        (".Whisper~R1C1~R1C2", json!({"whispers": [{"cells": [0, 1]}]})),
        (".Whisper~4~R1C1~R1C2", json!({"whispers": [{"cells": [0, 1], "difference": 4}]})),
        (".Shape~6x6.Whisper~R1C1~R1C2", json!({"whispers": [{"cells": [0, 1], "difference": 5}]})),
        (".WhiteDot~R1C1~R5C5~R1C2", pair("white")),
        (".BlackDot~R1C1~R1C2", pair("black")),
        (".X~R1C1~R1C2", pair("x")),
        (".V~R1C1~R1C2", pair("v")),
        (
            ".GreaterThan~R1C1~R1C2~R2C1~R1C9",
            json!({"pairs": [
            {"cells": [0, 1], "kind": "greater"}, {"cells": [0, 9], "kind": "greater"}]}),
        ),
        (
            ".Shape~4x4.NoBoxes.Jigsaw~bbbabaaaccddccdd",
            json!({"regions": [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}),
        ),
        (".Shape~4x4.Jigsaw~0000011001100000", json!({"cages": [{"cells": [5, 6, 9, 10]}]})),
    ];
    for (text, rules) in cases {
        assert_eq!(rules_of(text), rules, "{text}");
        assert_eq!(rules_of(&format!("{SITE}{}", text.replace('~', "%7E"))), rules, "{text}");
    }
}

#[test]
fn each_of_the_rarer_constraints_becomes_a_rule() {
    let on = |key: &str, more: serde_json::Value| {
        let mut item = more;
        item["cells"] = json!([0, 1, 40]);
        json!({ key: [item] })
    };
    let lines = [
        ("RegionSumLine", "regionSums", json!({})),
        ("Zipper", "zippers", json!({})),
        ("DoubleArrow", "doubleArrows", json!({})),
        ("Between", "betweens", json!({})),
        ("Lockout~5", "lockouts", json!({"difference": 5})),
        ("Entropic", "entropics", json!({})),
        ("Modular~4", "modulars", json!({"modulus": 4})),
        ("Modular~2", "parities", json!({})),
        ("SumLine~12", "sumLines", json!({"sum": 12})),
        ("Lunchbox~0", "lunchboxes", json!({"sum": 0})),
        ("RellikCage~7", "relliks", json!({"sum": 7})),
        ("ValueIndexing", "valueIndexers", json!({})),
        ("CountDistinct", "distinctCounts", json!({})),
        ("CountingCircles", "countingCircles", json!({})),
        ("EqualityCage", "equalityCages", json!({})),
        ("Sum~9", "sums", json!({"sum": 9})),
        ("Sum~-1_=_1_2_-3", "sums", json!({"sum": -1, "weights": [1, 2, -3]})),
        ("ContainAtLeast~1_1", "contains", json!({"digits": [1, 1]})),
        ("ContainExact~2", "contains", json!({"digits": [2], "exact": true})),
        ("LookAndSay~1203", "lookAndSays", json!({"counts": [[1, 2], [0, 3]]})),
        ("Pair~E~_odd%20one", "tables", json!({"pairs": [[1, 3]], "name": "odd one"})),
        ("PairX~E~", "tables", json!({"pairs": [[1, 3]], "everyPair": true})),
        ("Regex~MS4q", "regexes", json!({"pattern": "1.*"})),
    ];
    for (start, key, more) in lines {
        assert_eq!(rules_of(&format!(".{start}~R1C1~R1C2~R5C5")), on(key, more), "{start}");
    }
    let clue = |side, index, value| json!({"side": side, "index": index, "value": value});
    let slanted = |side, index, direction| json!({"littleKillers": [{"side": side, "index": index, "direction": direction, "value": 9}]});
    let pairs_of = |cells: [[usize; 2]; 2]| cells.map(|it| json!({"cells": it, "kind": "x"}));
    let others = [
        (".Sandwich~0~C3", json!({"sandwiches": [clue("top", 2, 0)]})),
        (".XSum~R2~8~9", json!({"xSums": [clue("left", 1, 8), clue("right", 1, 9)]})),
        (".Skyscraper~C1~~3", json!({"skyscrapers": [clue("bottom", 0, 3)]})),
        (".HiddenSkyscraper~R9~2", json!({"hiddenSkyscrapers": [clue("left", 8, 2)]})),
        (".NumberedRoom~C2~4~", json!({"numberedRooms": [clue("top", 1, 4)]})),
        (".LittleKiller~9~R2C1", slanted("left", 1, "down-right")),
        (".LittleKiller~9~R1C3", slanted("top", 2, "down-left")),
        (".LittleKiller~9~R4C9", slanted("right", 3, "up-left")),
        (".LittleKiller~9~R9C7", slanted("bottom", 6, "up-right")),
        (".Quad~R1C1~1~4", json!({"quadruples": [{"cells": [0, 1, 9, 10], "digits": [1, 4]}]})),
        (".Indexing~C~R1C1.Indexing~R~R1C2", json!({"columnIndexers": [0], "rowIndexers": [1]})),
        (".SumLine~10~R1C1~R1C2~R2C2~LOOP", json!({"sumLines": [{"cells": [0, 1, 10, 0]}]})),
        (".EqualSum~R1C1~-~R1C2~R1C3", json!({"equalSums": [{"groups": [[0], [1, 2]]}]})),
        (
            ".SameValues~2~R1C1~R1C2~R5C5~R5C6",
            json!({"sameValues": [{"groups": [[0, 1], [40, 41]]}]}),
        ),
        (".StrictKropki.StrictXV", json!({"negativeKropki": true, "negativeXV": true})),
        (".AntiTaxicab.DutchFlatmates", json!({"antiTaxicab": true, "dutchFlatmates": true})),
        (".GlobalEntropy.GlobalMod", json!({"globalEntropy": true, "globalModulus": true})),
        (
            ".Cage~9~R1C1~R1C2~R1C1",
            json!({"cages": [{"cells": [0, 1]}], "sums": [{"cells": [0, 1], "sum": 9, "weights": [2, 1]}]}),
        ),
        (".Replicate~F~R1C1.X~R1C1~R2C1.End", json!({"pairs": pairs_of([[0, 9], [2, 11]])})),
        (
            ".Or.~R1C1_5.And.X~R1C1~R1C2.X~R2C1~R2C2.End.End",
            json!({"alternatives": [{"options": [
                {"allowed": [{"cells": [0], "digits": [5]}]},
                {"pairs": pairs_of([[0, 1], [9, 10]])},
            ]}]}),
        ),
    ];
    for (text, rules) in others {
        assert_eq!(rules_of(text), rules, "{text}");
    }
}

#[test]
fn an_automaton_is_unpacked_in_both_of_its_formats() {
    // Two states of one bit and two symbols. The first starts, and a 2 leads to the second.
    let head = "0000 0001 1 1 0";
    for bits in [format!("00 {head} 0001 1 1 1 0"), format!("01 {head} 10 1 00")] {
        let bits = format!("{:0<24}", bits.replace(' ', ""));
        let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
        let symbol = |at| alphabet[usize::from_str_radix(&bits[at..at + 6], 2).unwrap()] as char;
        let packed = String::from_iter([0, 6, 12, 18].map(symbol));
        let expected = json!({"cells": [4], "start": [0], "accept": [1], "moves": [[0, 2, 1]]});
        assert_eq!(rules_of(&format!(".NFA~{packed}~R1C5")), json!({"automata": [expected]}));
    }
}

#[test]
fn blocks_and_programs_have_their_limits() {
    refused(".Or.X~R1C1~R1C2", BadText, "Or");
    refused(".X~R1C1~R1C2.End", BadText, "End");
    refused(".Replicate~AC~R1C1.X~R1C3~R1C4.End", BadText, "R1C3");
    refused(format!("{}.~R1C1_1{}", ".And".repeat(17), ".End".repeat(17)), TooLarge, "16");
    refused(format!("{}.~R1C1_1{}", ".Or".repeat(5), ".End".repeat(5)), TooLarge, "4");
    let in_place = format!(".Replicate~B{}", "A".repeat(100_000));
    refused(format!("{in_place}.~R1C1_1.End"), TooLarge, "rules");
}

#[test]
fn what_no_rule_says_exactly_is_refused_by_name() {
    let cases = [
        (".~R1C1_1.FullRank~R1~5", "FullRank"),
        (".ChaosConstruction", "ChaosConstruction"),
        (".Doppelganger", "Doppelganger"),
        (".Var~A~label~8", "Var"),
        (".Sum~0_=_1~R1C1~R1C2", "Sum"),
        (".SameValues~2~R1C1~R1C2~R5C5", "SameValues"),
        (".Shape~6x6.Entropic~R1C1~R1C2~R1C3", "Entropic"),
        (".NFA~w~R1C1", "NFA"),
        (".Shape~16x16.PillArrow~2~R1C1~R1C2~R1C3", "PillArrow"),
        (".Shape~6x8", "6x8"),
        (".Shape~6x6~9", "6x6~9"),
        (".Shape~9x9~0-8", "0-8"),
    ];
    for (text, name) in cases {
        refused(text, Unsupported, name);
    }
}

#[test]
fn damaged_constraints_are_refused() {
    refused(".Shape~6x6.~R1C1_7", BadText, "R1C1_7");
    refused(".Shape~6x6.Thermo~R1C1~R1C7", BadText, "R1C7");
    refused(".~R1C1_1~R1C2", BadText, "R1C2");
    refused(".Shape~6x6.Shape~4x4", BadText, "Shape~4x4");
    refused(".~R1C1_1\n.~R1C1_2", BadText, "empty line");
    refused(".NoBoxes.Jigsaw~000", BadText, "Jigsaw");
    refused(".Cage~0~R1C1~R1C1", BadRules, "cages");
    refused(format!(".X{}", "~R1C1~R1C2".repeat(300)), TooLarge, "rules");
    refused(".Cage~3~R1C1~R1C2\n".repeat(70_000), TooLarge, "rules");
}

#[test]
fn constraints_go_on_up_to_an_empty_line() {
    let text = ".Shape~4x4\r\n# the givens\n.~R1C1_1\n  ~R4C4_2\n\n.Shape~4x4.~R1C2_3\n";
    assert_eq!(read(format!("{text}{P}")), ["1..............2", ".3..............", P]);
    assert_eq!(read(format!("{P}\n.Nonsense\n.~R1C1_1")), [P, "line 2"]);
}

#[test]
fn both_killer_notations_are_read() {
    let cages = (0..9).map(|row| json!({"cells": Vec::from_iter(row * 9..row * 9 + 9), "sum": 45}));
    let rows = json!({"cages": Vec::from_iter(cages)});
    let pointing = ">>j<<<<<<".repeat(9);
    assert_eq!(rules_of(&pointing), rows);
    let numbers: String = (0..81).map(|cell| format!("{}:", 45 * 256 + cell / 9)).collect();
    assert_eq!(rules_of(&format!("3x3::k:{numbers}")), rows);
    assert_eq!(rules_of(&format!("3x3:d:k:{numbers}"))["diagonals"], true);
    let star = format!(".v,000000>j<000000'^`000000{}", &pointing[27..]);
    assert_eq!(rules_of(&star)["cages"][0]["cells"], json!([0, 1, 2, 9, 10, 11, 18, 19, 20]));

    refused(&pointing[1..], BadText, "80 cells");
    refused(pointing.replacen('>', "^", 1), BadText, "r1c1");
    refused(pointing.replacen('j', "<", 1), BadText, "r1c1");
    refused(format!("3x3::k:{}", &numbers[6..]), BadText, "81 numbers");
}

#[test]
fn a_link_with_raw_white_space_is_one_puzzle() {
    let whole = one(".Shape~4x4.Diagonal~1.AntiKing.~R1C1_1~R2C3_2");
    for gap in [" ", "\t", "\n", "\r\n  ", "\n# a note\n"] {
        let text = [".Shape~4x4", ".Diagonal~1", ".AntiKing", ".~R1C1_1", "~R2C3_2"].join(gap);
        assert_eq!(one(&format!("{SITE}{text}")), whole, "{text}");
        assert_eq!(one(&format!("{SITE}{gap}{text}")), whole, "{text}");
        refused(format!("{SITE}.AntiKing{gap}.FullRank~R1~10"), Unsupported, "FullRank");
    }
    assert_eq!(rules_of(&format!("See {SITE}.AntiKing for more")), json!({"antiKing": true}));
    let link = format!("{SITE}.Shape~4x4.~R1C1_1\n");
    assert_eq!(read(format!("{link}{link}{P}")), ["1...............", "1...............", P]);
    for start in ["", SITE] {
        refused(format!("{start}{P} .Diagonal~1"), BadText, "constraints beside cells");
    }
    refused(SITE, BadText, "without constraints");
}

#[test]
fn any_constraint_may_come_first() {
    assert_eq!(rules_of(".NoBoxes.AntiKnight"), json!({"box": false, "antiKnight": true}));
    refused(".Or.AntiKing.AntiKnight.End", Unsupported, "AntiKing");
    refused(".Or\n.AntiKing\n.AntiKnight\n.End", Unsupported, "AntiKing");
}

#[test]
fn all_even_or_all_odd_candidates_are_a_rule() {
    let text = ".~R1C1_2_4_6_8~R1C2_1_3_5_7_9~R1C3_8_6_4_2";
    assert_eq!(rules_of(text), json!({"even": [0, 2], "odd": [1]}));
    assert!(!one(text).has_candidates());
    assert_eq!(rules_of(".Shape~6x6.~R1C2_1_3_5"), json!({"odd": [1]}));
    for text in [".~R1C1_2_4_6", ".~R1C1_2_4_6_8~R1C1_1_2_4"] {
        assert!(one(text).has_candidates() && one(text).rules().is_none());
    }
}
