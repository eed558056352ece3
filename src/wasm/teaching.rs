//! The exports that hint, explain and rate. They read the loaded puzzle, whose candidates are the
//! player's marks.

use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::engine::Engine;
use super::report::{PlacementReport, report};
use crate::logic::{self, Link, LogicError, Placement, Position, Step};
use crate::{Cell, Digit, Grid, Size, Timeout};

type Reply = Result<JsValue, JsError>;

/// Serialises out of line: a step has four such lists.
struct Placements<'a>(&'a [Placement]);

impl Serialize for Placements<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reports = self.0.iter().map(|it| PlacementReport::new(it.cell, Some(it.digit)));
        serializer.collect_seq(reports)
    }
}

#[derive(Serialize)]
struct HouseReport {
    kind: &'static str,
    index: usize,
}

#[derive(Serialize)]
struct LinkReport<'a> {
    from: Placements<'a>,
    to: Placements<'a>,
    strong: bool,
}

#[derive(Serialize)]
struct StepReport<'a> {
    technique: &'static str,
    name: &'static str,
    text: &'a str,
    rating: f64,
    place: Placements<'a>,
    eliminate: Placements<'a>,
    cells: Vec<usize>,
    houses: Vec<HouseReport>,
    links: Vec<LinkReport<'a>>,
}

fn report_steps<'a>(steps: &'a [Step]) -> Reply {
    let link = |link: &'a Link| LinkReport {
        from: Placements(&link.from),
        to: Placements(&link.to),
        strong: link.strong,
    };
    let reports = steps.iter().map(|step| StepReport {
        technique: step.technique.id(),
        name: step.technique.name(),
        text: &step.text,
        rating: f64::from(step.tenths) / 10.0,
        place: Placements(&step.place),
        eliminate: Placements(&step.eliminate),
        cells: step.cells.iter().map(|cell| cell.index()).collect(),
        houses: step
            .houses
            .iter()
            .map(|it| HouseReport { kind: it.kind().name(), index: it.index() })
            .collect(),
        links: step.links.iter().map(link).collect(),
    });
    report(&reports.collect::<Vec<_>>())
}

#[derive(Serialize)]
struct MistakesReport<'a> {
    wrong: Vec<usize>,
    missing: Placements<'a>,
}

#[derive(Serialize)]
struct RatingReport {
    rating: f64,
    level: &'static str,
    technique: &'static str,
}

/// Stands in for an answer. `js/teaching.ts` has its twin.
#[derive(Serialize)]
struct Refusal {
    /// An error code, or the name of the limit that ran out.
    refused: &'static str,
    cause: String,
    cell: Option<usize>,
}

fn refuse(error: LogicError) -> Reply {
    let (refused, cell) = match error {
        LogicError::Unsupported(_) => ("unsupported", None),
        LogicError::NoSolution | LogicError::SeveralSolutions => ("not-unique", None),
        LogicError::WrongEntry(Placement { cell, .. }) | LogicError::MissingCandidate(cell) => {
            ("mistake", Some(cell))
        }
        LogicError::Occupied { cell, .. } => ("bad-cell", Some(cell)),
        LogicError::Timeout(Timeout::Time) => ("timeoutMs", None),
        LogicError::Timeout(Timeout::Work) => ("maxWork", None),
    };
    report(&Refusal { refused, cause: error.to_string(), cell: cell.map(Cell::index) })
}

/// From a cell and a digit for each.
fn read_placements(size: Size, pairs: &[u32]) -> Result<Vec<Placement>, JsError> {
    let read = |&[cell, digit]: &[u32; 2]| {
        let digit = Digit::new(digit as u8).filter(|&digit| size.digits().contains(digit))?;
        Some(Placement { cell: size.cell(cell as usize)?, digit })
    };
    let list: Option<_> = pairs.as_chunks().0.iter().map(read).collect();
    list.ok_or_else(|| JsError::new("a placement is outside the grid"))
}

#[wasm_bindgen]
impl Engine {
    fn position(&self, entries: &[u8]) -> Result<Position, JsError> {
        let mut position = Position::from(&self.puzzle);
        position.entries = Grid::from_bytes(entries)?;
        Ok(position)
    }

    /// Brings the entries up to date with some placements and eliminations, or with none, and
    /// writes the candidates. It returns nothing but a refusal.
    pub fn advance(
        &self,
        entries: &mut [u8],
        candidates: &mut [u32],
        place: &[u32],
        eliminate: &[u32],
    ) -> Reply {
        let size = self.puzzle.size();
        let (place, eliminate) = (read_placements(size, place)?, read_placements(size, eliminate)?);
        self.position(entries)?.after(&place, &eliminate).map_or_else(refuse, |next| {
            entries.copy_from_slice(next.entries.as_bytes());
            candidates.iter_mut().zip(next.marks).for_each(|(bits, marks)| *bits = marks.bits());
            Ok(JsValue::UNDEFINED)
        })
    }

    pub fn mistakes(&mut self, entries: &[u8]) -> Reply {
        let position = self.position(entries)?;
        logic::mistakes(&mut self.solver, &position).map_or_else(refuse, |found| {
            let wrong = found.wrong.iter().map(|entry| entry.cell.index()).collect();
            report(&MistakesReport { wrong, missing: Placements(&found.missing) })
        })
    }

    /// One step, or none.
    pub fn hint(&mut self, entries: &[u8]) -> Reply {
        let position = self.position(entries)?;
        logic::hint(&mut self.solver, &position)
            .map_or_else(refuse, |step| report_steps(step.as_slice()))
    }

    pub fn explain(&mut self, entries: &[u8]) -> Reply {
        let position = self.position(entries)?;
        logic::explain(&mut self.solver, &position)
            .map_or_else(refuse, |steps| report_steps(&steps))
    }

    pub fn rate(&mut self) -> Reply {
        logic::rate(&mut self.solver, &self.puzzle).map_or_else(refuse, |rating| {
            report(&RatingReport {
                rating: f64::from(rating.tenths) / 10.0,
                level: rating.level().name(),
                technique: rating.technique.id(),
            })
        })
    }
}
