//! SudokuWiki's strings.

use crate::support::texts::*;
use ninefold::format::ErrorKind::{BadText, Unsupported};
use serde_json::json;

const SITE: &str = "https://www.sudokuwiki.org";

fn figures(numbers: impl IntoIterator<Item = u32>, radix: u32, width: u32) -> String {
    let figure = |number: u32, place| char::from_digit(number / radix.pow(place) % radix, radix);
    let write = |number| (0..width).rev().map(move |place| figure(number, place).unwrap());
    numbers.into_iter().flat_map(write).collect()
}

/// `P`, with a player's 1 in its second cell and a wrong list of candidates in each other blank.
fn contents() -> impl Iterator<Item = u32> {
    let content = |(cell, c): (usize, char)| {
        c.to_digit(10).unwrap_or([18 + 3, 9 + 1][usize::from(cell == 1)])
    };
    P.chars().enumerate().map(content)
}

#[test]
fn a_players_digits_are_entries_and_the_candidates_are_left_out() {
    let string = format!("S9B{}", figures(contents(), 36, 2));
    let mask = |content| match content {
        ..=9 => 1 << content | 1,
        10 => 0b10,
        _ => 0b110,
    };
    for text in [
        format!("{SITE}/sudoku.htm?bd={string}"),
        format!("{SITE}/sudoku.htm?bd={}", string.to_lowercase()),
        format!("{SITE}/sudoku.htm?bd={}", figures(contents().map(mask), 32, 2)),
        format!("Stuck on {string}."),
        string.to_lowercase(),
        string.to_uppercase(),
    ] {
        let record = one(&text);
        assert_eq!(record.puzzle, one(P).puzzle, "{text}");
        assert_eq!(record.entries.unwrap().to_string(), format!(".1{}", ".".repeat(79)));
    }
}

#[test]
fn the_kind_or_the_page_gives_the_rule() {
    let cells = figures(contents(), 36, 2);
    for (kind, page, rule) in [
        ("X", "SudokuX.aspx", "diagonals"),
        ("W", "Windoku.aspx", "windoku"),
        ("C", "ColourSudoku.htm", "disjointGroups"),
    ] {
        assert_eq!(rules_of(&format!("{kind}9B{cells}")), json!({rule: true}));
        assert_eq!(rules_of(&format!("{SITE}/{page}?bd=S9B{cells}")), json!({rule: true}));
        assert_eq!(rules_of(&format!("{SITE}/{page}?bd={P}")), json!({rule: true}));
    }
    refused(format!("{SITE}/jigsaw.aspx?bd=S9B{cells}"), Unsupported, "jigsaw");
    refused(format!("K6B{}", "00a0".repeat(36)), Unsupported, "KenKen");
    refused(format!("{SITE}/str8ts.htm?bd=T9B{}", "00a".repeat(81)), Unsupported, "Str8ts");
}

#[test]
fn other_sizes_have_other_widths() {
    for (header, side, width) in [("S6B", 6, 2), ("S8B", 8, 2), ("SGB", 16, 4), ("SPB", 25, 5)] {
        let contents = [side, 2 * side].into_iter().chain((2..side * side).map(|_| 2 * side + 5));
        let record = one(&format!("{header}{}", figures(contents, 36, width)));
        assert_eq!(record.puzzle.givens().as_bytes()[..3], [side as u8, 0, 0]);
        assert_eq!(record.entries.unwrap().as_bytes()[..3], [0, side as u8, 0]);
    }
    // The cells of a large grid may start as a header does.
    let large = format!("C9B{}", "0".repeat(253));
    assert_eq!(one(&large).puzzle.givens().as_bytes()[..3], [12, 9, 11]);
}

#[test]
fn a_cage_is_a_patch_of_one_colour() {
    // Each row is a cage and a region.
    let (colour, sum) =
        (|cell: u32| cell / 9 % 2, |cell: u32| if cell.is_multiple_of(9) { 45 } else { 0 });
    let killer = |cell| colour(cell) << 16 | sum(cell) << 10;
    let rows = (0..9).map(|row| json!({"cells": Vec::from_iter(row * 9..row * 9 + 9), "sum": 45}));
    let (cages, regions) = (Vec::from_iter(rows), Vec::from_iter((0..81).map(|cell| cell / 9)));
    let old =
        format!("{},{}", figures((0..81).map(colour), 10, 1), figures((0..81).map(sum), 10, 2));
    for (text, rules) in [
        (format!("L9B{}", figures((0..81).map(killer), 36, 4)), json!({"cages": cages})),
        (format!("See {SITE}/killersudoku.htm?bd={old}, please"), json!({"cages": cages})),
        (
            format!("J9B{}", figures(regions.iter().map(|it| it << 10), 36, 3)),
            json!({"regions": regions}),
        ),
        (
            format!("M9B{}", figures((0..81).map(|it| (it / 9) << 19 | killer(it)), 36, 5)),
            json!({"regions": regions, "cages": cages}),
        ),
    ] {
        assert_eq!(rules_of(&text), rules, "{text}");
    }
    refused(format!("L9B{}", figures((0..81).map(|it| sum(it) << 10), 36, 4)), BadText, "two sums");
    refused(format!("L9B{}", "0000".repeat(81)), BadText, "no sum");
}

#[test]
fn a_damaged_string_is_refused() {
    let cells = figures(contents(), 36, 2);
    for end in 0..cells.len() {
        refused(format!("{SITE}/sudoku.htm?bd=S9B{}", &cells[..end]), BadText, "expected 162");
    }
    refused(format!("S9Bzz{}", &cells[2..]), BadText, "r1c1");
}
