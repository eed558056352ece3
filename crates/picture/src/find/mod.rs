//! Proposes where grids may be, and fits a mesh to each.
//!
//! | Module | Job |
//! |---|---|
//! | `masks` | the pixels that may belong to lines |
//! | `blobs` | the connected parts of a mask and of its gaps, as convex outlines |
//! | `lattice` | square gaps that lie in rows and columns |
//! | `ridges` | a proposal, flattened, and how much like a line each place of it is |
//! | `trace` | follows ten lines through those |
//! | `fit` | the mesh from both directions, and how much like a grid it is |

mod blobs;
mod fit;
mod lattice;
mod masks;
mod ridges;
mod trace;

pub use fit::{Fit, SIDES};
pub use lattice::Lattice;

use crate::geometry::{
    Quad, are_within, area, bounds, could_be_square, from_top_left, point, rectangle,
};
use crate::grey::{Grey, Pyramid};
use blobs::Blob;

/// In pixels of the copy that is searched. Smaller digits cannot be read.
const SMALLEST_GRID: f32 = 80.0;
const OUTLINES_PER_MASK: usize = 4;
const LATTICES_PER_MASK: usize = 4;
/// The best fits are fitted again from their own corners.
const FITS_IMPROVED: usize = 3;
/// In cells. Proposals that are nearer to each other lead to the same mesh.
const SAME_PROPOSAL: f32 = 0.2;

pub struct Finds {
    /// The likeliest first.
    pub fits: Vec<Fit>,
    pub lattices: Vec<Lattice>,
}

/// Looks for grids in one copy of the picture.
pub fn search(pyramid: &Pyramid, grey: &Grey) -> Finds {
    let frame = rectangle(point(0.0, 0.0), point(grey.width as f32, grey.height as f32));
    let (mut proposals, mut lattices) = (vec![frame.map(|it| it * grey.scale)], Vec::new());
    for mask in masks::of(grey) {
        let (lines, gaps) = blobs::of(&mask, grey);
        let found = lattice::among(&gaps).into_iter().take(LATTICES_PER_MASK);
        lattices.extend(found.inspect(|it| proposals.extend(it.proposals())));
        proposals.extend(outlines(lines));
    }
    let mut fits = Vec::from_iter(distinct(proposals, grey).map(|it| Fit::near(pyramid, it)));
    fits.sort_by(Fit::best_first);
    fits.iter_mut().take(FITS_IMPROVED).for_each(|it| it.improve(pyramid));
    fits.sort_by(Fit::best_first);
    Finds { fits, lattices }
}

/// A grid without a border has no corners, so upright boxes are proposed too.
fn outlines(mut blobs: Vec<Blob>) -> Vec<Quad> {
    blobs.retain(|it| could_be_square(&it.bounds));
    blobs.sort_by(|a, b| area(&b.hull).total_cmp(&area(&a.hull)));
    let each = blobs.iter().take(OUTLINES_PER_MASK).flat_map(|it| [it.corners(), it.bounds]);
    each.chain(around_boxes(&blobs)).collect()
}

/// An app may shade every other box, and draw nothing that joins them.
fn around_boxes(blobs: &[Blob]) -> Option<Quad> {
    let largest = area(&blobs.first()?.hull);
    let boxes = blobs.iter().take_while(|it| area(&it.hull) > 0.7 * largest);
    let corners = Vec::from_iter(boxes.flat_map(|it| it.bounds));
    (4..=9).contains(&(corners.len() / 4)).then(|| bounds(&corners))
}

fn distinct(proposals: Vec<Quad>, grey: &Grey) -> impl Iterator<Item = Quad> {
    let mut kept: Vec<Quad> = Vec::new();
    for quad in proposals.into_iter().map(from_top_left) {
        let is_new = !kept.iter().any(|it| are_within(SAME_PROPOSAL, it, &quad));
        if is_new && could_be_square(&quad) && area(&quad).sqrt() >= SMALLEST_GRID * grey.scale {
            kept.push(quad);
        }
    }
    kept.into_iter()
}
