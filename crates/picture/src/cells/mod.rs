//! Guesses what each cell of a mesh holds.

mod cut;
mod guess;
mod network;
mod odds;

pub use guess::Guess;
pub use odds::Odds;

use crate::geometry::{Point, point};
use crate::grey::Pyramid;
use crate::mesh::Mesh;
use cut::Patch;
use network::Network;

/// A cell that is less sure than this is looked at again, a little to each side.
const SURE_AT_A_GLANCE: f32 = 0.995;
/// In cells.
const SHIFTS: [Point; 4] =
    [point(0.04, 0.02), point(-0.02, 0.04), point(-0.04, -0.02), point(0.02, -0.04)];
/// A picture of anything else would have every cell looked at again.
const MOST_LOOKED_AT_AGAIN: usize = 20;

/// A picture, and the network that looks at it.
pub struct Eye {
    pub pyramid: Pyramid,
    network: Network,
}

/// The cells of one mesh.
pub struct View<'a> {
    eye: &'a Eye,
    mesh: &'a Mesh,
    patches: Vec<Patch>,
    /// The contrast of a typical digit.
    ink: f32,
}

impl Eye {
    pub fn new(pyramid: Pyramid) -> Self {
        Self { pyramid, network: Network::load() }
    }

    pub fn view<'a>(&'a self, mesh: &'a Mesh) -> View<'a> {
        let patches = Vec::from_iter((0..81).map(|at| Patch::cut(&self.pyramid, mesh, corner(at))));
        View { eye: self, mesh, ink: cut::ink_of(&patches), patches }
    }
}

/// The top left of a cell, in cells.
fn corner(cell: usize) -> Point {
    point((cell % 9) as f32, (cell / 9) as f32)
}

impl View<'_> {
    pub fn glance(&self, cell: usize) -> Guess {
        self.guess(&self.patches[cell])
    }

    pub fn look_closely(&self) -> Vec<Guess> {
        let mut guesses = Vec::from_iter((0..81).map(|cell| self.glance(cell)));
        let mut unsure =
            Vec::from_iter((0..81).filter(|&it| guesses[it].sureness() < SURE_AT_A_GLANCE));
        unsure.sort_by(|&a, &b| guesses[a].sureness().total_cmp(&guesses[b].sureness()));
        for &cell in unsure.iter().take(MOST_LOOKED_AT_AGAIN) {
            let more = SHIFTS.map(|shift| self.guess(&self.cut(corner(cell) + shift)));
            guesses[cell] = Guess::mean(&[&more[..], &[guesses[cell]]].concat());
        }
        guesses
    }

    /// Whether something is written in the cell with this top left, which may be outside the grid.
    pub fn has_ink(&self, corner: Point) -> bool {
        let is_in_sight =
            self.eye.pyramid.0[0].contains(self.mesh.at(corner.x + 0.5, corner.y + 0.5));
        is_in_sight && self.cut(corner).has_ink(self.ink)
    }

    fn cut(&self, corner: Point) -> Patch {
        Patch::cut(&self.eye.pyramid, self.mesh, corner)
    }

    fn guess(&self, patch: &Patch) -> Guess {
        Guess::from_scores(&self.eye.network.scores(patch.normalised(self.ink), cut::SIDE))
    }
}
