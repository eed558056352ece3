//! Grey copies of a picture, each half as wide as the one before.

use std::iter::successors;

use crate::geometry::Point;
use crate::pixels::{Pixels, neighbours};

/// A phone's screenshot fits, and more would show nothing new of a digit.
const MOST_PIXELS_KEPT: usize = 3_200_000;
const SHORTEST_SIDE_HALVED: usize = 200;

pub struct Grey {
    pub width: usize,
    pub height: usize,
    pub levels: Vec<u8>,
    /// How many of the picture's pixels lie side by side in one of these.
    pub scale: f32,
}

impl Grey {
    /// The mean of each square of `factor` by `factor` pixels.
    fn reduced<Row: Iterator<Item = u32>>(
        [width, height]: [usize; 2],
        factor: usize,
        scale: f32,
        row: impl Fn(usize) -> Row,
    ) -> Self {
        let (mut levels, mut columns) = (Vec::new(), vec![0; width]);
        for top in 0..height / factor {
            columns.fill(0);
            for y in top * factor..(top + 1) * factor {
                add_row(&mut columns, row(y));
            }
            push_means(&mut levels, &columns, factor);
        }
        Self {
            width: width / factor,
            height: height / factor,
            levels,
            scale: scale * factor as f32,
        }
    }

    fn halved(&self) -> Option<Self> {
        let row = |y| self.row(y).iter().map(|&it| it.into());
        (self.width.min(self.height) >= SHORTEST_SIDE_HALVED)
            .then(|| Self::reduced([self.width, self.height], 2, self.scale, row))
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.levels[y * self.width..][..self.width]
    }

    /// The level at a place of the whole picture.
    #[inline]
    pub fn at(&self, place: Point) -> f32 {
        let around = neighbours(place * (1.0 / self.scale), self.width, self.height);
        around.iter().map(|&(at, weight)| weight * f32::from(self.levels[at])).sum()
    }

    pub fn contains(&self, place: Point) -> bool {
        let Point { x, y } = place * (1.0 / self.scale);
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }
}

// A browser optimises a function only between its calls, so these two are called for each row.
#[inline(never)]
fn add_row(columns: &mut [u32], row: impl Iterator<Item = u32>) {
    columns.iter_mut().zip(row).for_each(|(sum, level)| *sum += level);
}

#[inline(never)]
fn push_means(levels: &mut Vec<u8>, columns: &[u32], factor: usize) {
    if factor == 1 {
        return levels.extend(columns.iter().map(|&it| it as u8));
    }
    let share = 1.0 / (factor * factor) as f32;
    let squares = columns.chunks_exact(factor);
    levels.extend(squares.map(|it| (it.iter().sum::<u32>() as f32 * share) as u8));
}

/// The finest copy comes first.
pub struct Pyramid(pub Vec<Grey>);

impl Pyramid {
    pub fn of(pixels: Pixels) -> Self {
        let Pixels { width, height, .. } = pixels;
        let factor = ((width * height) as f32 / MOST_PIXELS_KEPT as f32).sqrt().ceil() as usize;
        let factor = factor.min(width).min(height);
        let finest = Grey::reduced([width, height], factor, 1.0, |y| pixels.grey_row(y));
        Self(successors(Some(finest), Grey::halved).collect())
    }

    /// The finest copy in which a length of the picture comes to at most so many pixels.
    pub fn showing(&self, length: f32, most_pixels: f32) -> &Grey {
        let fits = |it: &&Grey| length / it.scale <= most_pixels;
        self.0.iter().find(fits).unwrap_or(&self.0[self.0.len() - 1])
    }
}
