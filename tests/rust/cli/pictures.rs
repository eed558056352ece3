//! Photos and screenshots, wherever the command takes a file.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, imageops};
use serde_json::json;

use super::{HARD, ninefold, objects};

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
