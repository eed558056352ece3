//! Reads every picture of a labelled folder, and says how many were right.
//!
//! `cargo run --release --package ninefold-picture --example survey -- FOLDER`
//!
//! The folder has a `truth.tsv`, as docs/pictures.md describes. With `--meshes` before it, this
//! prints where the cells are in the pictures that training may use.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::time::Instant;

use ninefold::{Count, Solver};
use ninefold_picture::{Declined, Grid, Pixels, Puzzle, Reading, Solutions};

struct Truth<'a> {
    file: &'a str,
    set: &'a str,
    printed: &'a str,
    entries: &'a str,
}

impl Truth<'_> {
    /// Only the plain photos of two puzzles in three are for training.
    fn is_set_aside(&self) -> bool {
        let hash = self.printed.bytes().fold(0, |hash, it| (hash * 31 + u32::from(it)) % 65_521);
        !["wicht-train", "wicht-extra"].contains(&self.set) || hash % 3 == 0
    }

    /// The cells with a wrong digit, and those with the right digit in the wrong role.
    fn faults(&self, puzzle: &Puzzle) -> [Vec<usize>; 2] {
        let digit =
            |text: &str, at: usize| text.as_bytes().get(at).map_or(0, |it| it.saturating_sub(b'0'));
        let label = |at: usize| [digit(self.printed, at), digit(self.entries, at)];
        let read = |at: usize| [puzzle.givens[at], puzzle.entries[at]];
        let wrong = (0..81).filter(|&at| label(at) != read(at));
        wrong.partition(|&at| label(at).iter().max() != read(at).iter().max()).into()
    }
}

#[derive(Debug, Default)]
struct Tally {
    pictures: usize,
    right: usize,
    right_but_for_roles: usize,
    wrong_with_no_doubt: usize,
    wrong_cells_not_doubted: usize,
    doubts: usize,
    milliseconds: u128,
}

impl Tally {
    fn add(&mut self, truth: &Truth, reading: Result<Reading, Declined>) {
        self.pictures += 1;
        let puzzle = match reading {
            Ok(reading) => reading.puzzle,
            Err(why) if truth.printed == "-" => {
                self.right += 1;
                return println!("{}: rightly declined, as {why:?}", truth.file);
            }
            Err(why) => return println!("{}: {why:?}", truth.file),
        };
        let [digits, roles] = truth.faults(&puzzle);
        let doubted = Vec::from_iter(puzzle.doubts.iter().map(|it| it.cell));
        self.doubts += doubted.len();
        if digits.is_empty() && roles.is_empty() {
            return self.right += 1;
        }
        self.right_but_for_roles += usize::from(digits.is_empty());
        self.wrong_with_no_doubt += usize::from(doubted.is_empty());
        self.wrong_cells_not_doubted += digits.iter().filter(|it| !doubted.contains(it)).count();
        println!("{}: digits {digits:?}, roles {roles:?}, doubts {doubted:?}", truth.file);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let folder = Path::new(arguments.last().ok_or("usage: survey [--meshes] FOLDER")?);
    let wants_meshes = arguments[0] == "--meshes";
    let mut tallies = BTreeMap::<_, Tally>::new();
    for line in std::fs::read_to_string(folder.join("truth.tsv"))?.lines().skip(1) {
        let [file, set, printed, entries, ..] = Vec::from_iter(line.split('\t'))[..] else {
            continue;
        };
        let truth = Truth { file, set, printed, entries };
        if wants_meshes && truth.is_set_aside() {
            continue;
        }
        let picture = image::open(folder.join(file))?.into_rgba8();
        let pixels = Pixels::new(&picture, picture.width() as usize, picture.height() as usize);
        let start = Instant::now();
        let reading = ninefold_picture::read(pixels.ok_or(file)?, None, solve);
        if wants_meshes {
            print_mesh(&truth, reading.ok());
            continue;
        }
        let part = if truth.is_set_aside() { "set aside" } else { "for training" };
        let tally = tallies.entry(format!("{set}, {part}")).or_default();
        tally.milliseconds += start.elapsed().as_millis();
        tally.add(&truth, reading);
    }
    tallies.iter().for_each(|(name, tally)| println!("{name}: {tally:?}"));
    Ok(())
}

/// A mesh is trusted if it leads to nearly the right reading.
fn print_mesh(truth: &Truth, reading: Option<Reading>) {
    if let Some(reading) = reading.filter(|it| truth.faults(&it.puzzle)[0].len() < 10) {
        let crossings =
            reading.mesh.0.as_flattened().iter().map(|it| format!(" {} {}", it.x, it.y));
        println!("{} {}{}", truth.file, truth.printed, String::from_iter(crossings));
    }
}

fn solve(givens: &Grid) -> Solutions {
    let grid = ninefold::Grid::from_bytes(givens).expect("81 digits");
    match Solver::new().check(&grid.into()).expect("there is no limit") {
        Count::None => Solutions::None,
        Count::Unique(it) => Solutions::One(it.as_bytes().try_into().expect("81 digits")),
        Count::Multiple(..) => Solutions::Several,
    }
}
