//! Lines through cells: plain ones, those from a bulb, and those between two knobs.

use super::strokes::Path;
use super::survey::{Survey, classes};
use crate::format::sites::clues::united;
use crate::format::sites::collector::named;
use crate::format::sites::inference::colour::Hue;
use crate::format::sites::inference::motif::Offers;
use crate::format::sites::inference::scene::Shape;
use crate::format::sites::inference::words::Support;
use crate::model::Size;

type Line = Vec<usize>;

/// Plain lines other than whispers, and the hue that each usually has.
const PLAIN: [(&str, Option<Hue>); 9] = [
    ("renban", Some(Hue::Purple)),
    ("palindrome", Some(Hue::Grey)),
    ("regionSum", Some(Hue::Blue)),
    ("entropic", Some(Hue::Orange)),
    ("modular", Some(Hue::Teal)),
    ("parity", Some(Hue::Red)),
    ("zipper", Some(Hue::Lavender)),
    ("nabner", Some(Hue::Yellow)),
    ("sumLine", None),
];

const NOUNS: &str = "line stripe";

/// A circle or a diamond in the middle of a cell.
struct Knob<'a> {
    cell: usize,
    shape: &'a Shape,
    /// Whether all that look like it are on the end of a line of their hue. Others may mark odd digits.
    is_always_on_end: bool,
}

/// `rings` are the cells of the circles that arrows have taken.
pub fn add(paths: Vec<Path>, rings: &[usize], survey: &mut Survey) {
    let shapes = survey.take(&|survey, shape| knob_cell(shape, survey).is_some());
    let knobs = knobs(&shapes, &paths, survey);
    let mut is_used = vec![false; knobs.len()];
    for class in classes(paths, &|a, b| a.colour == b.colour && a.width == b.width) {
        let hue = class[0].colour.hue();
        let lines = Vec::from_iter(class.into_iter().map(|path| path.cells));
        let begin = |survey: &Survey<'_>, lines: &[Line]| {
            survey.complaint("drawing-unknown.line", survey.middle(lines[0][0]), "")
        };
        let (bulbs, thermos, plain) = from_bulbs(&lines, hue, &knobs);
        let is_end =
            |cell: &usize| rings.contains(cell) || knobs.iter().any(|knob| knob.cell == *cell);
        let has_knobs = |line: &Line| line.first() != line.last() && ends(line).iter().all(is_end);
        if !thermos.is_empty() {
            let mut offers =
                survey.begin(begin(survey, &thermos), "thermo thermometer bulb", Some(hue));
            offer_bulbed(&thermos, !knobs[bulbs[0]].shape.fill.is_white(), &mut offers);
            survey.end(offers);
            bulbs.iter().for_each(|&bulb| is_used[bulb] = true);
        }
        if plain.is_empty() {
            continue;
        }
        let mut offers = survey.begin(begin(survey, &plain), NOUNS, Some(hue));
        let is_ended = plain.iter().all(has_knobs);
        if is_ended {
            let is_open = |knob: &Knob| knob.shape.is_ring() || !knob.shape.is_round;
            let is_on_line = |knob: &Knob| plain.iter().any(|line| line.contains(&knob.cell));
            let own = Vec::from_iter(
                (0..knobs.len()).filter(|&at| is_open(&knobs[at]) && is_on_line(&knobs[at])),
            );
            let stops = Vec::from_iter(own.iter().map(|&at| knobs[at].cell));
            let has_diamonds = own.iter().any(|&at| !knobs[at].shape.is_round);
            offer_ended(&cut_at(&plain, &stops), has_diamonds, &mut offers);
            own.iter().for_each(|&at| is_used[at] = true);
        }
        offer_plain(&plain, hue, !is_ended, &mut offers);
        survey.end(offers);
    }
    let unused = shapes.into_iter().zip(is_used).filter(|it| !it.1);
    survey.shapes.extend(unused.map(|it| it.0));
}

fn ends(line: &[usize]) -> [usize; 2] {
    [line[0], line[line.len() - 1]]
}

fn knob_cell(shape: &Shape, survey: &Survey) -> Option<usize> {
    let is_knob = (shape.is_round || shape.eighths_turned() % 2 == 1) && shape.text.is_empty();
    let fits = (0.4..=1.0).contains(&shape.width) && (shape.width - shape.height).abs() < 0.1;
    survey.cell(shape.centre).filter(|_| is_knob && fits && shape.centre.is_middle())
}

/// One for each shape, in the same order.
fn knobs<'a>(shapes: &'a [Shape], paths: &[Path], survey: &Survey) -> Vec<Knob<'a>> {
    let cell = |shape| knob_cell(shape, survey).unwrap_or_default();
    let line_ends = Vec::from_iter(paths.iter().map(|path| (ends(&path.cells), path.colour.hue())));
    let is_on_end = |shape: &Shape| {
        let (cell, hue) = (knob_cell(shape, survey).unwrap_or_default(), shape.colour().hue());
        line_ends.iter().any(|end| end.1 == hue && end.0.contains(&cell))
    };
    let strays = Vec::from_iter(shapes.iter().filter(|shape| !is_on_end(shape)));
    let knob = |shape: &'a Shape| {
        let is_always_on_end = !strays.iter().any(|stray| stray.looks_like(shape));
        Knob { cell: cell(shape), shape, is_always_on_end }
    };
    shapes.iter().map(knob).collect()
}

