//! Reading the layouts that people and programs save, and refusing the damaged ones.

use crate::support::texts::*;
use ninefold::Grid;
use ninefold::Size;
use ninefold::format::ErrorKind::{BadRules, BadText, TooLarge, Unsupported};
use ninefold::format::{
    Alphabet, Format, MAX_LINE_BYTES, Options, Style, WouldDrop, parse, parse_one,
};
use serde_json::json;

fn without_line(text: &str, index: usize) -> String {
    text.lines()
        .enumerate()
        .filter(|&(at, _)| at != index)
        .map(|it| it.1.to_owned() + "\n")
        .collect()
}

#[test]
fn every_layout_is_read_however_it_is_saved() {
    for puzzle in [P, SPARSE] {
        for text in layouts(puzzle) {
            let saved = [
                text.clone().into_bytes(),
                text.replace('\n', "\r\n").into_bytes(),
                text.replace('\n', "\r").into_bytes(),
                text.replace('\n', "  \n").into_bytes(),
                format!("\u{feff}{text}").into_bytes(),
                format!("\n\n{text}\n\n\n").into_bytes(),
                format!("Week 12, puzzle 3\n\n{text}").into_bytes(),
                [b"Probl\xe8me 7\n", text.as_bytes()].concat(),
                utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
                utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
                utf16(&format!("# no mark\n{text}"), u16::to_le_bytes),
            ];
            for (way, bytes) in saved.iter().enumerate() {
                let entries = parse(bytes, &Options::default());
                assert_eq!(read(bytes), [puzzle], "saved in way {way}:\n{text}\n{entries:?}");
            }
        }
    }
}

#[test]
fn grids_follow_one_another_with_or_without_gaps() {
    for style in Style::ALL {
        for gap in ["", "\n", "\n\n", "# next\n", "Number 2\n"] {
            let text = [P, SPARSE, SOLUTION, P].map(|it| gap.to_owned() + &write(it, style));
            assert_eq!(read(text.concat()), [P, SPARSE, SOLUTION, P], "{style:?} {gap:?}");
        }
    }
}

#[test]
fn a_run_of_grids_may_be_of_any_length() {
    let rising = format!("123456789{}", &SPARSE[9..]);
    for (first, style) in [(P, Style::Judge), (&rising, Style::Judge), (SPARSE, Style::Csv)] {
        let text = write(first, style) + &(write(P, style) + &write(SPARSE, style)).repeat(2500);
        let found = read(text);
        assert_eq!((found.len(), found[0].as_str()), (5001, first));
        assert!(found[1..].chunks(2).all(|pair| pair == [P, SPARSE]));
    }
}

#[test]
fn a_text_without_puzzles_is_empty_or_an_error() {
    for text in ["", " \n\r\n", "\u{feff}", "# a comment", "[]", "<opensudoku/>"] {
        assert_eq!(read(text), [""; 0], "{text}");
    }
    assert_eq!(refused("\nhello, world", BadText, "hello").line, 2);
    refused("42", BadText, "");
    refused("quizzes,solutions", BadText, "quizzes");
}

#[test]
fn titles_are_kept() {
    let titled = [
        (format!("{P}\tGolden Nugget"), Some("Golden Nugget")),
        (format!("{P} #Easy"), Some("Easy")),
        (format!("Nº 5\n{P}"), Some("Nº 5")),
        (format!("name,puzzle\n\"One, \"\"two\"\"\",{P}"), Some("One, \"two\"")),
        (format!("Grid 01\n{}", write(P, Style::Sdk)), Some("Grid 01")),
        (format!("#Asomeone\n#DA hard one\n#Lhard\n{}", write(P, Style::Sdk)), Some("A hard one")),
        (format!("{{\"grid\":\"{P}\",\"title\":\"\\ud83e\\udde9\\n\"}}"), Some("🧩\n")),
        (format!("0a1b2c3d4e5f {P} 7.2"), None),
        (format!("# About this list\n{P}"), None),
    ];
    for (text, title) in titled {
        assert_eq!(one(&text).title.as_deref(), title, "{text}");
    }
}

