//! Solo's game ids, HoDoKu's library lines and OpenSudoku's games. Solo itself made the ids.

use crate::support::oracle::corpus;
use crate::support::texts::*;
use ninefold::format::ErrorKind::{BadText, Unsupported};
use ninefold::format::{Options, parse};
use ninefold::{Size, Solver};
use serde_json::json;

const SOLO: &str = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#";
const KILLER_JIGSAW: &str = "6jk:zj,caaa_b_a___a_acaca_aa_b_bc__d,\
    a_c__c_b_aa___aaa_________a_a_a_aa_aaa_,11a5_7b9b7_14a10e10a9_3a9_3b12_12a5e";

#[test]
fn each_kind_of_solo_game_has_its_rules_and_one_solution() {
    for (id, keys) in [
        ("2x2:b3_4h2_4b", ""),
        ("2x3:c5_6f1b6_4_5b5_2_1b5f4_1c", ""),
        ("3x2:2b5f5_1b6_1d3_2b3_2f1b2", "box"),
        ("2x3x:a1f5b4c6_1b5_1c1b3f4a", "diagonals"),
        ("4j:2f4_3f2,dbda_a_a_a_", "regions"),
        ("2x2k:p,aa_aaaaaa______a,6a5a6a5b5a9_4c", "cages"),
        (KILLER_JIGSAW, "cages regions"),
    ] {
        let record = one(id);
        let rules = rules_of(id);
        let found = rules.as_object().unwrap().keys().map(String::as_str);
        assert_eq!(Vec::from_iter(found).join(" "), keys);
        assert_eq!(Solver::new().count(&record.puzzle, 2), Ok(1), "{id}");
        for text in [format!("Game ID: {id}"), format!("See {SOLO}{id}, or not")] {
            assert_eq!(one(&text), record, "{text}");
        }
    }
    assert_eq!(rules_of("3x2:2b5f5_1b6_1d3_2b3_2f1b2"), json!({"box": [3, 2]}));
    assert_eq!(one("4x4:16_1_10zzzzzzzzzs").puzzle.givens().as_bytes()[..4], [16, 1, 10, 0]);
}

#[test]
fn a_seed_or_a_damaged_id_is_refused() {
    refused("3x3db#529619113385357", Unsupported, "random seed");
    refused(format!("{SOLO}3x3db%23529619113385357"), Unsupported, "random seed");
    refused("2x3:c5_6f1b6_4_5b5_2_1b5f4_1", BadText, "cells in Solo");
    refused("2x3:c5_6f1b6_4_5b5_2_1b5f4_7c", BadText, "cells in Solo");
    refused("2x3:c5_6f1b6_4_5b5_2_1b5f4_1c,ab", BadText, "goes on");
    for end in 20..KILLER_JIGSAW.len() {
        refused(&KILLER_JIGSAW[..end], BadText, "Solo");
    }
    for label in ["3x3:", "3:", "3x3#123456 ", "4x4#12 "] {
        assert_eq!(read(format!("{label}{P}")), [P]);
    }
}

#[test]
fn hodoku_has_placed_digits_and_deleted_candidates() {
    let cells = format!("8+1{}", &P[2..]);
    let record = one(&format!(":0100-1:5:{cells}:413 913:514::"));
    assert_eq!(record.puzzle.givens().to_string(), P);
    assert_eq!(record.candidate_bits(Size::CLASSIC.cell(2).unwrap()), 0b0_1111_0111);
    assert_eq!(record.entries.as_ref().unwrap().as_bytes()[..3], [0, 1, 0]);
    for text in [format!(":0000:x:{cells}:::"), cells.clone()] {
        assert_eq!(
            (one(&text).puzzle, one(&text).entries),
            (one(P).puzzle, record.entries.clone())
        );
    }
    refused(format!(":0000:x:{}:::", &cells[1..]), BadText, "80 cells");
    refused(format!(":0000:x:{cells}:41::"), BadText, "\"41\"");
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn each_line_of_hodokus_library_is_read() {
    let library = corpus("techniques/reglib-1.3.txt");
    let entries = parse(&library, &Options::default());
    assert_eq!(entries.len(), library.lines().filter(|line| line.starts_with(':')).count());
    assert!(entries.iter().all(|entry| entry.record.is_ok()));
}

/// `P` with a player's 1 in its second cell, where `notes` are the fields within each cell.
fn game(version: u8, notes: &str) -> String {
    let cell = |(index, c): (usize, char)| match (index, c) {
        (1, _) => format!("1|{notes}|1|"),
        (_, '.') => format!("0|{notes}|1|"),
        _ => format!("{c}|{notes}|0|"),
    };
    format!("version: {version}&#10;{}", P.chars().enumerate().map(cell).collect::<String>())
}

fn export(data: &str) -> String {
    format!(
        r#"<opensudoku version="2"><folder name="Bus"><game data="{data}"/></folder></opensudoku>"#
    )
}

#[test]
fn each_version_of_opensudokus_games_gives_givens_and_entries() {
    let games = [(1, "-"), (1, "2,5,"), (2, "18|"), (3, "511"), (4, "3|12"), (5, "3|12|2")];
    for (version, notes) in games {
        let text = export(&game(version, notes));
        for text in [text.replace("&#10;", "\n"), text.replace("opensudoku", "opensudoku2"), text] {
            let record = one(&text);
            assert_eq!(record.puzzle, one(P).puzzle);
            assert_eq!(record.entries.unwrap().to_string(), format!(".1{}", ".".repeat(79)));
        }
    }
    refused(export(&game(6, "0")), Unsupported, "\"6\"");
    refused(export(&game(4, "0")), BadText, "expected 324");
    refused(export(&game(3, "0").replacen("8|0|0", "8|0|2", 1)), BadText, "r1c1");
}
