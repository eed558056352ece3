//! What is drawn over a grid, in units of one cell from its top left corner.

use super::colour::Colour;
use crate::format::TextError;
use crate::format::error::Result;
use crate::format::sites::clues::{Spot, sorted_set};

/// Drawings are compared with each other, so their points and cells are kept few.
const MOST_POINTS: usize = 4_000;

/// How far from its proper place a drawing may be.
pub const SLACK: f64 = 0.15;

/// Far beyond any grid. Within it, no sum of places overflows.
const FARTHEST: f64 = 1_000.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub row: f64,
    pub column: f64,
}

impl Point {
    pub const fn new(row: f64, column: f64) -> Self {
        Self { row: row.clamp(-FARTHEST, FARTHEST), column: column.clamp(-FARTHEST, FARTHEST) }
    }

    pub const fn middle_of((row, column): Spot) -> Self {
        Self::new(row as f64 + 0.5, column as f64 + 0.5)
    }

    pub fn amid(points: &[Self]) -> Option<Self> {
        let mean = |of: fn(&Self) -> f64| points.iter().map(of).sum::<f64>() / points.len() as f64;
        (!points.is_empty()).then(|| Self::new(mean(|it| it.row), mean(|it| it.column)))
    }

    /// That of the cell which it lies in.
    pub fn spot(self) -> Spot {
        (self.row.floor() as isize, self.column.floor() as isize)
    }

    pub const fn moved(self, down: f64, right: f64) -> Self {
        Self::new(self.row + down, self.column + right)
    }

    /// Along the rows or along the columns, whichever is more.
    pub fn distance(self, other: Self) -> f64 {
        (self.row - other.row).abs().max((self.column - other.column).abs())
    }

    pub fn is_middle(self) -> bool {
        self.distance(Self::middle_of(self.spot())) < SLACK
    }
}

pub struct Stroke {
    pub points: Vec<Point>,
    pub colour: Colour,
    /// In any unit, since it only tells one kind of line from another.
    pub width: f64,
    pub has_head: bool,
}

/// A rectangle or a circle, some text, or both. What is not painted is white.
pub struct Shape {
    pub centre: Point,
    pub width: f64,
    pub height: f64,
    pub is_round: bool,
    pub fill: Colour,
    pub border: Colour,
    /// In degrees, clockwise.
    pub angle: f64,
    pub text: String,
}

impl Shape {
    /// It takes up a cell.
    pub fn text(centre: Point, text: &str) -> Self {
        let (fill, border, text) = (Colour::WHITE, Colour::WHITE, text.into());
        Self { centre, width: 1.0, height: 1.0, is_round: false, fill, border, angle: 0.0, text }
    }

    pub fn is_painted(&self) -> bool {
        !self.fill.is_white() || !self.border.is_white()
    }

    /// That of the inside, or else of the border.
    pub fn colour(&self) -> Colour {
        if self.fill.is_white() { self.border } else { self.fill }
    }

    /// Whether it has an outline that differs from its inside.
    pub fn is_ring(&self) -> bool {
        !self.border.is_white() && self.border != self.fill
    }

    pub fn looks_like(&self, other: &Self) -> bool {
        (self.is_round, self.fill, self.border) == (other.is_round, other.fill, other.border)
            && (self.width - other.width).abs() < 0.03
    }

    /// From 0 to 7.
    pub fn eighths_turned(&self) -> isize {
        ((self.angle / 45.0).round() as isize).rem_euclid(8)
    }
}

/// A cage of which the data does not say all.
#[derive(Default)]
pub struct Outline {
    pub cells: Vec<usize>,
    pub label: String,
    /// Whether the data says that its digits differ.
    pub is_distinct: bool,
    /// The kind of figure that its style stands for.
    pub kind: Option<&'static str>,
}

impl Outline {
    /// A label such as `title: Sunday` is no clue, but a key and its value.
    pub fn note(label: &str) -> Option<(&str, &str)> {
        let (key, value) = label.split_once(':')?;
        (key.len() > 2 && key.bytes().all(|it| it.is_ascii_lowercase()))
            .then(|| (key, value.trim()))
    }
}

#[derive(Default)]
pub struct Scene {
    pub(super) strokes: Vec<Stroke>,
    pub(super) shapes: Vec<Shape>,
    pub(super) outlines: Vec<Outline>,
    /// Whether something else, such as a picture behind the grid, may hold a rule.
    pub is_in_doubt: bool,
    points: usize,
}

impl Scene {
    pub fn is_empty(&self) -> bool {
        self.points == 0 && !self.is_in_doubt
    }

    pub fn add_stroke(&mut self, stroke: Stroke) -> Result<()> {
        let steps = stroke.points.windows(2).map(|step| step[0].distance(step[1]).clamp(1.0, 25.0));
        self.count(1 + steps.sum::<f64>() as usize)?;
        self.strokes.extend((stroke.points.len() > 1).then_some(stroke));
        Ok(())
    }

    pub fn add_shape(&mut self, shape: Shape) -> Result<()> {
        self.count(1).map(|()| self.shapes.push(shape))
    }

    pub fn add_outline(&mut self, mut outline: Outline) -> Result<()> {
        self.count(outline.cells.len())?;
        outline.cells = sorted_set(outline.cells.into_iter());
        self.outlines.extend((!outline.cells.is_empty()).then_some(outline));
        Ok(())
    }

    fn count(&mut self, points: usize) -> Result<()> {
        self.points += points;
        if self.points > MOST_POINTS {
            return Err(TextError::too_large("too-long-drawings", MOST_POINTS));
        }
        Ok(())
    }
}
