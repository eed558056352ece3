//! Other sites' links. The crate `lz-str` does the compressing, as an independent twin.

mod common;
mod fixtures;

use fixtures::*;
use ninefold::Size;
use ninefold::format::ErrorKind::{BadText, TooLarge, Unsupported};
use proptest::prelude::*;
use serde_json::{Value, json};

const PACKED: &str = "HFuAP93bWtp03679tK49a8PGP192HY736M";
const UNPACKED: &str =
    "7.5.6.......5..937...2...5.....1......36795........496...85..6.5..1927.4...7362..";
const ISS: &str = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";

fn fpuzzles(change: impl FnOnce(&mut Value)) -> String {
    let cell =
        |c: &u8| if *c == b'.' { json!({}) } else { json!({"value": c - b'0', "given": true}) };
    let grid: Vec<Value> =
        P.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect()).collect();
    let mut puzzle = json!({"size": 9, "grid": grid});
    change(&mut puzzle);
    lz_str::compress_to_base64(&puzzle.to_string())
}

fn load(change: impl FnOnce(&mut Value)) -> String {
    format!("https://www.f-puzzles.com/?load={}", fpuzzles(change))
}

#[test]
fn each_sites_link_is_read() {
    let zeros = P.replace('.', "0");
    let data = fpuzzles(|_| {});
    let escaped = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    let givens = record(P)
        .puzzle
        .givens()
        .filled()
        .map(|(cell, digit)| format!("~{cell}_{digit}"))
        .collect::<String>()
        .to_uppercase();
    let links = [
        format!("sudokuwiki.org/sudoku.htm?bd={P}"),
        format!("https://sudokuexchange.com/play/?d=2&s={zeros}"),
        format!("https://sudoku.coach/de/solver/{zeros}"),
        format!("Try <https://sudoku.coach/en/play/{zeros}>, it is hard"),
        format!("[this one](https://sudoku.coach/en/play/{zeros})"),
        format!("https://sudokui.app/#p={P}"),
        format!("https://f-puzzles.com/?load={data}"),
        format!("https://sudokupad.app/fpuzzles{data}"),
        format!("https://app.crackingthecryptic.com/sudoku/fpuz{escaped}?setting-nogrid=1"),
        format!("https://sudokupad.app/?puzzleid=fpuzzles{escaped}"),
        format!("fpuzzles{data}"),
        format!("{ISS}.{givens}"),
        format!("{ISS}.Shape%7E9x9.{}", givens.replace('~', "%7E")),
    ];
    for link in links {
        assert_eq!(read(&link), [P], "{link}");
    }
    for start in ["https://sudokuexchange.com/play/?s=", "https://sudokupad.app/scf", "scf"] {
        assert_eq!(read(format!("{start}{PACKED}")), [UNPACKED]);
    }
}

#[test]
fn titles_candidates_and_entries_are_carried() {
    for tail in ["*tA%20**%20box*aWax", "*aWax*tA ** box", "tA%20**%20box"] {
        let link = format!("https://sudokupad.app/scf{PACKED}{tail}");
        assert_eq!(one(&link).title.unwrap(), "A * box");
    }
    let second = Size::CLASSIC.cell(1).unwrap();
    assert_eq!(one(&format!("{ISS}.~R1C1_7~R1C2_2_4")).candidate_bits(second), 0b1010);
    let record = one(&load(|puzzle| {
        puzzle["grid"][0][1] = json!({"givenPencilMarks": [1, 3], "region": 0});
        puzzle["grid"][0][2] = json!({"value": 2});
        puzzle["ruleset"] = "Normal sudoku rules apply.".into();
        puzzle["antiknight"] = false.into();
    }));
    assert_eq!(record.puzzle.givens().to_string(), P);
    assert_eq!(record.candidate_bits(second), 0b101);
    assert_eq!(record.entries.unwrap().as_bytes()[2], 2);
}

