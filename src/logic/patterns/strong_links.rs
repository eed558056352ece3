//! Two or three strong links on one digit, end to end: Skyscraper, Kite, Empty Rectangle and kin.

use super::prelude::*;
use crate::model::Size;

/// A house whose places for the digit all lie in two ends. It is read from the first to the second.
#[derive(Clone, Copy)]
struct StrongLink<'a> {
    house: &'a House,
    ends: [CellSet; 2],
    /// The places that see all of each end.
    seen: [CellSet; 2],
}

impl StrongLink<'_> {
    fn cells(&self) -> CellSet {
        self.ends[0] | self.ends[1]
    }

    fn is_grouped(&self) -> bool {
        self.cells().len() > 2
    }
}

pub fn find(board: &Board, findings: &mut Findings, length: usize) -> Flow {
    let mut links = Vec::new();
    for digit in Size::CLASSIC.digits().iter() {
        list_links(board, digit, &mut links);
        let mut path = Vec::new();
        for first in links.iter().filter(|link| !link.seen[0].is_empty()) {
            path.push(*first);
            Search { board, digit, links: &links, length }.extend(
                &mut path,
                first.cells(),
                findings,
            )?;
            path.pop();
        }
    }
    Ok(())
}

/// Lists each link in both directions.
fn list_links<'a>(board: &Board<'a>, digit: Digit, links: &mut Vec<StrongLink<'a>>) {
    links.clear();
    let layout = board.layout;
    for house in &layout.houses {
        let places = board.places(digit) & house.cells;
        let mut add = |a: CellSet, b: CellSet| {
            let [sees_a, sees_b] =
                [a, b].map(|end| layout.common_peers(end) & (board.places(digit) - places));
            links.push(StrongLink { house, ends: [a, b], seen: [sees_a, sees_b] });
            links.push(StrongLink { house, ends: [b, a], seen: [sees_b, sees_a] });
        };
        match (places.len(), places.first()) {
            (2, Some(first)) => add(CellSet::only(first), places.without(first)),
            (3..=6, _) => {
                let mut parts = layout.crossing(house).map(|other| other.cells & places);
                while let Some(a) = parts.next() {
                    let completes = |b: &CellSet| a | *b == places && a != places && *b != places;
                    parts.clone().filter(completes).for_each(|b| add(a, b));
                }
            }
            _ => {}
        }
    }
}

struct Search<'a> {
    board: &'a Board<'a>,
    digit: Digit,
    links: &'a [StrongLink<'a>],
    length: usize,
}

impl<'a> Search<'a> {
    fn extend(
        &self,
        path: &mut Vec<StrongLink<'a>>,
        used: CellSet,
        findings: &mut Findings,
    ) -> Flow {
        let (first, last) = (path[0], path[path.len() - 1]);
        if path.len() == self.length {
            let victims = path
                .iter()
                .fold(first.seen[0] & last.seen[1], |cells, link| cells - link.house.cells);
            // Each path is also found from its other end.
            if victims.is_empty() || first.house.id > last.house.id {
                return Ok(());
            }
            let (technique, rating) = classify(path);
            let removals = Removals::of(self.board, DigitSet::only(self.digit), victims);
            let deduction = Deduction::removing(technique, used, removals).rated(rating);
            return findings.offer(deduction.ranked_by_yield(), &|| teach(self.digit, path));
        }
        for next in self.links {
            if next.ends[0].within(last.seen[1]) && !next.cells().meets(used) {
                path.push(*next);
                self.extend(path, used | next.cells(), findings)?;
                path.pop();
            }
        }
        Ok(())
    }
}

fn classify(path: &[StrongLink]) -> (Technique, u8) {
    let grouped = path.iter().any(StrongLink::is_grouped);
    let in_box = path.iter().any(|link| link.house.is_box());
    let parallel = path.iter().all(|link| link.house.label.kind() == path[0].house.label.kind());
    if path.len() > 2 {
        let extra = match (grouped, in_box, parallel) {
            (true, ..) => 3,
            (_, true, _) => 1,
            (.., true) => 0,
            _ => 2,
        };
        return (Technique::ThreeStrongLinks, Technique::ThreeStrongLinks.tenths() + extra);
    }
    let is_rectangle =
        path.iter().all(|link| link.house.is_box() == link.is_grouped()) && !parallel;
    let technique = match (grouped, in_box, parallel) {
        (true, ..) if is_rectangle => Technique::EmptyRectangle,
        (true, ..) => Technique::GroupedTurbotFish,
        (_, true, _) => Technique::TurbotCrane,
        (.., true) => Technique::Skyscraper,
        _ => Technique::TwoStringKite,
    };
    (technique, technique.tenths())
}

fn teach(digit: Digit, path: &[StrongLink]) -> Lesson {
    let start = path[0].ends[0];
    let mut lesson = lesson!("Suppose that there is no {digit} in {}.", any(start));
    let mut end = None;
    for &StrongLink { house, ends: [from, to], .. } in path {
        if let Some(previous) = end.replace(to) {
            say!(lesson, " That rules {digit} out of {}.", all(from));
            lesson.link(digit, previous, from, false);
        }
        say!(lesson, " Then the {digit} of {house} is in {}.", any(to - from));
        lesson.link(digit, from, to - from, true);
        lesson.add_house(house);
    }
    lesson.one_holds("Either way", start | end.unwrap_or_default(), digit)
}