/// The knobs that are bulbs, the lines that lead from them, and the other lines.
fn from_bulbs(lines: &[Line], hue: Hue, knobs: &[Knob]) -> (Vec<usize>, Vec<Line>, Vec<Line>) {
    let own = Vec::from_iter(
        (0..knobs.len())
            .filter(|&at| knobs[at].shape.is_round && knobs[at].shape.colour().hue() == hue),
    );
    // Of several knobs in one cell, a filled one is the bulb, and then the widest.
    let weight = |at: usize| {
        (!knobs[at].shape.fill.is_white(), (knobs[at].shape.width * 20.0).round() as usize)
    };
    let best_on = |cell: usize| {
        own.iter().copied().filter(|&at| knobs[at].cell == cell).max_by_key(|&at| weight(at))
    };
    let bulb_of = |line: &Line| {
        let [first, last] = ends(line).map(best_on);
        let order = first.map(weight).cmp(&last.map(weight));
        if order.is_gt() { first } else { last.filter(|_| order.is_lt()) }
    };
    let found = Vec::from_iter(lines.iter().map(bulb_of));
    let all_have_one = found.iter().all(Option::is_some);
    let (mut bulbs, mut thermos, mut plain) = (Vec::new(), Vec::new(), Vec::new());
    for (line, bulb) in lines.iter().zip(found) {
        match bulb.filter(|&at| all_have_one || knobs[at].is_always_on_end).map(|at| &knobs[at]) {
            Some(bulb) => {
                thermos.push(starting_at(line, bulb.cell));
                let is_same = |&at: &usize| {
                    knobs[at].cell == bulb.cell && knobs[at].shape.looks_like(bulb.shape)
                };
                let twins = Vec::from_iter(
                    own.iter().copied().filter(is_same).filter(|at| !bulbs.contains(at)),
                );
                bulbs.extend(twins);
            }
            None => plain.push(line.clone()),
        }
    }
    // A line of the same look that leaves a thermometer is a branch of it.
    plain.retain(|line| {
        let fork =
            ends(line).into_iter().find(|end| thermos.iter().any(|it: &Line| it.contains(end)));
        thermos.extend(fork.map(|fork| starting_at(line, fork)));
        fork.is_none()
    });
    (bulbs, thermos, plain)
}

fn starting_at(line: &[usize], end: usize) -> Line {
    if line[0] == end { line.to_vec() } else { line.iter().rev().copied().collect() }
}

/// One stroke may pass through several knobs.
fn cut_at(lines: &[Line], stops: &[usize]) -> Vec<Line> {
    let mut pieces = Vec::new();
    for line in lines {
        let mut start = 0;
        for end in (1..line.len()).filter(|&at| at + 1 == line.len() || stops.contains(&line[at])) {
            pieces.push(line[start..=end].to_vec());
            start = end;
        }
    }
    pieces
}

/// Some editors draw one line as several strokes, end to end.
fn joined(lines: &[Line]) -> Vec<Line> {
    let mut whole: Vec<Line> = Vec::new();
    for line in lines {
        let mut line = line.clone();
        for _ in 0..2 {
            line.reverse();
            let end = line[line.len() - 1];
            if let Some(at) = whole.iter().position(|other| ends(other).contains(&end)) {
                line.extend(&starting_at(&whole.remove(at), end)[1..]);
            }
        }
        whole.push(line);
    }
    whole
}

fn offer_kind(name: &str, is_usual: bool, lines: &[Line], offers: &mut Offers) {
    offers.offer_each(name, is_usual, lines, |rules, line| rules.line(named(name), line, None));
}

fn offer_bulbed(lines: &[Line], is_filled: bool, offers: &mut Offers) {
    offer_kind("thermo", is_filled, lines, offers);
    offer_kind("slowThermo", false, lines, offers);
    if !is_filled {
        offers.offer_each("arrow", false, lines, |rules, line| {
            rules.headed(named("arrow"), &line[..1], &line[1..])
        });
    }
}

fn offer_ended(lines: &[Line], has_diamonds: bool, offers: &mut Offers) {
    offer_kind("between", !has_diamonds, lines, offers);
    offer_kind("doubleArrow", false, lines, offers);
    offer_kind("lockout", has_diamonds, lines, offers);
}

fn offer_plain(lines: &[Line], hue: Hue, is_bare: bool, offers: &mut Offers) {
    let usual = offers.size.get().div_ceil(2);
    for difference in 2..offers.size.get() {
        let support = offers.words.support_for_whisper(hue, difference, usual);
        let is_usual = (hue, difference) == (Hue::Green, usual)
            || (hue, difference + 1) == (Hue::Orange, usual);
        if support > Support::Unsaid || difference == usual || is_usual {
            offers.offer_with(support, is_bare && is_usual, &|rules| {
                let mut all = lines.iter();
                all.try_for_each(|line| rules.line(named("whisper"), line, Some(difference)))
                    .map(|()| true)
            });
        }
    }
    let (joined, united) = (joined(lines), united(lines));
    for (name, usual_hue) in PLAIN {
        // Programs disagree about the bands at other sizes.
        if name != "entropic" || offers.size == Size::CLASSIC {
            offer_kind(name, is_bare && usual_hue == Some(hue), lines, offers);
            let whole = if matches!(name, "renban" | "nabner") { &united } else { &joined };
            if whole.len() < lines.len() {
                offer_kind(name, false, whole, offers);
            }
        }
    }
}
