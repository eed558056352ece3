//! Overlapping grids as text.

use ninefold::format::ErrorKind::{BadText, Unsupported};
use ninefold::format::{self, Options, Record, Style, WouldDrop, parse};
use ninefold::logic::Level;
use ninefold::{Grid, Puzzle, Solver};
use serde_json::json;
use std::ops::ControlFlow;

use crate::support::overlapping::*;
use crate::support::texts::{P, one, refused};

fn easy(layout: Layout) -> Puzzle {
    layout.puzzle(7, Level::Easy)
}

fn puzzles(text: &str) -> Vec<Puzzle> {
    let records = parse(text, &Options::default()).into_iter().map(|entry| entry.record);
    records.map(|it| it.unwrap_or_else(|error| panic!("{error}\n{text}")).puzzle).collect()
}

fn in_threes(row: &str, between: &str) -> String {
    Vec::from_iter(row.as_bytes().chunks(3).map(|it| str::from_utf8(it).unwrap())).join(between)
}

fn in_bands(rows: &[String], rule: &str) -> String {
    Vec::from_iter(rows.chunks(3).map(|band| band.join("\n"))).join(&format!("\n{rule}\n"))
}

#[track_caller]
fn assert_read_as_saved(rows: &[String], puzzle: &Puzzle) {
    let text = rows.join("\n");
    assert_eq!(&one(&text).puzzle, puzzle, "{text}");
    let saved = one(&format!("\u{feff}Sunday's puzzle\r\n\r\n{}\r\n\r\n", rows.join("\r\n")));
    assert_eq!((&saved.puzzle, saved.title.as_deref()), (puzzle, Some("Sunday's puzzle")));
    let classic = one(P).puzzle;
    let among = puzzles(&format!("{P}\n\n{text}\n\n{text}\n{text}\n\n{P}"));
    assert!(among.iter().eq([&classic, puzzle, puzzle, puzzle, &classic]), "{text}");
}

#[test]
fn gaps_of_their_own_kind_show_the_layout() {
    for layout in [SAMURAI, SOHEI, WINDMILL, TWODOKU] {
        let puzzle = easy(layout);
        for (blank, gap, between) in
            [("0", ".", ""), (".", "#", ""), (".", "x", " "), ("0", "", ",")]
        {
            let rows = layout.rows(&puzzle, blank, gap, between);
            assert_read_as_saved(&rows, &puzzle);
            assert_eq!(one(&in_bands(&rows, "")).puzzle, puzzle);
        }
        for (blank, gap) in [("0", "."), (".", "#")] {
            assert_eq!(one(&layout.rows(&puzzle, blank, gap, "").concat()).puzzle, puzzle);
        }
    }
}

#[test]
fn a_known_layout_is_seen_by_its_digits() {
    for layout in [SAMURAI, SOHEI, WINDMILL, BUTTERFLY] {
        let (puzzle, side) = (easy(layout), layout.side);
        let spaced = layout.rows(&puzzle, "-", "-", " ");
        assert_read_as_saved(&spaced, &puzzle);
        let array = format!("[[{}]]", layout.rows(&puzzle, "0", "0", ", ").join("],\n ["));
        let line = layout.rows(&puzzle, ".", ".", "").concat();
        for text in [format!("{side} {side}\n{}", spaced.join("\n")), array, line] {
            assert_eq!(one(&text).puzzle, puzzle, "{text}");
        }
    }
}

#[test]
fn a_samurai_may_leave_its_gaps_out() {
    let puzzle = easy(SAMURAI);
    for (blank, gap, between) in [("*", "", ""), ("0", "", ""), (".", " ", ""), ("0", " ", " ")] {
        let rows = SAMURAI.rows(&puzzle, blank, gap, between);
        assert_read_as_saved(&rows, &puzzle);
        assert_eq!(one(&in_bands(&rows, "")).puzzle, puzzle);
    }
    let rows = SAMURAI.rows(&puzzle, ".", "", "");
    assert_read_as_saved(&[rows.concat()], &puzzle);
    for (between, rule) in [(" ", ""), ("|", "---+---+---")] {
        let boxed = Vec::from_iter(rows.iter().map(|row| in_threes(row, between)));
        assert_eq!(one(&in_bands(&boxed, rule)).puzzle, puzzle);
    }
}

