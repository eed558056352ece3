//! What stands beside a grid is read as its rules, or refused. It is never dropped.

use std::ops::ControlFlow;

use crate::support::texts::*;
use ninefold::format::ErrorKind::{BadRules, BadText, Unsupported};
use ninefold::format::{self, Options, Style, parse_one};
use ninefold::{Grid, Size};
use serde_json::json;

const REGIONS: &str =
    "000001222001111222033441552033441552334441852633441855637777885667777785666668888";

/// Its cages are the pairs and the triple of each row.
const CAGE_ROW: &[u8] = &[0, 0, 1, 1, 2, 2, 3, 3, 3];
const LABELS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJ";

fn relabelled(first: u8) -> String {
    REGIONS.bytes().map(|label| char::from(label - b'0' + first)).collect()
}

fn side_by_side(left: &str, right: &str) -> String {
    left.lines().zip(right.lines()).map(|(left, right)| format!("{left}   {right}\n")).collect()
}

#[test]
fn a_map_of_regions_is_read_wherever_it_stands() {
    let expected = one(&format!("{SPARSE} {REGIONS}"));
    assert!(expected.rules().is_some());
    for map in [b'0', b'1', b'A', b'a'].map(relabelled) {
        let mut texts = vec![
            format!("{SPARSE}{map}"),
            format!("{SPARSE}\n{map}"),
            format!("{SPARSE},{SOLUTION},{map}"),
        ];
        texts.push(format!(
            "[Puzzle]\n{}[Regions]\n{}",
            plain_rows(SPARSE, ".", ""),
            plain_rows(&map, ".", "")
        ));
        for between in ["", " ", ","] {
            let (grid, map) = (plain_rows(SPARSE, ".", between), plain_rows(&map, ".", between));
            texts.extend(["", "\n", "\nRegions:\n"].map(|gap| format!("{grid}{gap}{map}")));
            texts.extend((between != ",").then(|| side_by_side(&grid, &map)));
        }
        for text in texts {
            assert_eq!(one(&text), expected, "{text}");
            assert_eq!(read(format!("{text}\n\n{text}")), [SPARSE; 2], "{text}");
        }
    }
    let literal = |name, cells| {
        format!("{name} = [{}]\n", rows(cells, "0", ",", |_, row| format!("[{row}],")))
    };
    let (grid, map) = (literal("grid", SPARSE), literal("regions", REGIONS));
    for text in [format!("{grid}{map}"), format!("{map}{grid}"), format!("{REGIONS}\n{SPARSE}")] {
        assert_eq!(one(&text), expected, "{text}");
    }
    let list = format!("{P}\n{P}\n{P}\n{SPARSE}\n{REGIONS}\n{P}\n");
    assert_eq!(read(list), [P, P, P, SPARSE, P]);
    let damaged = plain_rows(&REGIONS.replacen('1', "0", 1), ".", "");
    refused(plain_rows(SPARSE, ".", "") + &damaged, BadRules, "region");
}

#[test]
fn a_faulty_full_grid_is_no_map() {
    for full in ["123456789".repeat(9), "1".repeat(81), SOLUTION.replacen('1', "8", 3)] {
        assert_eq!(read(format!("{P}\n{full}")), [P, &full]);
        assert_eq!(read(write(P, Style::Judge) + &write(&full, Style::Judge)), [P, &full]);
    }
}

#[test]
fn cages_are_read_from_a_list() {
    let expected = json!({"cages": [{"cells": [0, 1], "sum": 9}, {"cells": [80], "sum": 2}]});
    for cages in [
        "Cages:\n9: r1c1 r1c2\n2: r9c9",
        "R1C1,R1C2 = 9\nR9C9 = 2",
        "9: r1c1 r1c2; 2: r9c9",
        "# 9: r1c1 r1c2\n# 2: r9c9",
        "9=r1c1+r1c2\n2=r9c9",
        "Cage 1: sum 9, cells r1c1, r1c2\nCage 2: sum 2, cells r9c9",
    ] {
        let grid = write(SPARSE, Style::Grid);
        for text in
            [format!("{grid}\n{cages}"), format!("{SPARSE}\n{cages}"), format!("{cages}\n\n{grid}")]
        {
            assert_eq!(rules_of(&text), expected, "{text}");
            let both = format::parse(format!("{text}\n\n{text}"), &Options::default());
            assert_eq!(
                Vec::from_iter(both.into_iter().map(|it| it.record.unwrap().puzzle)),
                vec![one(&text).puzzle; 2]
            );
        }
    }
    refused("9: r1c1 r1c2", Unsupported, "without a grid");
    assert_eq!(refused(format!("{SPARSE}\n9: r1c1 r1c2\n4: r9c9 r10c9"), BadText, "r10c9").line, 3);
    // Below a complete puzzle, these are a player's remarks.
    assert_eq!(one(&format!("{}r1c2, r1c3 = 12\nr2c1 = 9", write(P, Style::Grid))).rules(), None);
}

