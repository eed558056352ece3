//! Grids of other sizes than 9 × 9, as text.

use crate::support::texts::*;
use ninefold::format::ErrorKind::BadText;
use ninefold::format::{Alphabet, Options, Record, Style, parse, parse_one};
use ninefold::{DigitSet, Grid, Puzzle, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const FOUR: &str = ".321..3..4..21..";
const SIX: &str = "..31.5....4...2..66..5...2....5.16..";

/// A Latin square with about half of its cells blank, and no row or column empty.
fn sample(side: usize) -> Grid {
    let digit = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        let is_given = (row * 7 + column * column) % 5 < 2 || row == column;
        if is_given { ((row + column + 2) % side + 1) as u8 } else { 0 }
    };
    Grid::from_bytes(&Vec::from_iter((0..side * side).map(digit))).unwrap()
}

fn text_of(grid: Grid, style: Style) -> String {
    style.write(&grid.into()).unwrap() + "\n"
}

fn sized(side: usize) -> Options {
    let mut options = Options::default();
    options.size = Size::new(side);
    options
}

fn records(text: &str, options: &Options) -> Vec<Result<Record, String>> {
    parse(text, options).into_iter().map(|it| it.record.map_err(|it| it.to_string())).collect()
}

#[test]
fn every_size_is_read_back_in_every_style() {
    for side in 4..=25 {
        let grid = sample(side);
        for style in Style::ALL {
            for gap in ["", "\n", "Number 2\n"] {
                let text = (gap.to_owned() + &text_of(grid, style)).repeat(3);
                assert_eq!(read(&text), [0; 3].map(|_| grid.to_string()), "{text}");
            }
            let text = text_of(grid, style);
            let found = parse(&text, &Options::default())[0].style;
            assert_eq!(text_of(grid, found), text);
            assert_eq!(parse_one(&text, &sized(side)), Ok(grid.into()), "{text}");
            assert!(parse_one(&text, &sized(side % 20 + 5)).is_err(), "{text}");
        }
    }
}

#[test]
fn grids_are_read_as_people_lay_them_out() {
    for side in [4, 6, 8, 10, 12, 16, 25] {
        let grid = sample(side);
        let [line, judge, csv, sdk, boxed] =
            [Style::Line, Style::Judge, Style::Csv, Style::Sdk, Style::Grid]
                .map(|it| text_of(grid, it));
        let each = |text: &str, change: &dyn Fn(usize, &str) -> String| -> String {
            text.lines().zip(1..).map(|(row, number)| change(number, row) + "\n").collect()
        };
        let band = grid.size().usual_box().unwrap().0;
        let banded =
            |text| each(text, &|n, row| row.to_owned() + if n % band == 0 { "\n" } else { "" });
        let heading: String = (1..=side).map(|column| format!(",{column}")).collect();
        let texts = [
            format!("{side}\n{judge}"),
            format!("{side} {side}\n{judge}"),
            format!("Week 12\n{}", sdk.replace('.', "0")),
            format!("{}\tA title", line.trim()),
            format!("{} 2.3", line.trim()),
            format!("id,puzzle\n7,{line}"),
            line.to_lowercase(),
            banded(&judge),
            banded(&sdk.replace('.', "0")),
            csv.replace(',', "\t"),
            csv.replace(',', ";").replace('\n', "\r\n"),
            format!("{heading}\n{}", each(&csv, &|n, row| format!("{n},{row}"))),
            judge.trim().replace('\n', " "),
            sdk.trim().replace('\n', "/"),
            boxed.replace('|', "│").replace('-', "─").replace('+', "┼"),
            each(&csv, &|_, row| format!("|{} |", row.replace(',', " |"))),
            format!("[{}]", judge.trim().replace([' ', '\n'], ",")),
            format!("[{}]", each(&judge, &|_, row| format!("[{}],", row.replace(' ', ", ")))),
            format!("[{}]", each(&sdk, &|_, row| format!("\"{row}\","))),
            format!("{{\"puzzles\": [\"{}\"]}}", line.trim()),
        ];
        for text in texts {
            assert_eq!(
                read(&text),
                [grid.to_string()],
                "{text}{:?}",
                records(&text, &Options::default())
            );
        }
        assert_eq!(parse_one(csv.replace('\n', ",\n"), &sized(side)), Ok(grid.into()));
        let labelled = each(&judge, &|n, row| format!("{n}: {row}"));
        assert_eq!(parse_one(&labelled, &sized(side)), Ok(grid.into()), "{labelled}");
    }
}

