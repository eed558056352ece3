//! Files as other programs and people saved them.

use crate::support::oracle::{corpus, grid};
use crate::support::texts::{one, read, refused, utf16};
use ninefold::format::{ErrorKind, Options, parse, parse_one};
use ninefold::{Grid, Limits, Puzzle, Size, Solver};

/// One program's private XML.
const NOT_READ: &str = "cells-xml-bom.sdku";

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn each_sample_gives_its_puzzles_however_it_is_saved() {
    let expected = corpus("formats/expected.tsv");
    for row in expected.lines().skip(1) {
        let [file, count, first] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let text = corpus(&format!("formats/{file}"));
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
#[ignore = "needs NINEFOLD_CORPUS"]
fn other_sizes_are_read_with_or_without_their_solutions() {
    for name in ["4x4", "6x6", "8x8", "10x10", "12x12", "16x16", "25x25", "jigsaw"] {
        let text = corpus(&format!("variants/{name}.tsv"));
        let puzzles = Vec::from_iter(text.lines().map(|line| line.split('\t').next().unwrap()));
        assert_eq!(read(&text), puzzles, "{name}");
        assert_eq!(read(puzzles.join("\n")), puzzles, "{name}");
        assert!(text.lines().all(|line| one(line).rules().is_some() == (name == "jigsaw")));
    }
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn a_map_of_cages_is_never_read_as_a_puzzle() {
    let text = corpus("variants/killer.tsv");
    assert!(read(&text).iter().all(|found| found.starts_with("line")));
}

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn pencil_marks_of_729_characters_leave_their_solutions_open() {
    let text = corpus("variants/pencilmark-729.tsv");
    for line in text.lines() {
        let puzzle = one(line).puzzle;
        let open: usize = Size::CLASSIC.cells().map(|cell| puzzle.allowed(cell).len()).sum();
        assert_eq!(open, line[..729].replace('.', "").len());
        assert!(
            grid(&line[730..]).filled().all(|(cell, digit)| puzzle.allowed(cell).contains(digit))
        );
    }
}

/// The slowest puzzles are left to the benchmark.
const MOST_WORK: u64 = 30_000;

#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn each_puzzle_of_interactive_sudoku_solver_is_solved_rightly_or_refused_by_name() {
    let text = corpus("variants/iss.jsonl");
    let (mut known, mut solved) = (0, 0);
    for line in text.lines() {
        let case: serde_json::Value = line.parse().unwrap();
        let (input, name) = (case["input"].as_str().unwrap(), &case["name"]);
        let query: String = input.bytes().map(|it| format!("%{it:02X}")).collect();
        let link = format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={query}");
        let outcome = parse_one(input, &Options::default());
        assert_eq!(outcome, parse_one(link, &Options::default()), "{name}");
        let puzzle = match outcome {
            Ok(record) => record.puzzle,
            Err(error) => {
                let named = error.cause.split(['"', ',']).nth(1).unwrap();
                assert!(
                    error.kind == ErrorKind::Unsupported && input.contains(named),
                    "{name}: {error}"
                );
                continue;
            }
        };
        // Above 9 × 9 the solution is in letters, with A for 1.
        let digits = case["solution"]
            .as_str()
            .unwrap()
            .bytes()
            .map(|symbol| symbol & if symbol < b'A' { 15 } else { 31 });
        let solution = Grid::from_bytes(&Vec::from_iter(digits)).unwrap();
        assert!(
            solution.filled().all(|(cell, digit)| puzzle.allowed(cell).contains(digit)),
            "{name}"
        );
        let filled = Puzzle::new(solution, puzzle.rules().clone());
        assert_eq!(Solver::new().count(&filled, 2), Ok(1), "{name}");
        known += 1;
        let mut solver = Solver::new();
        solver.set_limits(Limits { max_work: Some(MOST_WORK), ..Limits::default() });
        if let Ok(count) = solver.count(&puzzle, 2) {
            assert_eq!(count, 1, "{name}");
            solved += 1;
        }
    }
    println!("{known} were read, and {solved} of them proved to have no other solution");
    assert!(known >= 155 && solved >= 120);
}
