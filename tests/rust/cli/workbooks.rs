//! Spreadsheets, as people lay them out.

use ninefold::format::{Options, parse_one};
use serde_json::{Value, json};

use super::{HARD, HARD_SOLUTION, ninefold};
use crate::support::workbooks::{Sheet, ods, ods_of, xlsx, zip};

fn sheet() -> Sheet {
    Sheet::default()
}

fn hard() -> String {
    HARD.replace('0', ".")
}

/// A puzzle with one solution, in which only these cells are blank.
fn without(is_blank: fn(usize, usize) -> bool) -> String {
    let cells = HARD_SOLUTION.char_indices();
    cells.map(|(at, c)| if is_blank(at / 9, at % 9) { '.' } else { c }).collect()
}

#[track_caller]
fn assert_read(workbook: Vec<u8>, puzzles: &[&str]) {
    let (out, errors, status) = ninefold(&["convert"], workbook);
    assert_eq!((&Vec::from_iter(out.lines())[..], errors.as_str(), status), (puzzles, "", 0));
}

#[track_caller]
fn assert_holds(sheets: &[Sheet], puzzles: &[&str]) {
    assert_read(xlsx(sheets), puzzles);
    assert_read(ods(sheets), puzzles);
}

#[track_caller]
fn assert_refused(workbook: Vec<u8>, words: &str) {
    let (out, errors, status) = ninefold(&["convert"], workbook);
    assert!(out == "invalid\n" && errors.contains(words) && status == 2, "{out}{errors}");
}

#[test]
fn a_grid_is_found_anywhere_with_any_blanks() {
    let writers: [fn(char) -> Option<String>; 4] = [
        |c| (c != '.').then(|| c.into()),
        |c| (c != '.').then(|| format!("'{c}")),
        |c| Some(c.to_string().replace('.', "0")),
        |c| Some(c.into()),
    ];
    for write in writers {
        let sheets =
            [(0, 0), (5, 30)].map(|(top, left)| sheet().grid_as(top, left, &hard(), write));
        assert_holds(&sheets, &[&hard(), &hard()]);
    }
}

#[test]
fn an_xls_file_is_read() {
    assert_read(include_bytes!("titled-grid.xls").to_vec(), &[&hard()]);
}

#[test]
fn words_labels_and_spacers_around_a_grid_are_passed_over() {
    let grid = || sheet().grid(1, 1, &hard());
    let labelled = (1..=9)
        .fold(grid(), |sheet, at| sheet.cell(0, at, &at.to_string()).cell(at, 0, &at.to_string()));
    let spaced = HARD.char_indices().filter(|it| it.1 != '0').fold(sheet(), |sheet, (at, c)| {
        sheet.cell(at / 9 + at / 27, at % 9 + at % 9 / 3, &c.to_string())
    });
    let noted = grid().cell(0, 0, "Sunday, no. 5").cell(4, 12, "Fill in each row");
    for sheet in [labelled, spaced, noted, grid().cell(0, 1, "12")] {
        assert_holds(&[sheet], &[&hard()]);
    }
}

#[test]
fn several_grids_keep_their_order_titles_and_places() {
    let first = sheet().cell(0, 0, "Left").grid(1, 0, &hard()).cell(0, 10, "Right");
    let first = first.grid(1, 10, &hard()).cell(10, 0, "Below").grid(11, 0, &hard());
    let workbook = xlsx(&[first, sheet(), sheet().grid(3, 3, ".321..3..4..21..")]);
    let (out, ..) = ninefold(&["count", "--json"], workbook);
    let found = out.lines().map(|line| line.parse::<Value>().unwrap());
    assert_eq!(
        Value::from_iter(found.map(|it| json!([it["sheet"], it["line"], it["title"]]))),
        json!([["S0", 2, "Left"], ["S0", 2, "Right"], ["S0", 12, "Below"], ["S2", 4, null]])
    );
}

#[test]
fn empty_rows_and_columns_of_a_grid_are_kept() {
    let blanks: [fn(usize, usize) -> bool; 5] = [
        |row, column| row == 0 || row == column,
        |row, column| row == 8 || row == column,
        |row, column| column == 0 || row == column,
        |row, column| column == 8 || row == 0 || row == column,
        |row, column| row == 4 || column == 4,
    ];
    for puzzle in blanks.map(without) {
        let three = sheet().grid(0, 0, &puzzle).grid(10, 0, &puzzle).grid(10, 10, &puzzle);
        assert_holds(&[three, sheet().grid(4, 4, &puzzle)], &[puzzle.as_str(); 4]);
    }
}

