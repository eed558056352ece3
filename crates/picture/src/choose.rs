//! Takes the best mesh whose cells hold digits, and turns it upright, or says why there is none.

use crate::cells::{Eye, Guess, View};
use crate::find::{self, Fit, Lattice, SIDES};
use crate::geometry::{
    Projection, Quad, are_within, area, could_be_square, from_top_left, least_by, point,
};
use crate::grey::Grey;
use crate::mesh::Mesh;

/// The search starts on the finest copy that is no larger.
const PIXELS_SEARCHED_FIRST: usize = 1_000_000;
/// In each copy that is searched.
const MOST_MESHES_TRIED: usize = 5;
/// A third of the cells, three in each row, column and box.
const SAMPLE: fn(&usize) -> bool = |cell| (cell / 9 + cell % 9).is_multiple_of(3);
/// Shares of the cells that are looked at.
const MOST_THAT_ARE_NO_CELL: f32 = 0.2;
const FEWEST_DIGITS: f32 = 0.06;
const FEWEST_CAGED: f32 = 0.5;
/// In cells. The network does not mind a border that is off by less.
const UNEVEN: f32 = 0.15;

/// Why a picture gives no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declined {
    /// It shows no grid with digits.
    NoGrid,
    /// Its grid is not 9 × 9, or is cut off.
    OtherSize,
    /// Its grid has cages.
    Killer,
}

impl Declined {
    /// A name that programs can rely on.
    pub const fn id(self) -> &'static str {
        match self {
            Self::NoGrid => "no-grid",
            Self::OtherSize => "other-size",
            Self::Killer => "killer",
        }
    }
}

/// With others to try if it gives no proper puzzle. An app's keypad can pass for a row, and where an
/// app draws few lines, the mesh may have followed its digits.
pub fn best_grid(eye: &Eye) -> Result<(Mesh, Vec<Mesh>), Declined> {
    let mut lattices = Vec::new();
    for grey in in_search_order(&eye.pyramid.0) {
        let finds = find::search(&eye.pyramid, grey);
        lattices.extend(finds.lattices);
        let mut tried: Vec<Quad> = Vec::new();
        for fit in finds.fits.iter().filter(|it| it.is_whole() && is_in_sight(&it.mesh, grey)) {
            let corners = fit.mesh.corners();
            if tried.len() == MOST_MESHES_TRIED
                || tried.iter().any(|it| are_within(0.15, it, &corners))
            {
                continue;
            }
            tried.push(corners);
            let view = eye.view(&fit.mesh);
            match turns_of(&view) {
                Err(Declined::NoGrid) => {}
                Ok(_) if is_part_of_more(fit, &view) => return Err(Declined::OtherSize),
                Err(why) => return Err(why),
                Ok(turns) => {
                    let neighbours = fit.neighbours(&eye.pyramid).map(|it| it.mesh);
                    let even = fit.mesh.is_level().then(|| fit.mesh.around_middle_box());
                    let others = even.into_iter().chain(neighbours).map(|it| it.turned(turns));
                    return Ok((fit.mesh.turned(turns), others.collect()));
                }
            }
        }
    }
    let is_other_size = lattices.iter().any(|it| is_puzzle_of_other_size(eye, it));
    Err(if is_other_size { Declined::OtherSize } else { Declined::NoGrid })
}

/// Whoever names the corners wants what is between them, so it may be part of something larger.
pub fn grid_between(eye: &Eye, mut corners: Quad) -> Result<Mesh, Declined> {
    if area(&corners) < 0.0 {
        corners.reverse();
    }
    if !could_be_square(&corners) {
        return Err(Declined::NoGrid);
    }
    let mut fit = Fit::near(&eye.pyramid, from_top_left(corners));
    fit.refit(&eye.pyramid);
    // Where there are no lines to follow, the corners are all that there is to go by.
    let mut meshes = [fit.mesh, Mesh::flat(&Projection::onto(corners))].into_iter();
    let found = meshes.find_map(|mesh| match turns_of(&eye.view(&mesh)) {
        Err(Declined::NoGrid) => None,
        turns => Some(turns.map(|turns| mesh.turned(turns))),
    });
    found.unwrap_or(Err(Declined::NoGrid))
}

