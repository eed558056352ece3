//! Cuts a cell into what the network sees. Its twin is training/cells.py.

use crate::geometry::Point;
use crate::grey::Pyramid;
use crate::mesh::Mesh;

pub const SIDE: usize = 32;
/// In cells. With its lines in sight, the network can tell a digit from a note by its size.
const MARGIN: f32 = 0.07;
/// Two samples to a pixel can take in this much without missing a stroke.
const MOST_PIXELS_PER_CELL: f32 = 72.0;
/// Anything fainter than this share of the grid's ink stays faint, as show-through must.
const FAINTEST_INK: f32 = 0.45;
/// In grey levels.
const LEAST_CONTRAST: f32 = 4.0;

pub struct Patch {
    /// Row by row, with the paper at 0.
    levels: Vec<f32>,
    /// How far its strokes are from the paper.
    contrast: f32,
}

impl Patch {
    /// `corner` is the cell's top left, in cells.
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh, corner: Point) -> Self {
        let grey = pyramid.showing(mesh.cell_side(), MOST_PIXELS_PER_CELL);
        let in_cells = |at: usize, offset: f32| {
            (at as f32 + offset) / SIDE as f32 * (1.0 + 2.0 * MARGIN) - MARGIN
        };
        let level = |at: usize| {
            let sample = |[x, y]: [f32; 2]| {
                grey.at(
                    mesh.at(corner.x + in_cells(at % SIDE, x), corner.y + in_cells(at / SIDE, y))
                )
            };
            (sample([0.25, 0.25]) + sample([0.75, 0.75])) / 2.0
        };
        let mut levels = Vec::from_iter((0..SIDE * SIDE).map(level));
        let paper = largest(inside(&levels, 3).collect(), (SIDE - 6).pow(2) / 2);
        levels.iter_mut().for_each(|it| *it -= paper);
        let contrast = largest(inside(&levels, 6).map(f32::abs).collect(), 12);
        Self { levels, contrast }
    }

    pub fn has_ink(&self, ink: f32) -> bool {
        self.contrast > (FAINTEST_INK * ink).max(LEAST_CONTRAST)
    }

    pub fn normalised(&self, ink: f32) -> Vec<f32> {
        let scale = self.contrast.max(FAINTEST_INK * ink).max(LEAST_CONTRAST);
        self.levels.iter().map(|it| (it / scale).clamp(-2.0, 2.0)).collect()
    }
}

/// The contrast of a typical digit. A sixth of any puzzle's cells have one.
pub fn ink_of(patches: &[Patch]) -> f32 {
    largest(patches.iter().map(|it| it.contrast).collect(), patches.len() / 6)
}

fn inside(levels: &[f32], border: usize) -> impl Iterator<Item = f32> {
    let rows = levels.chunks(SIDE).skip(border).take(SIDE - 2 * border);
    rows.flat_map(move |row| &row[border..SIDE - border]).copied()
}

/// `rank` counts from 1.
fn largest(mut values: Vec<f32>, rank: usize) -> f32 {
    let at = values.len() - rank;
    *values.select_nth_unstable_by(at, f32::total_cmp).1
}
