//! Numbers outside the grid.

use super::strokes::Pointer;
use super::survey::{Survey, classes};
use crate::format::plain::number;
use crate::format::sites::clues::Spot;
use crate::format::sites::collector::named;
use crate::format::sites::inference::scene::Shape;

const ARROW_SIGNS: [(char, Spot); 4] =
    [('↖', (-1, -1)), ('↗', (-1, 1)), ('↙', (1, -1)), ('↘', (1, 1))];

/// Each kind, and whether the frame that it usually has is round. A sandwich has no frame.
const KINDS: [(&str, Option<Option<bool>>); 5] = [
    ("sandwich", Some(None)),
    ("xSum", Some(Some(true))),
    ("skyscraper", Some(Some(false))),
    ("hiddenSkyscraper", None),
    ("numberedRoom", None),
];

/// How far a number may be from the tail of its pointer.
const REACH: f64 = 0.8;

pub fn add(mut pointers: Vec<Pointer>, survey: &mut Survey) {
    let mut clues =
        survey.take(&|survey, it| !it.text.is_empty() && survey.cell(it.centre).is_none());
    for clue in &mut clues {
        if let Some(&(sign, step)) = ARROW_SIGNS.iter().find(|it| clue.text.contains(it.0)) {
            pointers.push(Pointer { tail: clue.centre, step });
            clue.text = clue.text.replace([sign, '\u{fe0e}', '\u{fe0f}'], "").trim().into();
        }
    }
    clues.retain(|clue| !clue.text.is_empty());
    add_slopes(&pointers, &mut clues, survey);
    let frame = |clue: &Shape| clue.is_painted().then_some(clue.is_round);
    let (numbers, others): (Vec<_>, _) = clues.into_iter().partition(|it| value(it).is_some());
    survey.shapes.extend::<Vec<_>>(others);
    for class in classes(numbers, &|a, b| frame(a) == frame(b)) {
        let complaint = survey.complaint("drawing-unknown.text", class[0].centre, &class[0].text);
        let mut offers = survey.begin(complaint, "outside", None);
        for (name, usual_frame) in KINDS {
            offers.offer(name, usual_frame == Some(frame(&class[0])), &|rules| {
                class.iter().try_fold(true, |fits, clue| {
                    Ok(fits
                        && rules.beside(
                            named(name),
                            clue.centre.spot(),
                            value(clue).unwrap_or(0),
                        )?)
                })
            });
        }
        survey.end(offers);
    }
}

fn value(clue: &Shape) -> Option<usize> {
    number(clue.text.as_bytes())
}

/// Each pointer takes the nearest number.
fn add_slopes(pointers: &[Pointer], clues: &mut Vec<Shape>, survey: &mut Survey) {
    let mut slopes = Vec::new();
    for pointer in pointers {
        let away = |at: &usize| clues[*at].centre.distance(pointer.tail);
        let near = (0..clues.len()).filter(|at| away(at) < REACH);
        let clue = near.min_by(|a, b| away(a).total_cmp(&away(b))).map(|at| clues.remove(at));
        match (clue.as_ref().and_then(value), start(pointer, survey)) {
            (Some(sum), Some(spot)) => slopes.push((spot, pointer.step, sum)),
            _ => survey.give_up(survey.complaint("drawing-unknown.arrow", pointer.tail, "")),
        }
    }
    if !slopes.is_empty() {
        let complaint = survey.complaint("drawing-unknown.arrow", pointers[0].tail, "");
        let mut offers = survey.begin(complaint, "outside", None);
        offers.offer_each("littleKiller", true, &slopes, |rules, it| {
            rules.slope(it.0, it.1, it.2).map(drop)
        });
        survey.end(offers);
    }
}

/// The last spot before the grid on the diagonal that a pointer lies on.
fn start(pointer: &Pointer, survey: &Survey) -> Option<Spot> {
    let (Pointer { tail, step: (down, right) }, slope) = (pointer, pointer.step.0 * pointer.step.1);
    let row = tail.spot().0;
    let column = (tail.column + (row as f64 + 0.5 - tail.row) * slope as f64).floor() as isize;
    let spots = (-1..3).map(|steps| (row + steps * down, column + steps * right));
    let is_inside = |spot| survey.rules.cell_on(spot).is_some();
    spots.into_iter().find(|&it| !is_inside(it) && is_inside((it.0 + down, it.1 + right)))
}