#[test]
fn a_variant_is_refused_by_the_name_of_its_rule() {
    let pad = format!("https://sudokupad.app/scf{PACKED}");
    let links = [
        (format!("{pad}x"), "diagonals"),
        (format!("{pad}*w*tTitle"), "windoku"),
        (format!("{pad}*tTwo words*x"), "diagonals"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={P}"), "diagonals"),
        (format!("https://example.org/killer/{P}"), "not known"),
        (format!("{ISS}.~R1C1_7.Cage~15~R1C3~R1C4"), "Cage"),
        (format!("{ISS}.NoBoxes.Jigsaw~000"), "Jigsaw"),
        (format!("{ISS}.AntiKnight"), "AntiKnight"),
        (format!("{ISS}.~R1C1_1.Shape~6x6"), "6x6"),
        (load(|it| it["diagonal+"] = true.into()), "diagonal+"),
        (load(|it| it["killercage"] = json!([{"cells": ["R1C1"]}])), "killercage"),
        (load(|it| it["grid"][0][0]["region"] = 1.into()), "regions"),
        (load(|it| it["grid"][0][0]["region"] = Value::Null), "regions"),
        (load(|it| it["size"] = 6.into()), "6×6"),
        (load(|it| it["ruleset"] = "Normal rules apply. Knights too.".into()), "Knights"),
    ];
    for (link, name) in links {
        refused(link, Unsupported, name);
    }
}

#[test]
fn forms_that_are_not_read_say_so() {
    refused("https://www.sudokuwiki.org/sudoku.htm?bd=S9B0a0b0c", Unsupported, "S9B");
    refused("https://sudoku.coach/en/construct/SCv7_32_f2e5qjqh", Unsupported, "SCv7");
    refused("https://sudokupad.app/sclN4IgxglgJiBcIEYBMBmALCA", Unsupported, "scl");
    for place in ["sudokupad.app/ctc4ab12xy", "sudoku.coach/en/s/Ab12", "f-puzzles.com/?id=y8b"] {
        refused(format!("https://{place}"), BadText, "stored on its site");
    }
    assert_eq!(read(format!("From https://sudoku.coach/en\n{P}")), [P]);
}

#[test]
fn a_link_that_is_cut_short_is_refused() {
    let whole = load(|_| {});
    for end in whole.find('=').unwrap() + 1..whole.trim_end_matches('=').len() - 2 {
        refused(&whole[..end], BadText, "");
    }
    refused(format!("https://sudokuexchange.com/play/?s={}", &PACKED[1..]), BadText, "79 cells");
    refused(format!("https://sudoku.coach/en/play/{}", &P[1..]), BadText, "80 cells");
}

/// Each code names the phrase that is being made, so that the output grows with the square.
fn bomb(codes: usize) -> String {
    let mut bits = Vec::new();
    let mut push = |number: usize, width: u32| bits.extend((0..width).map(|at| number >> at & 1));
    push(0, 2);
    push(usize::from(b' '), 8);
    (4..codes).for_each(|code| push(code, code.ilog2() + 1));
    push(2, codes.ilog2() + 1);
    bits.resize(bits.len().next_multiple_of(6) + 12, 0);
    let symbols = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let symbol = |six: &[usize]| symbols[six.iter().fold(0, |all, bit| all * 2 + bit)] as char;
    bits.chunks(6).map(symbol).collect()
}

#[test]
fn a_link_that_would_unpack_to_gigabytes_is_too_large() {
    assert_eq!(lz_str::decompress_from_base64(&bomb(103)).unwrap().len(), 100 * 101 / 2);
    refused(format!("https://f-puzzles.com/?load={}", bomb(200_000)), TooLarge, "unpacked");
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn any_title_survives_compression(title in "\\PC{1,80}|[ab]{1,300}") {
        let link = load(|puzzle| puzzle["title"] = title.as_str().into());
        prop_assert_eq!(one(&link).title, Some(title));
    }
}
