//! Steps, mistakes and ratings.

use serde::Serialize;

use super::values::{PlacementReport, from_tenths, indices, placements};
use crate::logic::{Link, Mistakes, Rating, Step};
use crate::model::House;

#[derive(Serialize)]
struct StepReport<'a> {
    technique: &'static str,
    name: &'static str,
    text: &'a str,
    rating: f64,
    place: Vec<PlacementReport>,
    eliminate: Vec<PlacementReport>,
    cells: Vec<usize>,
    houses: Vec<HouseReport>,
    links: Vec<LinkReport>,
}

#[derive(Serialize)]
struct HouseReport {
    kind: &'static str,
    index: usize,
}

#[derive(Serialize)]
struct LinkReport {
    from: Vec<PlacementReport>,
    to: Vec<PlacementReport>,
    strong: bool,
}

pub fn steps(steps: &[Step]) -> impl Serialize {
    let house = |it: &House| HouseReport { kind: it.kind().name(), index: it.index() };
    let link = |Link { from, to, strong }: &Link| LinkReport {
        from: placements(from),
        to: placements(to),
        strong: *strong,
    };
    Vec::from_iter(steps.iter().map(|step| StepReport {
        technique: step.technique.id(),
        name: step.technique.name(),
        text: &step.text,
        rating: from_tenths(step.tenths),
        place: placements(&step.place),
        eliminate: placements(&step.eliminate),
        cells: indices(&step.cells),
        houses: step.houses.iter().map(house).collect(),
        links: step.links.iter().map(link).collect(),
    }))
}

#[derive(Serialize)]
struct MistakesReport {
    wrong: Vec<usize>,
    missing: Vec<PlacementReport>,
}

pub fn mistakes(found: &Mistakes) -> impl Serialize {
    let wrong = found.wrong.iter().map(|entry| entry.cell.index()).collect();
    MistakesReport { wrong, missing: placements(&found.missing) }
}

#[derive(Serialize)]
struct RatingReport {
    rating: f64,
    level: &'static str,
    technique: &'static str,
}

pub fn rating(rating: Rating) -> impl Serialize {
    RatingReport {
        rating: from_tenths(rating.tenths),
        level: rating.level().name(),
        technique: rating.technique.id(),
    }
}