#[test]
fn sixteen_lines_of_sixteen_are_settled_by_their_content_or_by_the_size() {
    for count in [1, 3, 15, 16, 32] {
        let lines = format!("{FOUR}\n").repeat(count);
        let json = format!("[{}]", format!("\"{FOUR}\",").repeat(count));
        for text in [lines.replace('\n', "\n\n"), lines, json] {
            assert_eq!(read(&text), vec![FOUR; count], "{text}");
        }
    }
    assert_eq!(
        read(format!("{FOUR}\n{FOUR}\n5{}\n{FOUR}", &FOUR[1..])),
        [FOUR, FOUR, "line 3", FOUR]
    );
    assert_eq!(
        read(format!("{FOUR}\n{FOUR}\n{}\n{FOUR}", &FOUR[1..])),
        [FOUR, FOUR, "line 3", FOUR]
    );

    let sparse = "1....2....3....4";
    assert_eq!(read(format!("{sparse}\n\n{}", write(P, Style::Judge))), [sparse, P]);

    let doubtful = "1....2....3....4\n".repeat(16);
    refused(&doubtful, BadText, "size");
    assert_eq!(records(&doubtful, &sized(4)), vec![Ok(record("1....2....3....4")); 16]);
    assert_eq!(parse_one(&doubtful, &sized(16)).unwrap().puzzle.size().get(), 16);
    assert_eq!(one(&doubtful.replacen('1', "G", 1)).puzzle.size().get(), 16);
    refused(&doubtful.replacen('1', "G", 1)[..15 * 17], BadText, "15 of its 16 rows");
}

#[test]
fn long_runs_are_counted_off_in_their_own_size() {
    let grid = sample(7);
    assert_eq!(read(text_of(grid, Style::Judge).repeat(3000)), vec![grid.to_string(); 3000]);
    assert_eq!(read(format!("{FOUR}\n").repeat(20_001)), vec![FOUR; 20_001]);
}

#[test]
fn a_damaged_classic_puzzle_is_not_taken_for_a_smaller_one() {
    let low = P.replace(['5', '6', '7', '8', '9'], "1");
    for length in [16, 25, 36, 49, 64] {
        let cut = &low[..length];
        assert_eq!(read(format!("{P}\n{cut}\n{cut}\n{P}")), [P, "line 2", "line 3", P]);
        assert_eq!(read(format!("{cut},{SOLUTION}")), ["line 1"]);
        assert!(read(format!("{cut} {}", &low[length..])).iter().all(|it| it.len() != length));
        refused(format!("<opensudoku><game data='{cut}'/></opensudoku>"), BadText, "cells");
        assert_eq!(records(cut, &sized(9)).iter().flatten().count(), 0);
    }
    refused(P[..64].replace('8', "9"), BadText, "64 cells");
    assert_eq!(read(format!("{P}\n\n{SIX}\n{FOUR}\n{P}")), [P, SIX, FOUR, P]);
    let headed =
        format!(",1,2,3,4,5,6,7,8,9\n{}", rows(P, "0", ",", |n, row| format!("{n},{row}")));
    refused(headed.replacen(",0,", ",10,", 1), BadText, "");
    refused(rows(&low, "0", " ", |_, row| row[2..].into()), BadText, "8 cells");
    for rule in ["-".repeat(36), "*".repeat(64), "_".repeat(100)] {
        assert_eq!(read(format!("{rule}\n{P}")), [P]);
    }
}

#[test]
fn a_slip_is_named_in_any_size() {
    refused(SIX.replace('6', "7"), BadText, "1 to 6");
    let judge = text_of(sample(16), Style::Judge);
    assert_eq!(
        refused(judge.replacen("16", "17", 1), BadText, "17").line,
        1 + judge[..judge.find("16").unwrap()].matches('\n').count()
    );
    refused(text_of(sample(16), Style::Line).replacen('.', "x", 1), BadText, "\"x\"");
    refused(text_of(sample(6), Style::Judge).replacen("0 ", "", 1), BadText, "5 cells");
    refused("[[1,0,0,0],[0,0,0,0],[0,0,5,0],[0,0,0,0]]", BadText, "1 to 4");
}