#[test]
fn doubtful_edges_are_settled_by_borders_or_refused() {
    let sparse = format!("{:.<9}1{:.<20}4{:.<19}8{:.<29}9", "", "", "", "");
    assert_refused(xlsx(&[sheet().grid(4, 4, &sparse)]), "row 6: found a grid with an empty row");
    let bordered = sheet().grid_as(4, 4, &sparse, |c| Some(c.to_string().replace('.', "")));
    assert_read(xlsx(&[bordered]), &[&sparse]);
}

#[test]
fn a_grid_with_written_blanks_gets_no_row_that_it_lacks() {
    let short = HARD[..72]
        .char_indices()
        .fold(sheet(), |it, (at, c)| it.cell(at / 9, at % 9, &c.to_string()));
    assert_refused(xlsx(&[short]), "8 of its 9 rows");
}

#[test]
fn a_table_has_a_puzzle_in_each_row() {
    let line = format!("'{HARD}");
    let rows = [
        ["id", "clues", "level", "puzzle"],
        ["1", "2", "3", &line],
        ["2", "1", "4", &line],
        ["3", "4", "1", &line],
    ];
    let cells = rows.as_flattened().iter().enumerate();
    let table = cells.fold(sheet(), |sheet, (at, text)| sheet.cell(2 + at / 4, 1 + at % 4, text));
    assert_holds(&[table, sheet().cell(0, 0, &line).cell(1, 0, &line)], &[hard().as_str(); 5]);
    assert_refused(xlsx(&[sheet().cell(0, 0, HARD)]), "rounded");
}

#[test]
fn a_formula_counts_as_its_saved_result() {
    let grid = || sheet().grid(0, 0, &hard());
    assert_read(xlsx(&[grid().cell(0, 0, "=4+4=8").cell(12, 0, "=SUM(A1:I9)")]), &[&hard()]);
    assert_refused(xlsx(&[grid().cell(0, 0, "=4+4")]), "row 1: found a formula");
}

#[test]
fn an_error_names_its_sheet_and_row() {
    let sheets = [sheet(), sheet().grid(2, 2, &hard()).cell(5, 5, "oops")];
    for workbook in [xlsx(&sheets), ods(&sheets)] {
        assert_refused(workbook, r#"standard input: sheet "S1", row 6: found "oops""#);
    }
}

#[test]
fn distant_cells_of_an_xlsx_file_cost_nothing() {
    assert_read(xlsx(&[sheet().grid(0, 0, &hard()).cell(1_000_000, 16_000, "end")]), &[&hard()]);
}

#[test]
fn a_small_file_that_stands_for_a_huge_one_is_refused() {
    assert_refused(zip(&[("xl/sharedStrings.xml", &" ".repeat(17 << 20))]), "more than 16 MiB");
    let repeated = |times: &str, value: &str| {
        ods_of(&format!(
            r#"<table:table table:name="S"><table:table-row table:number-rows-repeated="{times}">
            <table:table-cell table:number-columns-repeated="{times}" office:string-value="{value}"/>
            </table:table-row></table:table>"#
        ))
    };
    assert_refused(repeated("9000", "1"), "more than 250000 cells");
    assert_refused(repeated("400", &"long".repeat(1000)), "more than 16 MiB");
}

#[test]
fn what_is_no_workbook_is_refused() {
    let whole = xlsx(&[sheet().grid(0, 0, &hard())]);
    let office = b"\xd0\xcf\x11\xe0 and no more".to_vec();
    for bytes in [whole[..whole.len() / 2].to_vec(), zip(&[("puzzle.txt", HARD)]), office] {
        assert_refused(bytes, "expected xlsx, ods or xls");
    }
    assert_refused(xlsx(&[sheet()]), "empty workbook");
}

#[test]
fn the_library_asks_for_the_cells_instead() {
    let error = parse_one(xlsx(&[sheet()]), &Options::default()).unwrap_err();
    assert!(error.cause.contains("copy the puzzle's cells"), "{error}");
}
