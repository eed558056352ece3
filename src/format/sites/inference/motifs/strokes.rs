//! Tells the strokes that run through cells from those that are signs, pointers or borders.

use super::survey::Survey;
use crate::format::sites::clues::Spot;
use crate::format::sites::inference::colour::Colour;
use crate::format::sites::inference::scene::{Point, SLACK, Stroke};

/// A stroke through the cells.
pub struct Path {
    pub cells: Vec<usize>,
    /// The cell that it would reach if it started a little earlier.
    pub behind: Option<usize>,
    pub colour: Colour,
    pub width: f64,
    pub has_head: bool,
}

/// A short slanted arrow outside the grid.
pub struct Pointer {
    pub tail: Point,
    pub step: Spot,
}

/// A small angle at an edge, which points at the lesser digit.
pub struct Sign {
    pub greater_first: [usize; 2],
    /// The cell that it is drawn in.
    pub home: Option<usize>,
}

#[derive(Default)]
pub struct Sorted {
    pub paths: Vec<Path>,
    pub pointers: Vec<Pointer>,
    pub signs: Vec<Sign>,
}

/// Adds the long diagonals at once.
pub fn sort(strokes: Vec<Stroke>, survey: &mut Survey) -> Sorted {
    let (mut sorted, mut diagonals) = (Sorted::default(), Vec::new());
    for stroke in strokes.iter().filter(|it| !it.colour.is_white() && !follows_borders(it)) {
        if let Some(name) = long_diagonal(stroke, survey) {
            diagonals.push((name, stroke.points[0]));
        } else if let Some(sign) = sign(stroke, survey) {
            sorted.signs.push(sign);
        } else if let Some(pointer) = pointer(stroke, survey) {
            sorted.pointers.push(pointer);
        } else if let Some(path) = path(stroke, survey) {
            sorted.paths.push(path);
        } else {
            let id = if stroke.has_head { "drawing-unknown.arrow" } else { "drawing-unknown.line" };
            survey.give_up(survey.complaint(id, stroke.points[0], ""));
        }
    }
    if let Some(&(_, start)) = diagonals.first() {
        let mut offers =
            survey.begin(survey.complaint("drawing-unknown.line", start, ""), "", None);
        offers.offer_each("diagonals", true, &diagonals, |rules, it| {
            rules.diagonal(it.0);
            Ok(())
        });
        survey.end(offers);
    }
    sorted
}

fn is_on_border(line: f64) -> bool {
    (line - line.round()).abs() < 0.02
}

/// Some editors draw the grid itself.
fn follows_borders(stroke: &Stroke) -> bool {
    let keeps_to = |a: f64, b: f64| is_on_border(a) && (a - b).abs() < 0.02;
    let is_border = |step: &[Point]| {
        keeps_to(step[0].row, step[1].row) || keeps_to(step[0].column, step[1].column)
    };
    !stroke.has_head && stroke.points.windows(2).all(is_border)
}

fn long_diagonal(stroke: &Stroke, survey: &Survey) -> Option<&'static str> {
    let side = survey.side() as f64;
    let is_from = |start: Point, end: Point| {
        let reaches = |corner| stroke.points.iter().any(|it| it.distance(corner) < SLACK);
        let slope = (end.column - start.column) / side;
        let is_on = |it: &Point| (start.column + it.row * slope - it.column).abs() < SLACK;
        reaches(start) && reaches(end) && stroke.points.iter().all(is_on)
    };
    let main = is_from(Point::new(0.0, 0.0), Point::new(side, side)).then_some("main");
    main.or_else(|| is_from(Point::new(0.0, side), Point::new(side, 0.0)).then_some("anti"))
}

fn sign(stroke: &Stroke, survey: &Survey) -> Option<Sign> {
    let [first, tip, last] = stroke.points[..] else { return None };
    let back = Point::amid(&[first, last]).filter(|_| first.distance(last) < 0.5)?;
    let (down, right) = (tip.row - back.row, tip.column - back.column);
    let centre = Point::amid(&[back, tip]).filter(|_| (0.01..0.4).contains(&back.distance(tip)))?;
    let [before, after] = survey.edge(centre)?;
    let (across, along) = if after == before + 1 { (right, down) } else { (down, right) };
    let greater_first = if across > 0.0 { [before, after] } else { [after, before] };
    (across.abs() > along.abs()).then(|| Sign { greater_first, home: survey.cell(centre) })
}

fn pointer(stroke: &Stroke, survey: &Survey) -> Option<Pointer> {
    let (tail, tip) = (stroke.points[0], *stroke.points.last()?);
    let (down, right) = (tip.row - tail.row, tip.column - tail.column);
    let is_slanted = (0.5..2.0).contains(&(down / right).abs()) && tail.distance(tip) < 1.0;
    let step = (down.signum() as isize, right.signum() as isize);
    let is_outside = survey.cell(tail.moved(-down / 4.0, -right / 4.0)).is_none();
    (is_slanted && is_outside).then_some(Pointer { tail, step })
}

/// Its points may skip cells along a straight run.
fn path(stroke: &Stroke, survey: &Survey) -> Option<Path> {
    let mut inner =
        stroke.points.iter().filter(|it| !is_on_border(it.row) && !is_on_border(it.column));
    let mut at = inner.next()?.spot();
    let mut cells = vec![survey.rules.cell_on(at)?];
    for goal in inner.map(|point| point.spot()) {
        let (down, right) = (goal.0 - at.0, goal.1 - at.1);
        if down != 0 && right != 0 && down.abs() != right.abs() {
            return None;
        }
        while at != goal {
            at = (at.0 + down.signum(), at.1 + right.signum());
            cells.push(survey.rules.cell_on(at)?);
        }
    }
    let (first, second) = (stroke.points[0], stroke.points[1]);
    let back = -0.3 / first.distance(second).max(0.01);
    let behind = survey
        .cell(first.moved(back * (second.row - first.row), back * (second.column - first.column)));
    let Stroke { colour, width, has_head, .. } = *stroke;
    (cells.len() > 1 || has_head).then_some(Path { cells, behind, colour, width, has_head })
}
