//! Photos and screenshots, wherever the command takes a file.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, imageops};
use serde_json::json;

use super::{HARD, ninefold, objects};
use crate::support::oracle::corpus;

/// A drawing of a newspaper, from benches/lib/pictures.
const PHOTO: &[u8] = include_bytes!("half-done.jpg");
const GIVENS: &str =
    ".2.6.7354.3....2..5.79....8..8.5...3.951.24867..8..5.9...7.8.4.............2147..";
const ENTRIES: &str =
    "............57..............6.4.................................7.3...6..........";

fn photo() -> DynamicImage {
    image::load_from_memory(PHOTO).unwrap()
}

fn saved(picture: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn each_kind_of_file_gives_the_print_and_the_writing() {
    let (png, webp) =
        (saved(&photo().rotate90(), ImageFormat::Png), saved(&photo(), ImageFormat::WebP));
    for file in [PHOTO.to_vec(), png, webp] {
        let (out, _, status) = ninefold(&["convert", "--json"], file);
        let found: serde_json::Value = out.parse().unwrap();
        assert_eq!(json!([found["grid"], found["entries"], status]), json!([GIVENS, ENTRIES, 0]));
    }
    assert_eq!(ninefold(&[], PHOTO).0, ninefold(&[], GIVENS).0);
}

#[test]
fn a_doubt_is_in_the_result_and_on_standard_error() {
    let mut blotted = photo();
    imageops::overlay(&mut blotted, &DynamicImage::new_rgb8(20, 24), 252, 217);
    let (out, errors, _) = ninefold(&["convert", "--json"], saved(&blotted, ImageFormat::Png));
    assert!(out.contains(r#"{"cell":31,"digits":["#), "{out}");
    assert!(errors.contains("standard input: r4c5 was read as "), "{errors}");
}

#[test]
fn what_gives_no_puzzle_is_refused_with_its_cause() {
    let mut huge = PHOTO.to_vec();
    let frame = huge.windows(2).position(|it| it == b"\xff\xc0").unwrap();
    huge[frame + 5..frame + 9].fill(0x20);
    for (file, options, words) in [
        (saved(&photo().crop_imm(0, 0, 500, 90), ImageFormat::Png), &[][..], "found no grid in"),
        (PHOTO[..200].to_vec(), &[], "found a picture that is damaged"),
        (huge, &[], "more than 64 megapixels"),
        (PHOTO.to_vec(), &["--size", "6"], "found a picture; expected"),
    ] {
        let (out, errors, status) = ninefold(options, file);
        assert!(out == "invalid\n" && errors.contains(words) && status == 2, "{out}{errors}");
    }
}

#[test]
fn a_title_may_start_as_a_webp_file_does() {
    assert_eq!(objects(&["count", "--json"], format!("RIFFLE\n{HARD}"))[0]["title"], "RIFFLE");
}

/// docs/pictures.md has the figures. No picture of these sets was used in training.
#[test]
#[ignore = "needs NINEFOLD_CORPUS"]
fn real_pictures_are_read_and_none_is_wrong_in_silence() {
    let (folder, truth) = (std::env::var("NINEFOLD_CORPUS").unwrap(), corpus("pictures/truth.tsv"));
    for (set, share) in [("improper", 0.85), ("handwritten", 0.8), ("screenshot", 0.75)] {
        let rows = truth.lines().map(|line| Vec::from_iter(line.split('\t')));
        let is_right = |row: Vec<&str>| {
            let file = format!("{folder}/pictures/{}", row[0]);
            let found = &objects(&["convert", "--json", &file], String::new())[0];
            let is_right =
                found["grid"] == row[2] && found["entries"].as_str().unwrap_or("-") == row[3];
            assert!(is_right || found["doubts"] != json!([]), "{file}");
            is_right
        };
        let results = Vec::from_iter(rows.filter(|row| row[1] == set).map(is_right));
        let right = results.iter().filter(|&&it| it).count();
        assert!(right > 0 && right as f64 >= share * results.len() as f64, "{set}: {right}");
    }
}
