//! A picture in colour.

use std::array;

use crate::geometry::Point;
use crate::mesh::Mesh;

/// The package and the command refuse a larger picture. It would take over 256 MB.
pub const MOST_PIXELS: usize = 64_000_000;

/// What shows through a transparent pixel. Both black and white ink stand out from it.
const BACKDROP: u32 = 208;

/// Red, green and blue, from 0 to 255.
pub type Colour = [f32; 3];

/// Red, green, blue and opacity for each pixel, row by row.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    data: &'a [[u8; 4]],
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl<'a> Pixels<'a> {
    /// `None` unless there are pixels, and four bytes for each.
    pub fn new(data: &'a [u8], width: usize, height: usize) -> Option<Self> {
        let is_whole = width.checked_mul(height)?.checked_mul(4)? == data.len() && !data.is_empty();
        is_whole.then_some(Self { data: data.as_chunks().0, width, height })
    }

    /// The brightness of each pixel of a row, from 0 to 255.
    pub(crate) fn grey_row(&self, y: usize) -> impl Iterator<Item = u32> {
        self.data[y * self.width..][..self.width].iter().map(|&pixel| {
            let pixel = u32::from_le_bytes(pixel);
            let [red, green, blue] = [pixel & 255, pixel >> 8 & 255, pixel >> 16 & 255];
            opaque((77 * red + 150 * green + 29 * blue) >> 8, pixel >> 24)
        })
    }

    fn colour_at(&self, place: Point) -> Colour {
        let mut colour = [0.0; 3];
        for (at, weight) in neighbours(place, self.width, self.height) {
            let pixel = self.data[at].map(u32::from);
            colour = array::from_fn(|it| colour[it] + weight * opaque(pixel[it], pixel[3]) as f32);
        }
        colour
    }

    pub(crate) fn straighten(&self, mesh: &Mesh) -> Straightened {
        let mut data = vec![[0; 4]; Straightened::SIDE.pow(2)];
        let rows = data.chunks_mut(Straightened::SIDE).enumerate();
        rows.for_each(|(y, row)| self.straighten_row(mesh, y, row));
        Straightened(data)
    }

    // A browser optimises a function only between its calls, so the work is cut into many.
    #[inline(never)]
    fn straighten_row(&self, mesh: &Mesh, y: usize, row: &mut [[u8; 4]]) {
        // With one sample to a pixel, the thin lines of a large picture would break up.
        let is_large = mesh.cell_side() > 1.5 * Straightened::CELL as f32;
        let offsets: &[_] = if is_large { &[0.25, 0.75] } else { &[0.5] };
        let in_cells = |at: usize, offset: f32| (at as f32 + offset) / Straightened::CELL as f32;
        for (x, pixel) in row.iter_mut().enumerate() {
            let mut sum = [0.0; 3];
            for &offset in offsets {
                let colour = self.colour_at(mesh.at(in_cells(x, offset), in_cells(y, offset)));
                sum = array::from_fn(|it| sum[it] + colour[it]);
            }
            let [red, green, blue] = sum.map(|it| (it / offsets.len() as f32 + 0.5) as u8);
            *pixel = [red, green, blue, 255];
        }
    }
}

fn opaque(level: u32, opacity: u32) -> u32 {
    (level * (opacity + 1) + BACKDROP * (255 - opacity)) >> 8
}

/// The four pixels around a place, and the share of each. The picture's edge goes on for ever.
#[inline]
pub fn neighbours(place: Point, width: usize, height: usize) -> [(usize, f32); 4] {
    let between = |at: f32, length: usize| {
        let low = ((at - 0.5) as usize).min(length - 1);
        (low, (low + 1).min(length - 1), (at - 0.5 - low as f32).clamp(0.0, 1.0))
    };
    let ((left, right, x), (top, bottom, y)) = (between(place.x, width), between(place.y, height));
    [
        (top * width + left, (1.0 - x) * (1.0 - y)),
        (top * width + right, x * (1.0 - y)),
        (bottom * width + left, (1.0 - x) * y),
        (bottom * width + right, x * y),
    ]
}

/// A square picture of a grid alone.
pub struct Straightened(Vec<[u8; 4]>);

impl Straightened {
    pub(crate) const CELL: usize = 48;
    /// Its width and its height.
    pub const SIDE: usize = 9 * Self::CELL;

    /// In the form of [`Pixels`].
    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_flattened()
    }

    pub(crate) fn in_cell(&self, cell: usize, x: usize, y: usize) -> Colour {
        let pixel = self.0[(cell / 9 * Self::CELL + y) * Self::SIDE + cell % 9 * Self::CELL + x];
        array::from_fn(|it| pixel[it].into())
    }
}
