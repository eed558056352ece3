//! Arrows from a circle or a pill.

use super::strokes::Path;
use super::survey::Survey;
use crate::format::sites::collector::named;
use crate::format::sites::inference::scene::{Point, Shape};

/// Without a bound, branches of branches could multiply a few points.
const LONGEST_BRANCH: usize = 40;

struct Arrow {
    head: Vec<usize>,
    shaft: Vec<usize>,
}

/// Returns the cells of the circles, which other lines may end on too.
pub fn add(paths: Vec<Path>, survey: &mut Survey) -> Vec<usize> {
    let Some(first) = paths.first() else { return Vec::new() };
    let complain = |survey: &Survey, path: &Path| {
        survey.complaint("drawing-unknown.arrow", survey.middle(path.cells[0]), "")
    };
    let mut offers = survey.begin(complain(survey, first), "arrow", None);
    let heads = Vec::from_iter(survey.shapes.iter().filter_map(|shape| head(shape, survey)));
    let (mut arrows, mut branches) = (Vec::new(), Vec::new());
    for path in &paths {
        let around = |cell| heads.iter().find(|head| head.contains(&cell));
        match around(path.cells[0]).or_else(|| around(path.behind?)) {
            Some(head) => {
                let shaft = path.cells.iter().copied().skip_while(|cell| head.contains(cell));
                arrows.push(Arrow { head: head.clone(), shaft: shaft.collect() });
            }
            None => branches.push(path),
        }
    }
    for path in branches {
        match arrows.iter().find_map(|trunk| branch(trunk, &path.cells)) {
            Some(arrow) => arrows.push(arrow),
            None => survey.give_up(complain(survey, path)),
        }
    }
    survey.take(&|survey, shape| {
        head(shape, survey).is_some_and(|it| arrows.iter().any(|arrow| arrow.head == it))
    });
    if !arrows.is_empty() {
        offers.offer_each("arrow", true, &arrows, |rules, it| {
            rules.headed(named("arrow"), &it.head, &it.shaft)
        });
        survey.end(offers);
    }
    arrows.into_iter().flat_map(|arrow| arrow.head).collect()
}

/// An arrow that leaves another on the way has that one's first cells too.
fn branch(trunk: &Arrow, cells: &[usize]) -> Option<Arrow> {
    let fork = trunk.shaft.iter().position(|&cell| cell == cells[0])?;
    let shaft = [&trunk.shaft[..fork], cells].concat();
    (shaft.len() <= LONGEST_BRANCH).then(|| Arrow { head: trunk.head.clone(), shaft })
}

/// The cells of a circle or a pill that has an outline.
fn head(shape: &Shape, survey: &Survey) -> Option<Vec<usize>> {
    let is_turned = shape.eighths_turned() % 4 == 2;
    let (width, height) =
        if is_turned { (shape.height, shape.width) } else { (shape.width, shape.height) };
    let (length, is_flat) = (width.max(height).ceil(), width > height);
    let is_ring = shape.is_round && shape.text.is_empty() && shape.is_ring();
    if !is_ring || !(0.5..=1.0).contains(&width.min(height)) || length > 5.0 {
        return None;
    }
    let middle = |at: usize| {
        let offset = at as f64 - (length - 1.0) / 2.0;
        if is_flat { shape.centre.moved(0.0, offset) } else { shape.centre.moved(offset, 0.0) }
    };
    (0..length as usize)
        .map(middle)
        .map(|it: Point| survey.cell(it).filter(|_| it.is_middle()))
        .collect()
}