#[test]
fn cages_are_read_from_a_map_and_its_sums() {
    let cage_of = |cell: usize| cell / 9 * 4 + usize::from(CAGE_ROW[cell % 9]);
    let map: String = (0..81).map(|cell| char::from(LABELS[cage_of(cell)])).collect();
    let cells = |cage| Vec::from_iter((0..81).filter(|&cell| cage_of(cell) == cage));
    let sum = |cage| cells(cage).iter().map(|&cell| SOLUTION.as_bytes()[cell] - b'0').sum::<u8>();
    let sums = |is: &str, then: &str| {
        String::from_iter(
            (0..36).map(|cage| format!("{}{is}{}{then}", char::from(LABELS[cage]), sum(cage))),
        )
    };
    let expected = json!({"cages": Vec::from_iter((0..36).map(|cage| json!({"cells": cells(cage), "sum": sum(cage)})))});

    let (grid, rows) = (plain_rows(SPARSE, ".", ""), plain_rows(&map, ".", ""));
    for mapped in
        [side_by_side(&grid, &rows), format!("{grid}\n{rows}"), format!("{SPARSE}\n{map}\n")]
    {
        for sums in [sums("=", " "), sums(": ", "\n"), format!("\nSums: {}", sums("=", ", "))] {
            assert_eq!(rules_of(&(mapped.clone() + &sums)), expected, "{mapped}{sums}");
        }
        refused(&mapped, Unsupported, "without their sums");
        refused(mapped.clone() + &sums("=", " ")[4..], Unsupported, "cage \"a\"");
        refused(mapped.clone() + &sums("=", " ") + "Z=3", Unsupported, "cage \"Z\"");
    }
    let numbers = Vec::from_iter((0..81).map(|cell| (cage_of(cell) + 1).to_string()));
    let numbered = String::from_iter(numbers.chunks(9).map(|row| row.join(" ") + "\n"));
    let sums = String::from_iter((0..36).map(|cage| format!("{}={}, ", cage + 1, sum(cage))));
    assert_eq!(rules_of(&format!("{grid}\n{numbered}{sums}")), expected);
    refused(format!("{SPARSE}\t{map}\t9,9,9"), Unsupported, "cages");
}

#[test]
fn constraints_beside_cells_are_their_rules() {
    for cells in [SPARSE.into(), plain_rows(SPARSE, ".", " ").trim_end().to_owned()] {
        let both = json!({"diagonals": "anti", "antiKnight": true});
        assert_eq!(rules_of(&format!("{cells}\n.AntiKnight\n.Diagonal~1")), both);
        assert_eq!(rules_of(&format!(".AntiKnight.Diagonal~1\n{cells}")), both);
        assert_eq!(
            rules_of(&format!("{cells}\n.Thermo~R1C1~R1C2"))["thermos"][0]["cells"],
            json!([0, 1])
        );
        assert_eq!(rules_of(&format!("{cells}\n\n.AntiKnight.Diagonal~1")), both);
        refused(format!("{cells}\n.Unheard~R1C1"), Unsupported, "Unheard");
    }
    assert_eq!(
        rules_of("1..5.......4.....65.....4.......5..3\n.AntiKing"),
        json!({"antiKing": true})
    );
    // These are puzzles of their own.
    for next in ["\n.AntiKnight", ".~R1C1_1.AntiKnight", ".Shape~4x4", ".Cage~3~R1C1~R1C2"] {
        assert_eq!(read(format!("{P}\n{next}")).len(), 2, "{next}");
    }
}

