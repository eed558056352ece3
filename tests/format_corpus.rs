//! Files as other programs and people saved them.

mod common;
mod fixtures;

use common::{corpus, grid};
use fixtures::{one, read, refused, utf16};
use ninefold::Size;
use ninefold::Solver;
use ninefold::format::{ErrorKind, Options, parse};

/// One program's private XML.
const NOT_READ: &str = "cells-xml-bom.sdku";

#[test]
fn each_sample_gives_its_puzzles_however_it_is_saved() {
    let Some(expected) = corpus("formats/expected.tsv") else { return };
    for row in expected.lines().skip(1) {
        let [file, count, first] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let text = corpus(&format!("formats/{file}")).unwrap();
        if file == NOT_READ {
            refused(text, ErrorKind::Unsupported, "XML");
            continue;
        }
        let found = read(&text);
        assert_eq!((found.len(), found[0].as_str()), (count.parse().unwrap(), first), "{file}");
        for entry in parse(&text, &Options::default()) {
            assert_eq!(Solver::new().count(&entry.record.unwrap().puzzle, 2), Ok(1), "{file}");
        }
        let text = text.trim_start_matches('\u{feff}').replace('\r', "");
        for again in [
            text.replace('\n', "\r"),
            text.replace('\n', " \r\n"),
            format!("Set 2 of 14\n\n{text}\n\n"),
        ] {
            assert_eq!(read(&again), found, "{file}");
            assert_eq!(read(utf16(&format!("\u{feff}{again}"), u16::to_le_bytes)), found, "{file}");
        }
    }
}

#[test]
fn other_sizes_and_maps_are_never_read_as_classic() {
    for name in ["4x4", "6x6", "8x8", "10x10", "12x12", "16x16", "25x25", "jigsaw", "killer"] {
        let Some(text) = corpus(&format!("variants/{name}.tsv")) else { return };
        let entries = parse(&text, &Options::default());
        assert_eq!(entries.len(), text.lines().count(), "{name}");
        for entry in entries {
            let error = entry.record.expect_err(name);
            assert!(error.kind == ErrorKind::Unsupported || name == "killer", "{name}: {error}");
        }
    }
}

#[test]
fn pencil_marks_of_729_characters_leave_their_solutions_open() {
    let Some(text) = corpus("variants/pencilmark-729.tsv") else { return };
    for line in text.lines() {
        let puzzle = one(line).puzzle;
        let open: usize = Size::CLASSIC.cells().map(|cell| puzzle.allowed(cell).len()).sum();
        assert_eq!(open, line[..729].replace('.', "").len());
        assert!(
            grid(&line[730..]).filled().all(|(cell, digit)| puzzle.allowed(cell).contains(digit))
        );
    }
}

#[test]
fn a_link_to_interactive_sudoku_solver_is_solved_rightly_or_refused() {
    let Some(text) = corpus("variants/iss.jsonl") else { return };
    let mut solved = 0;
    for line in text.lines() {
        let case: serde_json::Value = line.parse().unwrap();
        let query: String =
            case["input"].as_str().unwrap().bytes().map(|it| format!("%{it:02X}")).collect();
        let link = format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={query}");
        let [entry] = &parse(link, &Options::default())[..] else { panic!("{line}") };
        if let Ok(record) = &entry.record {
            let solution = Solver::new().solve(&record.puzzle).unwrap().unwrap();
            assert_eq!(solution.to_string(), case["solution"], "{line}");
            solved += 1;
        }
    }
    assert!(solved > 0);
}
