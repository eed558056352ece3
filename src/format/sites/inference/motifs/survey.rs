//! A scene while it is sorted into motifs.

use crate::format::error::Quoted;
use crate::format::sites::clues::Spot;
use crate::format::sites::collector::Collector;
use crate::format::sites::inference::colour::Hue;
use crate::format::sites::inference::motif::{Motif, Offers};
use crate::format::sites::inference::scene::{Point, Shape};
use crate::format::sites::inference::words::Words;
use crate::message::{Message, message};

/// Further kinds of drawing count as not understood.
const MOST_MOTIFS: usize = 20;

pub struct Survey<'a> {
    /// The rules that the data names.
    pub rules: &'a Collector,
    pub words: &'a Words<'a>,
    /// Those that are not yet part of a motif.
    pub shapes: Vec<Shape>,
    pub motifs: Vec<Motif>,
}

impl<'a> Survey<'a> {
    pub fn side(&self) -> isize {
        self.rules.size.get() as isize
    }

    pub fn cell(&self, point: Point) -> Option<usize> {
        self.rules.cell_on(point.spot())
    }

    pub fn spot(&self, cell: usize) -> Spot {
        (cell as isize / self.side(), cell as isize % self.side())
    }

    pub fn middle(&self, cell: usize) -> Point {
        Point::middle_of(self.spot(cell))
    }

    /// The cells before and after the edge whose middle a point is near.
    pub fn edge(&self, point: Point) -> Option<[usize; 2]> {
        [(0.5, 0.0), (0.0, 0.5)].into_iter().find_map(|(down, right)| {
            let (before, after) = (point.moved(-down, -right), point.moved(down, right));
            before.is_middle().then(|| Some([self.cell(before)?, self.cell(after)?]))?
        })
    }

    /// The four cells round the corner that a point is near.
    pub fn corner(&self, point: Point) -> Option<Vec<usize>> {
        let ways = [(-0.5, -0.5), (-0.5, 0.5), (0.5, -0.5), (0.5, 0.5)];
        let cells = ways.map(|(down, right)| self.cell(point.moved(down, right)));
        point.moved(0.5, 0.5).is_middle().then(|| cells.into_iter().collect())?
    }

    /// `id` is `drawing-unknown` or one of its attributes.
    pub fn complaint(&self, id: &'static str, point: Point, text: &str) -> Message {
        let (row, column) = point.spot();
        let nearest = |line: isize| line.clamp(0, self.side() - 1) as usize;
        message!(id, cell = self.rules.size.at(nearest(row), nearest(column)), text = Quoted(text))
    }

    /// `nouns` are what a description would call the drawings.
    pub fn begin(&self, complaint: Message, nouns: &str, hue: Option<Hue>) -> Offers<'a> {
        let motif =
            Motif { complaint: Some(complaint), meanings: Vec::new(), may_be_ornament: false };
        let is_described = self.motifs.len() < MOST_MOTIFS && self.words.has(nouns);
        Offers { motif, words: self.words, size: self.rules.size, hue, is_described }
    }

    pub fn end(&mut self, offers: Offers) {
        match offers.motif {
            motif if self.motifs.len() < MOST_MOTIFS && !motif.meanings.is_empty() => {
                self.motifs.push(motif)
            }
            Motif { complaint: Some(complaint), may_be_ornament: false, .. } => {
                self.give_up(complaint)
            }
            _ => {}
        }
    }

    /// One drawing that is not understood speaks for them all.
    pub fn give_up(&mut self, complaint: Message) {
        if self.motifs.iter().all(|motif| !motif.meanings.is_empty()) {
            let complaint = Some(complaint);
            self.motifs.push(Motif { complaint, meanings: Vec::new(), may_be_ornament: false });
        }
    }

    /// Takes the shapes that pass a test.
    pub fn take(&mut self, is_wanted: &dyn Fn(&Self, &Shape) -> bool) -> Vec<Shape> {
        let (taken, left) =
            std::mem::take(&mut self.shapes).into_iter().partition(|it| is_wanted(self, it));
        self.shapes = left;
        taken
    }
}

/// Sorts things into classes, in order of first appearance.
pub fn classes<T>(items: Vec<T>, are_alike: &dyn Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let mut classes: Vec<Vec<T>> = Vec::new();
    for item in items {
        match classes.iter_mut().find(|class| are_alike(&class[0], &item)) {
            Some(class) => class.push(item),
            None => classes.push(vec![item]),
        }
    }
    classes
}
