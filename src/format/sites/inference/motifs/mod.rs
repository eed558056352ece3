//! Sorts a scene into motifs. Each step takes the shapes that it explains.

mod areas;
mod arrows;
mod lines;
mod marks;
mod outside;
mod stated;
mod strokes;
mod survey;

use super::colour::Colour;
use super::motif::Motif;
use super::scene::{Scene, Shape};
use super::words::Words;
use crate::format::sites::collector::Collector;
use survey::Survey;

/// Text that only serves as a frame round a number.
const CIRCLES: &str = "◯○⭕";
const BOXES: &str = "▯□▢◻";

/// How far from the middle of a shape its text may start.
const TEXT_REACH: f64 = 0.3;

pub fn find(scene: Scene, rules: &Collector, words: &Words) -> Vec<Motif> {
    let mut survey = Survey { rules, words, shapes: labelled(scene.shapes), motifs: Vec::new() };
    let sorted = strokes::sort(scene.strokes, &mut survey);
    let (arrows, lines) = sorted.paths.into_iter().partition(|path| path.has_head);
    let rings = arrows::add(arrows, &mut survey);
    lines::add(lines, &rings, &mut survey);
    outside::add(sorted.pointers, &mut survey);
    marks::add(&sorted.signs, &mut survey);
    areas::add(scene.outlines, &sorted.signs, &mut survey);
    if let Some(shape) = survey.shapes.first() {
        let id = match shape {
            _ if !shape.text.is_empty() => "drawing-unknown.text",
            _ if shape.is_round => "drawing-unknown.circle",
            _ => "drawing-unknown",
        };
        survey.give_up(survey.complaint(id, shape.centre, &shape.text));
    }
    stated::add(&mut survey);
    survey.motifs
}

/// Puts each loose text on the shape that lies under it, and drops what cannot be seen.
fn labelled(mut shapes: Vec<Shape>) -> Vec<Shape> {
    for shape in &mut shapes {
        shape.text = shape.text.trim().into();
        if shape.text.chars().count() == 1 && [CIRCLES, BOXES].concat().contains(&shape.text) {
            shape.is_round = CIRCLES.contains(&std::mem::take(&mut shape.text));
            (shape.border, shape.width, shape.height) = (Colour::BLACK, 0.8, 0.8);
        }
    }
    let (mut painted, texts): (Vec<_>, Vec<_>) = shapes.into_iter().partition(Shape::is_painted);
    let mut loose = Vec::new();
    for text in texts.into_iter().filter(|it| !it.text.is_empty()) {
        let is_under =
            |it: &&mut Shape| it.width < 0.95 && it.centre.distance(text.centre) < TEXT_REACH;
        match painted.iter_mut().find(is_under) {
            Some(shape) if shape.text.is_empty() => shape.text = text.text,
            Some(shape) => shape.text.extend([" ", &text.text]),
            None => loose.push(text),
        }
    }
    painted.append(&mut loose);
    painted
}