/// A small grid shows only in a finer copy, and thick or blurred lines only in a coarser one.
fn in_search_order(copies: &[Grey]) -> impl Iterator<Item = &Grey> {
    let first = copies.iter().take_while(|it| it.levels.len() > PIXELS_SEARCHED_FIRST).count();
    [first, first + 1, first.wrapping_sub(1)].into_iter().filter_map(|at| copies.get(at))
}

fn is_in_sight(mesh: &Mesh, grey: &Grey) -> bool {
    [0.35, 8.65].iter().all(|&x| [0.35, 8.65].iter().all(|&y| grey.contains(mesh.at(x, y))))
}

/// By how many quarters the digits are turned, if these are the cells of a classic puzzle.
fn turns_of(view: &View) -> Result<usize, Declined> {
    let mut guesses = Vec::from_iter((0..81).filter(SAMPLE).map(|cell| view.glance(cell)));
    if Guess::mean(&guesses).no_cell() > MOST_THAT_ARE_NO_CELL {
        return Err(Declined::NoGrid);
    }
    let turns = |all: Guess| least_by(0..4, |&it| -all.turned(it)).unwrap_or(0);
    let digits = |all: Guess| all.turned(turns(all));
    // The givens of a sparse puzzle may all have been passed over.
    if digits(Guess::mean(&guesses)) < 3.0 * FEWEST_DIGITS {
        guesses.extend((0..81).filter(|it| !SAMPLE(it)).map(|cell| view.glance(cell)));
    }
    match Guess::mean(&guesses) {
        all if all.caged() > FEWEST_CAGED => Err(Declined::Killer),
        all if digits(all) < FEWEST_DIGITS => Err(Declined::NoGrid),
        all => Ok(turns(all)),
    }
}

/// Where a border is faint or missing, the mesh may have followed a rule or a digit instead. The
/// cells along it read more surely with the right one.
pub fn with_best_borders(eye: &Eye, mesh: Mesh) -> Mesh {
    (0..4).fold(mesh, |mesh, side| {
        let even = mesh.with_even_border(side);
        let sureness = |mesh: &Mesh| {
            let (view, cells) =
                (eye.view(mesh), (0..9).map(|at| [at, 9 * at + 8, 72 + at, 9 * at][side]));
            cells.map(|cell| view.glance(cell).sureness().ln()).sum::<f32>()
        };
        let is_better = even.distance(&mesh) > UNEVEN && sureness(&even) > sureness(&mesh);
        if is_better { even } else { mesh }
    })
}

/// Part of a 16 × 16 is a perfect 9 × 9. But a keypad goes on in one direction only, and the
/// squared paper around a puzzle is empty.
fn is_part_of_more(fit: &Fit, view: &View) -> bool {
    [0, 1].into_iter().all(|axis| {
        SIDES.into_iter().filter(|side| side.axis == axis && fit.goes_on(*side)).any(|side| {
            let corner = |along: f32| match (axis, side.beyond as f32) {
                (0, x) => point(x, along),
                (_, y) => point(along, y),
            };
            (0..9).any(|along| view.has_ink(corner(along as f32)))
        })
    })
}

/// Tiles on a wall are a square lattice too, but they are all alike.
fn is_puzzle_of_other_size(eye: &Eye, lattice: &Lattice) -> bool {
    let Some((side, projection)) = lattice.as_square().filter(|it| it.0 > 3 && it.0 != 9) else {
        return false;
    };
    let mesh = Mesh::flat(&projection);
    let view = eye.view(&mesh);
    let cells = (0..81).filter(|cell| cell / 9 < side && cell % 9 < side);
    let all = Guess::mean(&Vec::from_iter(cells.map(|cell| view.glance(cell))));
    all.caged() + (0..4).map(|it| all.turned(it)).sum::<f32>() > 2.0 * FEWEST_DIGITS
}
