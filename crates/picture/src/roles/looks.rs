//! The colours, the size and the shape of what a cell holds.

use std::array;

use crate::geometry::{Point, point};
use crate::pixels::{Colour, Straightened, neighbours};

/// In pixels of the straightened picture. It leaves out the lines, and a frame around the selection.
const BORDER: usize = 7;
const SIDE: usize = Straightened::CELL - 2 * BORDER;
/// So many pixels are at the heart of even a thin 1.
const CORE_PIXELS: usize = 12;
/// The side of a shape, in squares of two by two pixels.
const SHAPE: usize = 16;

#[derive(Clone, Copy)]
pub struct Look {
    pub ground: Colour,
    pub ink: Colour,
    /// The width of its strokes, in pixels.
    pub weight: f32,
    /// In pixels.
    pub height: f32,
    /// The middle of its ink.
    pub middle: Point,
    /// Its ink around that middle, coarsely, and scaled to a length of 1.
    shape: [f32; SHAPE * SHAPE],
}

impl Look {
    pub fn of(picture: &Straightened, cell: usize) -> Self {
        let colour = |at: usize| picture.in_cell(cell, BORDER + at % SIDE, BORDER + at / SIDE);
        // A highlight may be a disc, so the corners are left out.
        let is_inside = |at: &usize| {
            let [x, y] = [at % SIDE, at / SIDE].map(|it| (2 * it + 1).abs_diff(SIDE));
            x * x + y * y <= SIDE * SIDE
        };
        let mut colours = Vec::from_iter((0..SIDE * SIDE).filter(is_inside).map(colour));
        let ground = median(&colours);
        colours.sort_by(|a, b| distance(*b, ground).total_cmp(&distance(*a, ground)));
        let ink = median(&colours[..CORE_PIXELS]);
        let inked = |at: usize| {
            let share = distance(colour(at), ground) / distance(ink, ground).max(1.0);
            if is_inside(&at) { ((share - 0.1) / 0.9).clamp(0.0, 1.0) } else { 0.0 }
        };
        let shares = Vec::from_iter((0..SIDE * SIDE).map(inked));
        let height =
            shares.chunks(SIDE).filter(|row| row.iter().any(|&it| it > 0.4)).count() as f32;
        let middle = middle_of(&shares);
        let shape = shape_around(middle, &shares);
        Self { ground, ink, weight: stroke_width(&shares), height, middle, shape }
    }

    /// Of the two shapes, from 0 to 1.
    pub fn likeness(&self, other: &Self) -> f32 {
        self.shape.iter().zip(&other.shape).map(|(a, b)| a * b).sum()
    }

    pub fn contrast(&self) -> f32 {
        distance(self.ink, self.ground)
    }

    pub fn colourfulness(&self) -> f32 {
        distance(tint(self.ink), [0.0; 3])
    }
}

fn middle_of(ink: &[f32]) -> Point {
    let place = |at: usize| point((at % SIDE) as f32 + 0.5, (at / SIDE) as f32 + 0.5);
    let sum = (0..ink.len()).fold(Point::default(), |sum, at| sum + place(at) * ink[at].powi(2));
    sum * (1.0 / ink.iter().map(|it| it * it).sum::<f32>().max(1.0))
}

fn shape_around(middle: Point, ink: &[f32]) -> [f32; SHAPE * SHAPE] {
    let offset = |at: usize| (2 * at + 1) as f32 - SHAPE as f32;
    let shape: [f32; SHAPE * SHAPE] = array::from_fn(|at| {
        let around = neighbours(middle + point(offset(at % SHAPE), offset(at / SHAPE)), SIDE, SIDE);
        around.iter().map(|&(at, share)| share * ink[at]).sum()
    });
    let length = shape.iter().map(|it| it * it).sum::<f32>().sqrt().max(1e-3);
    shape.map(|it| it / length)
}

/// A stroke has two edges, so its width is twice its area over their length.
fn stroke_width(ink: &[f32]) -> f32 {
    let slope = |at: usize| {
        let (x, y) = (ink[at + 1] - ink[at], ink[at + SIDE] - ink[at]);
        (x * x + y * y).sqrt()
    };
    let edges: f32 = (0..ink.len() - SIDE).map(slope).sum();
    2.0 * ink.iter().sum::<f32>() / edges.max(1.0)
}

pub fn median(colours: &[Colour]) -> Colour {
    array::from_fn(|channel| {
        let mut levels = Vec::from_iter(colours.iter().map(|it| it[channel]));
        *levels.select_nth_unstable_by(colours.len() / 2, f32::total_cmp).1
    })
}

/// The largest difference in any channel.
pub fn distance(one: Colour, other: Colour) -> f32 {
    one.iter().zip(other).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

/// How far a colour is from grey, and in which direction.
pub fn tint(colour: Colour) -> Colour {
    colour.map(|it| it - colour.iter().sum::<f32>() / 3.0)
}