#[test]
fn a_rule_in_words_is_refused_where_the_puzzle_needs_one() {
    let mut anyway = Options::default();
    anyway.ignore_description = true;
    for (words, name) in [
        ("Anti-knight rules apply", "knight"),
        ("Non-consecutive", "consecutive"),
        ("Sudoku X", "sudokux"),
        ("KILLER #12", "killer"),
    ] {
        let texts = |p| {
            let grid = write(p, Style::Grid);
            [
                format!("{words}\n{grid}"),
                format!("{grid}\n{words}"),
                format!("# {words}\n{p}"),
                format!("{p}\n{words}"),
                format!("{p} {words}"),
                format!(
                    "[{words}](https://www.sudokuwiki.org/sudoku.htm?bd={})",
                    str::replace(p, '.', "0")
                ),
                format!("puzzle,variant\n{p},{words}"),
                format!(r#"{{"grid":"{p}","description":"{words}"}}"#),
            ]
        };
        for text in texts(SPARSE) {
            assert_eq!(refused(&text, Unsupported, name).description.as_deref(), Some(words));
            assert_eq!(parse_one(&text, &anyway).unwrap().puzzle, record(SPARSE).puzzle);
        }
        texts(P).iter().for_each(|text| assert_eq!(read(text), [P], "{text}"));
    }
    assert_eq!(
        read(format!("# Diagonal\n{}", format!("{SPARSE}\n").repeat(4))),
        ["line 2", "line 3", "line 4", "line 5"]
    );
    for title in ["Diagonal symmetry", "Sudoku X-Wing practice", "King of puzzles"] {
        assert_eq!(read(format!("{title}\n{SPARSE}")), [SPARSE]);
    }
    assert!(one(&format!("Jigsaw 7\n{SPARSE} {REGIONS}")).rules().is_some());
    refused(format!("Anti-king Jigsaw\n{SPARSE} {REGIONS}"), Unsupported, "king");
}

#[test]
fn rules_that_come_after_the_answer_are_an_error() {
    let first = format!("{SPARSE}\n");
    let mut pieces = [first.as_bytes(), b"9: r1c1 r1c2\n", first.as_bytes()].into_iter();
    let mut source = |buffer: &mut Vec<u8>| pieces.next().map(|it| buffer.extend(it)).is_some();
    let mut options = Options::default();
    options.interactive = true;
    let mut found = Vec::new();
    format::read(&mut source, &options, &mut |entry| {
        found.push(entry.record.map_err(|error| error.line));
        ControlFlow::Continue(())
    });
    assert_eq!(found, [Ok(record(SPARSE)), Err(2), Ok(record(SPARSE))]);
}

#[test]
fn other_programs_keys_are_read_or_refused() {
    let with = |p: &str, member: &str| format!(r#"{{"puzzle":"{p}",{member}}}"#);
    for (member, name) in [
        (r#""killer_cages":[{"sum":3,"cells":[0,1]}]"#, "killer_cages"),
        (r#""isAntiKnight":true"#, "isAntiKnight"),
        (r#""thermometers":[[0,1]]"#, "thermometers"),
        (r#""regionMap":[0,0,0,1]"#, "regionMap"),
        (r#""type":"Killer9x9""#, "Killer9x9"),
        (r#""settings":{"sudokuX":1}"#, "sudokuX"),
        (r#""tags":["anti-knight"]"#, "anti-knight"),
        (r#""box":"9x1""#, "box"),
        (r#""things":[{"cells":[0,1]}]"#, "things"),
    ] {
        refused(with(SPARSE, member), Unsupported, name);
        assert_eq!(read(with(P, member)), [P]);
    }
    refused(with(P, &format!(r#""zones":"{REGIONS}""#)), Unsupported, "zones");
    assert_eq!(read(with(&relabelled(b'1'), r#""id":1"#)), [relabelled(b'1')]);
    let boxes = Vec::from_iter((0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3));
    assert_eq!(read(with(SPARSE, &format!(r#""boxes":{boxes:?}"#))), [SPARSE]);
    refused(format!(r#"{{"mode":"jigsaw","puzzles":["{SPARSE}"]}}"#), Unsupported, "jigsaw");
    for harmless in [
        r#""killerCages":null"#,
        r#""isDiagonal":false"#,
        r#""difficulty":"killer""#,
        r#""box":[10,10,300,300]"#,
        r#""box":[3,3]"#,
    ] {
        assert_eq!(one(&with(SPARSE, harmless)), record(SPARSE));
    }
    let six = "1..5.......4.....65.....4.......5..3";
    for member in [
        r#""box":[3,2]"#,
        r#""boxWidth":2,"boxHeight":3"#,
        r#""subgridRows":3,"subgridCols":2"#,
        r#""box":{"rows":3,"cols":2}"#,
    ] {
        assert_eq!(rules_of(&with(six, member)), json!({"box": [3, 2]}));
    }
    assert_eq!(rules_of(&with(SPARSE, r#""box":false"#)), json!({"box": false}));
    let game = format!(
        r#"{{"id":1,"currentBoard":"{SPARSE}","solved_grid":"{SOLUTION}","startingGrid":"{P}"}}"#
    );
    assert_eq!(read(format!(r#"{{"version":2,"games":[{game}]}}"#)), [P]);
}

/// An empty grid with a 1 in it, whose boxes have this many rows and columns.
fn drawn(height: usize, width: usize, bar: &str, rule: &str) -> String {
    let row = vec![vec!["."; width].join(" "); height].join(bar) + "\n";
    vec![row.repeat(height); width].join(rule).replacen('.', "1", 1)
}

#[test]
fn boxes_are_as_they_are_drawn() {
    for (height, width) in [(3, 2), (4, 2), (5, 2), (4, 3)] {
        for (bar, rule) in [(" | ", "----+----\n"), (" | ", ""), ("   ", "\n"), (" ", "=======\n")]
        {
            assert_eq!(
                rules_of(&drawn(height, width, bar, rule)),
                json!({"box": [height, width]}),
                "{bar:?} {rule:?}"
            );
            assert_eq!(one(&drawn(width, height, bar, rule)).rules(), None);
        }
    }
    assert_eq!(rules_of(&drawn(2, 6, " | ", "----\n")), json!({"box": [2, 6]}));

    let wall = |cell: usize| {
        if cell % 9 == 8 {
            "\n"
        } else if REGIONS.as_bytes()[cell] == REGIONS.as_bytes()[cell + 1] {
            " "
        } else {
            "|"
        }
    };
    let jigsaw: String =
        (0..81).map(|cell| format!("{}{}", &SPARSE[cell..=cell], wall(cell))).collect();
    refused(jigsaw, Unsupported, "regions drawn");
    assert_eq!(read(write(P, Style::Grid).replacen(". | .", "| . .", 1)), [P]);
}

#[test]
fn a_line_that_was_cut_short_is_no_smaller_puzzle() {
    // As 6 × 6 and as 8 × 8, these have a 1 twice in the first column.
    for (side, second) in [(6, 12), (8, 16)] {
        let mut cells = vec![0; side * side];
        (cells[0], cells[second], cells[4]) = (1, 1, 2);
        let line = Grid::from_bytes(&cells).unwrap().to_string();
        refused(&line, BadText, "cut short");
        refused(format!("[\"{line}\"]"), BadText, "cut short");
        let mut sized = Options::default();
        sized.size = Size::new(side);
        assert_eq!(parse_one(&line, &sized).unwrap().puzzle.givens().as_bytes(), cells);
        // A clash in either size is a typo, and no clash is a sparse puzzle.
        for other in [line.replacen('.', "1", 1), line.replacen('1', ".", 1)] {
            assert_eq!(read(&other), [other]);
        }
    }
}

#[test]
fn digits_from_zero_are_never_taken_for_blanks() {
    let lower =
        |c: char| c.to_digit(10).and_then(|digit| char::from_digit(digit - 1, 10)).unwrap_or(c);
    let cells: String = P.chars().map(lower).collect();
    let list = |blank| format!("[{}]", plain_rows(&cells, blank, ",").replace('\n', ","));
    for text in [
        cells.clone(),
        format!("{cells}\n").repeat(3),
        plain_rows(&cells, ".", " "),
        plain_rows(&cells, "", ","),
        list("null"),
        list("-1"),
    ] {
        refused(text, BadText, "alphabet");
    }
    assert_eq!(read(P.replacen('.', "0", 2)), [P]);
}

#[test]
fn no_puzzle_is_lost_beside_another() {
    let link =
        |p: &str| format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", p.replace('.', "0"));
    let flat = |p| plain_rows(p, "0", ",").replace('\n', ",");
    for text in [
        format!("[One]({}), [two]({}).", link(P), link(SPARSE)),
        format!("{} or {SPARSE}", link(P)),
        format!("{P} or {}", link(SPARSE)),
        format!("a = [{}], b = [{}];", flat(P), flat(SPARSE)),
        format!(r#"{{"puzzles":["{P}"],"solutions":["{SOLUTION}"],"hard":["{SPARSE}"]}}"#),
    ] {
        assert_eq!(read(&text), [P, SPARSE], "{text}");
    }
    assert_eq!(read(format!("{P},{}", link(P))), [P]);
    assert_eq!(read(format!("<p><a href='{0}'>{0}</a></p>", link(P))), [P]);
}

#[test]
fn links_within_links_come_to_an_end() {
    // This is as long as a puzzle, and so seems to hold itself.
    refused(format!("www.{}", &P.replace('.', "0")[4..]), Unsupported, "link");
    // A full-width sign hides the inner link until it is read.
    refused(
        format!(
            "https://sigh.github.io/?q={}",
            "sigh%EF%BC%8Egithub%EF%BC%8Eio%EF%BC%8F%3Fq%3D".repeat(5000)
        ),
        BadText,
        "",
    );
}