#[test]
fn pencil_marks_carry_candidates_and_entries() {
    let first_row = "18 u1 (2) 7 5 3 6 4 ()\n";
    let record = one(&(first_row.to_owned() + &plain_rows(&SOLUTION[9..], "", " ")));
    assert_eq!(record.puzzle.givens().to_string(), format!("...75364.{}", &SOLUTION[9..]));
    let bits: Vec<u32> =
        Size::CLASSIC.cells().take(9).map(|cell| record.candidate_bits(cell)).collect();
    assert_eq!(bits, [0b1000_0001, 511, 0b10, 0, 0, 0, 0, 0, 0]);
    assert_eq!(record.entries.unwrap().as_bytes()[..3], [0, 1, 0]);

    let long = format!("1......8.....5....{}", "123456789".repeat(79));
    let record = one(&long);
    assert_eq!(record.puzzle.givens().to_string(), format!(".5{}", ".".repeat(79)));
    assert_eq!(record.candidate_bits(Size::CLASSIC.cell(0).unwrap()), 0b1000_0001);
    assert_eq!(long.parse::<Grid>().unwrap_err().kind, Unsupported);
    refused(P.repeat(9), BadText, "in its place");
}

#[test]
fn a_bad_line_among_puzzles_is_one_error_on_its_line() {
    let bad_lines = [
        &P[1..],
        &P[..30],
        &P[..5],
        &P[..9],
        "12345",
        "garbage",
        "not a puzzle",
        "\0\0",
        "<b>",
        "{",
        "[1",
        &format!("{P}1"),
        &P.replace('3', "a"),
        &P.replace('.', "#"),
        &format!("[{}", &SOLUTION[1..]),
        &format!("{} {}", &P[..40], &P[41..]),
        &"z".repeat(81),
        &"1".repeat(MAX_LINE_BYTES + 1),
    ];
    for bad in bad_lines {
        let shown = &bad[..bad.len().min(99)];
        assert_eq!(read(format!("{P}\n{P}\n{bad}\n{P}\n")), [P, P, "line 3", P], "{shown}");
        assert_eq!(read(format!("{P}\n{bad}\n{bad}\n{P}")), [P, "line 2", "line 3", P], "{shown}");
    }
}

#[test]
fn a_solution_is_never_taken_for_its_puzzle() {
    for bad in [&P[1..], &P[..20], "", "8.00000E+80", "lost", &P.replace('3', "a")] {
        let row = format!("{bad},{SOLUTION}");
        assert_eq!(read(format!("quizzes,solutions\n{row}")), ["line 2"], "{bad}");
        assert_eq!(read(format!("{P},{SOLUTION}\n{row}")), [P, "line 2"], "{bad}");
    }
    refused(format!("8.00000E+80,{SOLUTION}"), BadText, "spreadsheet");
    assert_eq!(read(format!("{P},{SPARSE}")), [P, SPARSE]);
    assert_eq!(read(format!("{P}\n{SOLUTION}")), [P, SOLUTION]);
}

#[test]
fn a_slip_in_a_grid_is_named_with_its_line() {
    let judge = write(P, Style::Judge);
    for (slip, cause) in
        [("10", "10"), ("12", "12"), ("o", "\"o\""), ("-1", "-1"), ("3 3", "10 cells")]
    {
        let error = refused(judge.replacen('3', slip, 1), BadText, cause);
        assert_eq!(error.line, 2, "{slip}");
    }
    refused(write(P, Style::Csv).replacen("7", "7E+00", 1), BadText, "\"7E+00\" as a cell");
    for word in ["NaN", "#DIV/0!", "about 8"] {
        let fields = write(P, Style::Csv).replacen('8', word, 1).replace('\n', ",");
        assert_eq!(read(format!("{fields}\n{P}")), ["line 1", P]);
    }
    refused(judge.replacen("8 0", "80", 1), BadText, "80");
    refused(write(P, Style::Csv).replacen(",3", ",,3", 1), BadText, "fields");
    refused(rows(P, ".", " ", |n, row| format!("{row} is row {n}")), BadText, "");
    let labelled = rows(P, ".", " ", |n, row| format!("{n} {row}"));
    assert_eq!(refused(labelled.replacen("3 6", "3", 1), BadText, "label").line, 2);
}

