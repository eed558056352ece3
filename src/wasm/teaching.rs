//! The exports that hint, explain and rate. They read the loaded puzzle, whose candidates are the
//! player's marks.

use wasm_bindgen::prelude::wasm_bindgen;

use super::answer::{Answer, object};
use super::engine::Engine;
use crate::logic::{self, Placement, Position};
use crate::{Digit, Grid, Size, report};

/// From a cell and a digit for each, which the caller has checked.
fn placements(size: Size, pairs: &[u32]) -> Vec<Placement> {
    let read = |&[cell, digit]: &[u32; 2]| {
        Some(Placement { cell: size.cell(cell as usize)?, digit: Digit::new(digit as u8)? })
    };
    pairs.as_chunks().0.iter().filter_map(read).collect()
}

#[wasm_bindgen]
impl Engine {
    fn position(&self, entries: &[u8]) -> Answer<Position> {
        Ok(Position { entries: Grid::from_bytes(entries)?, ..Position::from(&self.puzzle) })
    }

    /// Brings the entries up to date with some placements and eliminations, or with none, and
    /// writes the candidates.
    pub fn advance(
        &self,
        entries: &mut [u8],
        candidates: &mut [u32],
        place: &[u32],
        eliminate: &[u32],
    ) -> Answer<()> {
        let size = self.puzzle.size();
        let (place, eliminate) = (placements(size, place), placements(size, eliminate));
        let next = self.position(entries)?.after(&place, &eliminate)?;
        entries.copy_from_slice(next.entries.as_bytes());
        candidates.iter_mut().zip(next.marks).for_each(|(bits, marks)| *bits = marks.bits());
        Ok(())
    }

    pub fn mistakes(&mut self, entries: &[u8]) -> Answer {
        let position = self.position(entries)?;
        Ok(object(&report::mistakes(&logic::mistakes(&mut self.solver, &position)?)))
    }

    /// A list of one step, or of none.
    pub fn hint(&mut self, entries: &[u8]) -> Answer {
        let position = self.position(entries)?;
        Ok(object(&report::steps(logic::hint(&mut self.solver, &position)?.as_slice())))
    }

    pub fn explain(&mut self, entries: &[u8]) -> Answer {
        let position = self.position(entries)?;
        Ok(object(&report::steps(&logic::explain(&mut self.solver, &position)?)))
    }

    pub fn rate(&mut self) -> Answer {
        Ok(object(&report::rating(logic::rate(&mut self.solver, &self.puzzle)?)))
    }
}
