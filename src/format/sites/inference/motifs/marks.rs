//! Small shapes and signs on edges, on corners and in cells.

use super::strokes::Sign;
use super::survey::{Survey, classes};
use crate::format::alphabet::digit;
use crate::format::plain::number;
use crate::format::sites::clues::sorted_set;
use crate::format::sites::collector::named;
use crate::format::sites::inference::colour::Hue;
use crate::format::sites::inference::scene::Shape;

/// Signs by the way that they point: right, down, left and up.
const ANGLES: [&str; 4] = [">›＞", "∨˅⌄v", "<‹＜", "^∧˄⌃"];

pub fn add(signs: &[Sign], survey: &mut Survey) {
    add_letters(survey);
    add_angles(signs, survey);
    add_dots(survey);
    add_quadruples(survey);
    add_cell_marks(survey);
}

fn add_letters(survey: &mut Survey) {
    for letter in ["x", "v"] {
        let marks = survey.take(&|survey, it| {
            // Among other angles, a small v is one of them.
            let is_angle = it.text == "v" && survey.words.states("greater");
            it.text.eq_ignore_ascii_case(letter) && !is_angle && survey.edge(it.centre).is_some()
        });
        let Some(first) = marks.first() else { continue };
        let mut offers = survey.begin(
            survey.complaint("drawing-unknown.text", first.centre, &first.text),
            "15",
            None,
        );
        let edges = Vec::from_iter(marks.iter().filter_map(|it| survey.edge(it.centre)));
        offers.offer_each(letter, true, &edges, |rules, edge| {
            rules.figure(named(letter), edge, None)
        });
        survey.end(offers);
    }
}

/// The cells of a written angle, with the greater first.
fn angle(shape: &Shape, survey: &Survey) -> Option<[usize; 2]> {
    let way = ANGLES.iter().position(|signs| signs.chars().any(|c| shape.text.chars().eq([c])))?;
    let [before, after] = survey.edge(shape.centre)?;
    match ((2 * way as isize + shape.eighths_turned()) % 8, after == before + 1) {
        (0, true) | (2, false) => Some([before, after]),
        (4, true) | (6, false) => Some([after, before]),
        _ => None,
    }
}

fn add_angles(signs: &[Sign], survey: &mut Survey) {
    let written = survey.take(&|survey, shape| angle(shape, survey).is_some());
    let drawn = signs.iter().map(|sign| sign.greater_first);
    // A maximum beside a minimum has the sign twice.
    let pairs = sorted_set(written.iter().filter_map(|it| angle(it, survey)).chain(drawn));
    let Some(first) = pairs.first() else { return };
    let mut offers =
        survey.begin(survey.complaint("drawing-unknown", survey.middle(first[0]), ""), "", None);
    offers.offer_each("greater", true, &pairs, |rules, pair| {
        rules.figure(named("greater"), pair, None)
    });
    survey.end(offers);
}

fn add_dots(survey: &mut Survey) {
    let value = |dot: &Shape| number(dot.text.as_bytes());
    let dots = survey.take(&|survey, it| {
        let is_dot = it.is_round && it.is_painted() && it.width.max(it.height) < 0.6;
        is_dot && survey.edge(it.centre).is_some() && (it.text.is_empty() || value(it).is_some())
    });
    for class in classes(dots, &|a, b| a.fill.hue() == b.fill.hue()) {
        let hue = class[0].fill.hue();
        let complaint = survey.complaint("drawing-unknown.circle", class[0].centre, "");
        let mut offers = survey.begin(complaint, "dot", Some(hue));
        let edges = Vec::from_iter(
            class.iter().filter_map(|it| Some((survey.edge(it.centre)?, value(it)))),
        );
        for (colour, usual_hue) in [("white", Hue::White), ("black", Hue::Black)] {
            // Kropki's own two colours are never swapped without saying so.
            let is_other = matches!(hue, Hue::White | Hue::Black) && hue != usual_hue;
            if !is_other || offers.words.points_at(colour, hue) {
                offers.offer_each(colour, hue == usual_hue, &edges, |rules, it| {
                    rules.dot(colour, &it.0, it.1)
                });
            }
        }
        if edges.iter().all(|edge| edge.1.is_some_and(|sum| sum > 0)) {
            offers.offer_each("edgeSum", false, &edges, |rules, it| {
                rules.cage(&it.0, it.1.unwrap_or(0))
            });
        }
        survey.end(offers);
    }
}

/// Above 9 × 9 the digits need something between them.
fn listed_digits(text: &str, side: usize) -> Option<Vec<usize>> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',').filter(|it| !it.is_empty());
    if side > 9 {
        return words.map(|word| number(word.as_bytes())).collect();
    }
    words.flat_map(str::bytes).map(|symbol| digit(symbol, side).map(usize::from)).collect()
}

fn add_quadruples(survey: &mut Survey) {
    let read = |survey: &Survey, shape: &Shape| {
        let digits = listed_digits(&shape.text, survey.side() as usize);
        let digits = digits.filter(|it| shape.is_round && (1..=4).contains(&it.len()));
        survey.corner(shape.centre).zip(digits)
    };
    let circles = survey.take(&|survey, shape| read(survey, shape).is_some());
    let Some(first) = circles.first() else { return };
    let complaint = survey.complaint("drawing-unknown.text", first.centre, &first.text);
    let mut offers = survey.begin(complaint, "", None);
    let clues = Vec::from_iter(circles.iter().filter_map(|shape| read(survey, shape)));
    offers.offer_each("quadruple", true, &clues, |rules, it| rules.quadruple(&it.0, &it.1));
    survey.end(offers);
}

fn add_cell_marks(survey: &mut Survey) {
    let marks = survey.take(&|survey, it| {
        let is_mark = (0.4..0.95).contains(&it.width) && (it.width - it.height).abs() < 0.1;
        let is_plain = it.text.is_empty() && (it.is_round || it.eighths_turned() % 2 == 0);
        is_mark && is_plain && it.centre.is_middle() && survey.cell(it.centre).is_some()
    });
    for class in classes(marks, &Shape::looks_like) {
        let Shape { centre, is_round, fill, .. } = class[0];
        let (id, nouns) = if is_round {
            ("drawing-unknown.circle", "circle circled")
        } else {
            ("drawing-unknown", "square")
        };
        let mut offers = survey.begin(survey.complaint(id, centre, ""), nouns, Some(fill.hue()));
        let cells = sorted_set(class.iter().filter_map(|it| survey.cell(it.centre)));
        for name in ["odd", "even"] {
            let is_usual = fill.hue() == Hue::Grey && is_round == (name == "odd");
            offers.offer(name, is_usual, &|rules| {
                rules.each_cell(named(name), &cells).map(|()| true)
            });
        }
        if is_round {
            offers.offer("countingCircles", false, &|rules| {
                rules.figure(named("countingCircles"), &cells, None).map(|()| true)
            });
        }
        survey.end(offers);
    }
}