#[test]
fn a_grid_never_borrows_a_row() {
    let judge = write(P, Style::Judge);
    let short = without_line(&judge, 4);
    for gap in ["\n", "Next\n", "# next\n"] {
        assert_eq!(read(format!("{short}{gap}{judge}")), ["line 1", P]);
    }
    refused(format!("{short}{judge}"), BadText, "17 rows");
    refused(format!("{judge}0 0 0 0 0 0 0 0 1"), BadText, "10 rows");
    let banded = rows(P, "0", " ", |n, row| row + if n % 3 == 0 { "\n" } else { "" });
    for index in [0, 5, 10] {
        assert_eq!(read(without_line(&banded, index) + &banded), ["line 1", P]);
    }
    assert_eq!(read(judge.replacen("0 5 0 0 0 7 0 0 0", "oops", 1) + "\n" + &judge), ["line 4", P]);
}

#[test]
fn a_spreadsheets_empty_rows_and_columns_are_dropped_or_named() {
    let (csv, empty) = (write(P, Style::Csv), ",,,,,,,,\n");
    assert_eq!(read(format!("Title{empty}{empty}{csv}{empty}{csv}{empty}{empty}")), [P, P]);
    assert_eq!(read(rows(P, "", ",", |_, row| format!(",{row}"))), [P]);
    refused(write(SPARSE, Style::Csv) + empty, BadText, "cannot tell");
    refused(rows(SPARSE, "", ",", |_, row| format!(",{row}")), BadText, "cannot tell");
}

