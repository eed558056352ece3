//! Reads a puzzle from a PNG, JPEG or WebP file.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use ninefold::format::{Options, Record};
use ninefold::{Count, Grid, Size, Solver};
use ninefold_picture::{Declined, MOST_PIXELS, Pixels, Puzzle, Solutions};
use serde::Serialize;

use crate::status::Failure;

/// WebP names itself only in the twelve bytes that start so.
pub const CONTAINER: &[u8] = b"RIFF";
pub const SIGNATURE_BYTES: usize = 12;
const MOST_BYTES: usize = 64_000_000;

/// A cell for a person to check, as the package reports it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Doubt {
    cell: usize,
    digits: Vec<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    role_unsure: bool,
    #[serde(skip)]
    pub warning: String,
}

pub fn is_picture(start: &[u8]) -> bool {
    start.starts_with(b"\x89PNG")
        || matches!(image::guess_format(start), Ok(ImageFormat::Jpeg | ImageFormat::WebP))
}

pub fn read(file: impl Read, options: &Options) -> Result<(Record, Vec<Doubt>), Failure> {
    if options.format.is_some() || options.size.is_some_and(|size| size != Size::CLASSIC) {
        let cause = "found a picture; expected what --from or --size names";
        return Err(Failure::bad_input("bad-text", cause));
    }
    let picture = decode(file)?;
    let pixels = Pixels::new(&picture, picture.width() as usize, picture.height() as usize);
    let reading =
        pixels.ok_or(Declined::NoGrid).and_then(|it| ninefold_picture::read(it, None, solve));
    let puzzle = reading.map_err(declined)?.puzzle;
    let mut record = Record::from(grid(&puzzle.givens));
    record.entries = (puzzle.entries != [0; 81]).then(|| grid(&puzzle.entries).into());
    Ok((record, doubts_in(&puzzle)))
}

fn decode(file: impl Read) -> Result<RgbaImage, Failure> {
    let too_large = |limit: &str| {
        Failure::bad_input("too-large", format!("found a picture of more than {limit}; reduce it"))
    };
    let damaged = |error: ImageError| {
        Failure::bad_input("bad-text", format!("found a picture that is damaged ({error})"))
    };
    let mut bytes = Vec::new();
    file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|it| damaged(it.into()))?;
    if bytes.len() > MOST_BYTES {
        return Err(too_large("64 MB"));
    }
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let decoder =
        reader.map_err(ImageError::from).and_then(|it| it.into_decoder()).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS as u64 {
        return Err(too_large("64 megapixels"));
    }
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}

fn declined(why: Declined) -> Failure {
    let (code, found) = match why {
        Declined::NoGrid => ("bad-text", "no grid"),
        Declined::OtherSize => ("unsupported", "a grid that is not 9×9, or is cut off,"),
        Declined::Killer => ("unsupported", "a Killer"),
    };
    Failure::bad_input(code, format!("found {found} in the picture; expected a classic 9×9 puzzle"))
}

fn grid(digits: &[u8; 81]) -> Grid {
    Grid::from_bytes(digits).expect("a reading has digits up to 9")
}

fn solve(givens: &[u8; 81]) -> Solutions {
    match Solver::new().check(&grid(givens).into()) {
        Ok(Count::Unique(it)) => Solutions::One(std::array::from_fn(|cell| it.as_bytes()[cell])),
        Ok(Count::None) => Solutions::None,
        _ => Solutions::Several,
    }
}

fn doubts_in(puzzle: &Puzzle) -> Vec<Doubt> {
    let name = |digit: &u8| if *digit == 0 { "blank".into() } else { digit.to_string() };
    let doubt = |ninefold_picture::Doubt { cell, digits, is_role_unsure }| {
        let (given, entry): (u8, u8) = (puzzle.givens[cell], puzzle.entries[cell]);
        let other_role = if given == 0 { "a given" } else { "the player's digit" };
        let others = digits.iter().map(name).chain(is_role_unsure.then(|| other_role.into()));
        let (place, others) =
            (format!("r{}c{}", cell / 9 + 1, cell % 9 + 1), Vec::from_iter(others));
        let warning = format!(
            "{place} was read as {}, but may be {}",
            name(&(given + entry)),
            others.join(" or ")
        );
        Doubt { cell, digits, role_unsure: is_role_unsure, warning }
    };
    puzzle.doubts.iter().cloned().map(doubt).collect()
}