#[test]
fn a_samurai_that_is_typed_is_answered_after_its_last_row() {
    let puzzle = easy(SAMURAI);
    let mut options = Options::default();
    options.interactive = true;
    for gap in ["", "."] {
        let mut rows = SAMURAI.rows(&puzzle, "0", gap, "").into_iter();
        let mut source = |buffer: &mut Vec<u8>| {
            buffer.extend(rows.next().expect("it waits for more").bytes().chain(*b"\n"));
            true
        };
        format::read(&mut source, &options, &mut |entry| {
            assert_eq!(entry.record.unwrap().puzzle, puzzle);
            ControlFlow::Break(())
        });
    }
}

#[test]
fn slips_are_refused_with_their_place() {
    let puzzle = easy(SAMURAI);
    let with = |gap, slip: &dyn Fn(&mut Vec<String>)| {
        let mut rows = SAMURAI.rows(&puzzle, "0", gap, "");
        slip(&mut rows);
        rows.join("\n")
    };
    let in_gap = with(".", &|rows| rows[1].replace_range(10..11, "5"));
    refused(in_gap, BadText, "found 5 in r2c11, which lies in no grid");
    let mut spaced = SAMURAI.rows(&puzzle, "-", "-", " ");
    spaced[0].replace_range(..1, "15");
    refused(spaced.join("\n"), BadText, "found 15 in r1c1; expected 1 to 9");
    let smudged = with(".", &|rows| rows[3].replace_range(2..3, "@"));
    assert_eq!(refused(smudged, BadText, r#"found "@" as a cell"#).line, 4);
    let short = with("", &|rows| _ = rows[7].pop());
    assert_eq!(refused(short, BadText, "found 20 cells; expected 21 in row 8").line, 8);
    refused(with("", &|rows| _ = rows.remove(16)), BadText, "has 20 rows; expected 21");
    let lettered = with("", &|rows| rows[19].replace_range(3..4, "B"));
    assert_eq!(refused(lettered, BadText, r#"found "B" as a cell"#).line, 20);

    // Four grids cover these cells, and a fifth may or may not lie among them.
    let flower = Layout { side: 15, corners: &[[0, 3], [3, 0], [3, 6], [6, 3]] };
    let empty = Puzzle::new(Grid::from_bytes(&[0; 225]).unwrap(), flower.rules());
    refused(flower.rows(&empty, "0", ".", "").join("\n"), Unsupported, "more than one way");
    assert_eq!(Style::Sdk.write(&empty.into()), Err(WouldDrop::Rules(Style::Sdk)));
}

#[test]
fn other_large_grids_stay_as_they_are() {
    let line = SAMURAI.rows(&easy(SAMURAI), ".", ".", "").concat();
    let few = format!("123456789{}", ".".repeat(432));
    let small = format!("123456789{}", ".".repeat(135));
    for text in [line.replace('1', "A").replace('2', "L"), few, ".".repeat(441), small] {
        assert!(one(&text).rules().is_none(), "{text}");
    }
    let stated = json!({ "grid": line, "rules": { "box": [7, 3] } });
    assert!(!one(&stated.to_string()).puzzle.size().is_overlapping());
    assert_eq!(one(&format!("### 123456789\n#########\n{P}")).puzzle, one(P).puzzle);
}

#[test]
fn each_style_is_read_back_or_never_written() {
    // One more grid than a Samurai, which only its rules can tell.
    let bridged =
        Layout { side: 21, corners: &[[0, 0], [0, 6], [0, 12], [6, 6], [12, 0], [12, 12]] };
    let shown = [SAMURAI, SOHEI, WINDMILL, TWODOKU].map(|it| (it, true));
    for (layout, is_shown) in
        shown.into_iter().chain([BUTTERFLY, ASKEW, APART, bridged].map(|it| (it, false)))
    {
        let puzzle = easy(layout);
        let solution = Solver::new().solve(&puzzle).unwrap().unwrap();
        let under_rules = |grid| Puzzle::new(grid, layout.rules());
        let full = under_rules(solution);
        for puzzle in [under_rules(Grid::empty(puzzle.size())), puzzle, full.clone()] {
            let record = Record::from(puzzle);
            for style in Style::ALL {
                let is_held = style == Style::Json || (is_shown && style != Style::Candidates);
                let read = style.write(&record).map(|text| one(&text));
                assert_eq!(
                    read,
                    if is_held { Ok(record.clone()) } else { Err(WouldDrop::Rules(style)) }
                );
            }
        }
        for style in Style::ALL.into_iter().filter(|&it| is_shown && it != Style::Json) {
            assert_eq!(one(&style.write_digits(&solution)).puzzle, full, "{style:?}");
        }
    }
}