#[test]
fn rules_in_json_are_read_and_written() {
    let rules = r#"{"diagonals":"anti","cages":[{"cells":[1,2],"sum":3}]}"#;
    let record = one(&format!(r#"{{"rules":{rules},"variant":"killer","grid":"{P}"}}"#));
    assert_eq!(record.rules().unwrap().to_string(), rules);
    for style in Style::ALL {
        match style.write(&record) {
            Ok(text) => assert_eq!((style, one(&text)), (Style::Json, record.clone())),
            Err(loss) => assert_eq!(loss, WouldDrop::Rules(style)),
        }
    }
    assert_eq!(Style::Json.write(&record).unwrap().parse::<Grid>().unwrap_err().kind, Unsupported);
}

#[test]
fn rules_that_are_malformed_or_misplaced_are_refused_by_name() {
    let with = |rules| format!("{{\"grid\":\"{P}\",\n\"rules\":{rules}}}");
    assert_eq!(refused(with(r#"{"sandwich":true}"#), BadRules, "sandwich").line, 2);
    refused(with(r#"{"cages":[{"cells":[0,81]}]}"#), BadRules, "cages[0].cells[1]");
    refused(with(r#""Knights too""#), Unsupported, "Knights");
    refused(with(r#"["diagonals"]"#), Unsupported, "rules");
    refused(format!(r#"{{"grid":"{P}","cages":[{{"sum":3}}]}}"#), Unsupported, "cages");
    refused(format!(r#"{{"variant":"killer","puzzles":["{P}"]}}"#), Unsupported, "killer");
    refused(format!(r#"{{"rules":{{"windoku":true}},"puzzles":["{P}"]}}"#), Unsupported, "windoku");
}

#[test]
fn a_rules_key_that_is_an_everyday_word_counts_only_if_it_lists_cells() {
    for key in ["allowed", "tables", "contains", "alternatives", "differences", "ratios"] {
        assert_eq!(read(json!({"grid": SPARSE, key: [1, 2]}).to_string()), [SPARSE], "{key}");
        refused(json!({"grid": SPARSE, key: [{"cells": [0, 1]}]}).to_string(), Unsupported, key);
    }
    assert_eq!(read(json!({"grid": P, "grids": 3}).to_string()), [P]);
    refused(json!({"grid": P, "grids": [[0, 0]]}).to_string(), Unsupported, "grids");
}

#[test]
fn a_map_after_a_puzzle_gives_its_regions() {
    let regions = Vec::from_iter((0..81).map(|cell| cell / 9));
    for first in [b'0', b'1', b'A'] {
        let map: String = regions.iter().map(|region| char::from(first + region)).collect();
        let record = one(&format!("{P}\t{map}\t{SOLUTION}"));
        assert_eq!(record.rules().unwrap().to_string(), json!({"regions": regions}).to_string());
        refused(format!("{P} {}{}", &map[80..], &map[1..]), BadRules, "region");
    }
}

#[test]
fn damaged_documents_keep_the_puzzles_that_are_whole() {
    assert_eq!(read(format!("[\n\"{P}\",\n\"oops\",\n5,\n\"{P}\"]")), [P, "line 3", "line 4", P]);
    assert_eq!(read(format!("[\n\"{P}\",\n\"{}", &P[..50])), [P, "line 3"]);
    let object = format!("{{\"puzzle\":\"{P}\"}}\n");
    for bad in ["{\"puzzle\":\"..3\n", "{\"id\":3\n", "{\"id\":3}\n"] {
        assert_eq!(read(format!("{object}{bad}{object}")), [P, "line 2", P], "{bad}");
    }
    let game = format!("<game data='{P}'/>\n");
    assert_eq!(read(format!("<opensudoku>\n<game data='1.'/>\n{game}")), ["line 2", P, "line 4"]);
    refused("<?xml version='1.0'?><Book/>", Unsupported, "Book");
    refused(write(P, Style::Json).replace("\"3\"", "261"), BadText, "261");
    refused("[".repeat(100_000), TooLarge, "nesting");
    refused(format!("[{}]", "0,".repeat(1 << 20)), TooLarge, "JSON value");
}

#[test]
fn a_list_in_json_may_be_longer_than_a_line_may() {
    let list =
        format!("{{\"puzzles\":[{}]}}", write(P, Style::Json).replace('\n', ",").repeat(4000));
    assert!(list.len() > MAX_LINE_BYTES);
    assert_eq!(read(list), [P; 4000]);
}

#[test]
fn a_file_that_is_no_text_is_named() {
    refused(b"PK\x03\x04rest", BadText, "workbook");
    refused(b"\xff\xfe\0\x001\0\0\0", BadText, "UTF-32");
    assert!(!refused("\x1b[2Jhello", BadText, "hello").cause.contains('\x1b'));
}

#[test]
fn an_alphabet_names_the_digits() {
    for symbols in ["ABCDEFGHI", "012345678", "一二三四五六七八九"] {
        let mut options = Options::default();
        options.alphabet = Some(Alphabet::new(symbols).unwrap());
        let symbol =
            |c: char| c.to_digit(10).map_or(c, |d| symbols.chars().nth(d as usize - 1).unwrap());
        for style in [Style::Line, Style::Grid, Style::Json, Style::Csv] {
            let text: String = write(P, style).chars().map(symbol).collect();
            assert_eq!(parse_one(text, &options), Ok(record(P)), "{symbols} {style:?}");
        }
        assert!(parse_one(P, &options).is_err());
    }
    assert_eq!(Alphabet::new("AACDEFGHI").unwrap_err().kind, BadText);
}

#[test]
fn a_named_format_admits_only_itself() {
    let mut options = Options::default();
    for style in Style::ALL {
        options.format = Format::from_name(style.name());
        assert_eq!(parse_one(write(P, style), &options), Ok(record(P)));
        let other = if style == Style::Json { Style::Line } else { Style::Json };
        assert!(parse_one(write(P, other), &options).is_err());
    }
    options.format = Some(Format::Candidates);
    let mixed = write(P, Style::Judge).replacen('0', "12", 1);
    assert!(parse_one(mixed, &options).unwrap().has_candidates());
}