#[test]
fn an_alphabet_names_the_digits_of_a_large_grid() {
    let grid = sample(16);
    for symbols in ["0123456789ABCDEF", "ABCDEFGHIJKLMNOP"] {
        let mut options = Options::default();
        options.alphabet = Some(Alphabet::new(symbols).unwrap());
        let symbol =
            |c: char| c.to_digit(17).map_or(c, |d| symbols.as_bytes()[d as usize - 1].into());
        for style in [Style::Line, Style::Grid, Style::Sdk] {
            let text: String = text_of(grid, style).chars().map(symbol).collect();
            assert_eq!(parse_one(&text, &options), Ok(grid.into()), "{text}");
            let entries = parse(&text, &Options::default());
            assert_eq!(
                (&entries[0].record, &entries[0].alphabet),
                (&Ok(grid.into()), &options.alphabet)
            );
        }
    }
}

#[test]
fn a_prime_size_has_no_rules_until_the_text_gives_them() {
    let line = text_of(sample(7), Style::Line);
    assert!(one(&line).lacks_rules && one(&line).rules().is_none());
    let latin = one(&format!(r#"{{"grid":"{}","rules":{{"box":false}}}}"#, line.trim()));
    assert!(!latin.lacks_rules && Style::Line.write(&latin).is_err());
    assert_eq!(one(&Style::Json.write(&latin).unwrap()), latin);
}

#[test]
fn a_map_of_regions_is_read_or_refused() {
    let six = "1..5.......4.....65.....4.......5..3";
    let upright = "AADDBBCAADFBCAEDFBCAEDFBCCEDFBCEEEFF";
    for map in [upright, "003311200351204351204351224351244455"] {
        assert_eq!(rules_of(&format!("{six} {map}"))["regions"][6], 3, "{map}");
    }
    refused(format!("{six} {}", &upright[1..]), BadText, "35 cells");
    refused(format!("{six} hard {upright}"), BadText, "map of regions");

    let map = "000001222001111222033441552033441552334441852633441855637777885667777785666668888";
    refused(format!("{P} {}", &map[1..]), BadText, "80 cells");
    refused(format!("{P} {map}8"), BadText, "82 cells");
    assert_eq!(read(format!("{P} {}", map.replacen('1', "0", 1))), ["line 1"]);

    refused(format!("{P} hard {map}"), BadText, "map of regions");
    assert_eq!(rules_of(&format!("puzzle,shape\n{six},{upright}"))["regions"][6], 3);

    // Neither a solution with a slip nor a second puzzle is a map.
    assert_eq!(read(format!("{P} {}{}", &SOLUTION[1..2], &SOLUTION[1..])), [P]);
    assert_eq!(read(format!("{P} {P}")), [P, P]);
}

#[test]
fn a_first_row_of_one_number_is_not_a_count() {
    for side in [10, 11, 12, 16, 25] {
        for column in 0..side {
            for number in [5, 10, side as u8] {
                let mut sparse = vec![0; side * side];
                (1..side).for_each(|row| sparse[row * side + row] = 3);
                for mut cells in [sparse, sample(side).as_bytes().to_vec()] {
                    cells[..side].fill(0);
                    cells[column] = number;
                    let grid = Grid::from_bytes(&cells).unwrap();
                    let text = text_of(grid, Style::Csv);
                    assert_eq!(read(&text), [grid.to_string()], "{text}");
                }
            }
        }
    }
}

#[test]
fn a_given_before_pencil_marks_is_not_a_label() {
    for side in 4..=25 {
        let size = Size::new(side).unwrap();
        let mut cells = vec![0; side * side];
        (0..side).for_each(|row| cells[row * side] = row as u8 + 1);
        let grid = Grid::from_bytes(&cells).unwrap();
        assert_eq!(read(text_of(grid, Style::Candidates)), [grid.to_string()]);

        let others = |cell: usize| DigitSet::from_bits(size.digits().bits() ^ 1 << (cell / side));
        let mut record = Record::from(grid);
        record.puzzle =
            Puzzle::from(grid).with_candidates(Vec::from_iter((0..side * side).map(others)));
        let text = Style::Candidates.write(&record).unwrap();
        assert_eq!(Style::Candidates.write(&one(&text)).unwrap(), text);
    }
}

/// Any digits at all, from empty to full.
fn grids() -> impl Strategy<Value = Grid> {
    (prop_oneof![4..=12_usize, 4..=25_usize], select(vec![0, 2, 30, 60, 100])).prop_flat_map(
        |(side, share)| {
            let cell = (0..100, 1..=side as u8)
                .prop_map(move |(roll, digit)| digit * u8::from(roll < share));
            vec(cell, side * side).prop_map(|cells| Grid::from_bytes(&cells).unwrap())
        },
    )
}

/// A part of a solved grid, from nearly all to nothing, and often of its lowest digits alone.
fn puzzles() -> impl Strategy<Value = Grid> {
    let sides = prop_oneof![4..=25_usize, select(vec![6, 8, 16, 25])];
    (sides, select(vec![0, 1, 5, 20, 50, 95])).prop_flat_map(|(side, share)| {
        let digits = Just(Vec::from_iter(1..=side as u8)).prop_shuffle();
        let highest = prop_oneof![Just(side as u8), 1..=5_u8];
        (digits, highest, vec(0..100, side * side)).prop_map(move |(digits, highest, rolls)| {
            let (height, width) = Size::new(side).unwrap().usual_box().unwrap_or((1, side));
            let given = |cell: usize| {
                let (row, column) = (cell / side, cell % side);
                let digit = digits[(row % height * width + row / height + column) % side];
                if rolls[cell] < share && digit <= highest { digit } else { 0 }
            };
            Grid::from_bytes(&Vec::from_iter((0..side * side).map(given))).unwrap()
        })
    })
}

proptest! {
    #![proptest_config(crate::support::oracle::seeded(1500))]

    #[test]
    fn any_part_of_a_solution_is_read_back_without_options(grid in puzzles()) {
        for style in Style::ALL {
            let text = text_of(grid, style);
            prop_assert_eq!(records(&text, &Options::default()), [Ok(grid.into())], "{}", text);
        }
    }

    #[test]
    fn any_grid_is_read_back(grid in grids(), style in select(Style::ALL.to_vec())) {
        let (text, side) = (text_of(grid, style), grid.size().get());
        prop_assert_eq!(records(&text, &sized(side)), [Ok(grid.into())], "{}", text);
        let found = records(&text, &Options::default());
        let is_low = grid.as_bytes().iter().all(|&digit| usize::from(digit).pow(2) <= side);
        let is_cut = style == Style::Line && found[0].as_ref().is_err_and(|error| error.contains("cut short"));
        let is_in_doubt = is_cut || (style == Style::Sdk && matches!(side, 16 | 25) && is_low);
        prop_assert!(is_in_doubt || found == [Ok(grid.into())], "{}{:?}", text, found);
    }

    #[test]
    fn any_candidates_are_read_back(grid in grids(), bits in vec(prop_oneof![any::<u32>(), 0..16_u32], 625)) {
        let size = grid.size();
        let sets = Vec::from_iter(bits[..size.area()].iter().map(|&bits| DigitSet::from_bits(bits)));
        let mut record = Record::from(grid);
        record.puzzle = Puzzle::from(grid).with_candidates(sets);
        let open = |it: &Record| Vec::from_iter(size.cells().map(|cell| it.candidate_bits(cell)));
        for style in [Style::Json, Style::Candidates] {
            let back = one(&style.write(&record).unwrap());
            prop_assert_eq!((back.puzzle.givens(), open(&back)), (&grid, open(&record)));
        }
    }

    #[test]
    fn a_lost_row_or_cell_is_never_read(
        side in 4..=25_usize,
        style in select(vec![Style::Judge, Style::Grid, Style::Csv, Style::Sdk, Style::Ss]),
        place: Index,
        loses_row: bool,
    ) {
        let mut lines = Vec::from_iter(text_of(sample(side), style).lines().map(String::from));
        let rows = Vec::from_iter((0..lines.len()).filter(|&at| !lines[at].contains('-')));
        let at = *place.get(&rows);
        if loses_row {
            lines.remove(at);
        } else {
            let Some(blank) = lines[at].find(if style == Style::Csv { "," } else { "." }).or(lines[at].find(" 0")) else { return Ok(()) };
            lines[at].replace_range(blank..=blank + usize::from(style == Style::Judge), "");
        }
        refused(lines.join("\n"), BadText, "");
    }
}
