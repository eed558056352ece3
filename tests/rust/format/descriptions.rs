//! Rules that a puzzle states in words.

use super::links::load;
use crate::support::texts::*;
use ninefold::format::ErrorKind::Unsupported;
use ninefold::format::{Options, parse_one};
use serde_json::json;

fn classic(description: &str) -> String {
    load(|it| it["ruleset"] = description.into())
}

fn with_thermo(description: &str) -> String {
    load(|it| {
        it["thermometer"] = json!([{"lines": [["R1C2", "R1C3"]]}]);
        it["ruleset"] = format!("Digits rise along the thermometer. {description}").into();
    })
}

#[test]
fn a_harmless_description_is_passed_over() {
    for description in [
        "Normal sudoku rules apply. And that's it!",
        "Just a plain classic, no extra rules. Have fun 🙂",
        "Digits 1–9 can’t repeat in a row, column or 3×3 box.",
        "Standard rules. Thanks to Maria for testing!\nSet by Odile Varga",
        "This is my first sudoku. I hope you like it.",
    ] {
        assert_eq!(read(classic(description)), [P], "{description}");
        assert_eq!(read(with_thermo(description)), [P], "{description}");
    }
    one(&with_thermo("They increase from the bulb, even diagonally, and need not be consecutive."));
    one(&load(|it| {
        it["maximum"] = json!([{"cell": "R1C2"}]);
        it["ruleset"] =
            "A cell with arrows pointing outwards is larger than its neighbours.".into();
    }));
}

#[test]
fn a_rule_that_the_data_has_may_be_named() {
    let line = json!([{"lines": [["R1C2", "R2C2", "R3C3"]]}]);
    let outside = json!([{"cell": "R0C2", "value": "5"}]);
    let slope = json!([{"cell": "R0C2", "direction": "DR", "value": "30"}]);
    let corner = json!([{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1]}]);
    for (key, clues, name, words) in [
        (
            "littlekillersum",
            &slope,
            "Little Killer",
            "Arrows outside the grid give the sum of the indicated diagonal. Digits may repeat on a diagonal.",
        ),
        (
            "sandwichsum",
            &outside,
            "Sandwich",
            "Clues outside the grid sum the digits between 1 and 9.",
        ),
        ("xsum", &outside, "X sums", "Clues give the sum of the first X digits."),
        ("skyscraper", &outside, "Skyscraper", "Small buildings are hidden by large ones."),
        ("quadruple", &corner, "Quadruple", "Digits in a circle appear around it."),
        ("betweenline", &line, "Between line", "Digits lie between those in the circles."),
        ("regionsumline", &line, "Region sum", "A line has an equal sum in each box."),
        ("zipperline", &line, "Zipper", "Digits equally far from the middle add up to it."),
        ("doublearrow", &line, "Double arrow", "The circles have the same sum as the line."),
        ("entropicline", &line, "Entropic", "Three consecutive cells hold low, middle and high."),
        ("nabner", &line, "Nabner", "No two digits on a line are consecutive."),
        ("lockout", &line, "Lockout", "The ends differ by 4, and the rest lie outside them."),
        ("rowindexer", &json!([{"cells": ["R1C2"]}]), "Indexing", "A digit names a row."),
        ("negative", &json!(["xv"]), "XV", "All possible Xs and Vs are given."),
    ] {
        let description = format!("{name} rules apply. {words}");
        one(&load(|it| (it[key], it["ruleset"]) = (clues.clone(), description.as_str().into())));
        refused(with_thermo(&description), Unsupported, name);
    }
    one(&with_thermo(
        "There is no negative constraint, and no room for a hidden rule between friends.",
    ));
}

#[test]
fn a_rule_in_words_alone_is_refused() {
    for (description, word) in [
        ("The grid is non-consecutive.", "non-consecutive"),
        ("Non consecutive.", "Non consecutive"),
        ("Neighbouring cells can't hold consecutive digits.", "non-consecutive"),
        ("No two adjacent digits differ by 1.", "non-consecutive"),
        ("Anti-knight.", "Anti-knight"),
        ("Anti-elephant rules apply.", "Anti-elephant"),
        ("Equal digits may not touch diagonally.", "anti-king"),
        ("Both diagonals hold 1 to 9.", "diagonals"),
        ("This is a Sudoku X.", "Sudoku X"),
        ("Cells in the same position of their boxes differ.", "disjoint"),
        ("The corners must be odd.", "odd and even"),
        ("Hyper sudoku.", "Hyper sudoku"),
        ("The windows hold 1 to 9.", "windoku"),
        ("The four corners add up to 20.", "sum"),
        ("Unmarked neighbours never add up to 10.", "negative"),
    ] {
        refused(with_thermo(description), Unsupported, word);
        refused(classic(description), Unsupported, "in words");
    }
    for description in [
        "Digits may repeat in boxes.",
        "No boxes.",
        "Special rules apply.",
        "Have fun with the corners, which hold the same digit.",
        "Ziffern im Springerabstand sind verschieden.",
    ] {
        refused(classic(description), Unsupported, "in words");
    }
}

#[test]
fn the_error_has_the_description_and_an_option_passes_over_it() {
    let description = "The grid is non-consecutive.";
    let mut options = Options::default();
    options.ignore_description = true;
    for text in [
        classic(description),
        with_thermo(description),
        json!({"puzzles": [with_thermo(description)]}).to_string(),
        json!({"grid": P, "rules": description}).to_string(),
    ] {
        let error = refused(&text, Unsupported, "in words");
        assert!(error.description.as_ref().unwrap().ends_with(description));
        assert_eq!(parse_one(&text, &options).unwrap().puzzle.givens().to_string(), P);
    }
    let drawn = load(|it| {
        it["line"] = json!([{"lines": [["R1C1", "R1C2"]]}]);
        it["ruleset"] = description.into();
    });
    assert_eq!(refused(&drawn, Unsupported, "line").description, None);
    assert!(parse_one(&drawn, &options).is_err());
}
