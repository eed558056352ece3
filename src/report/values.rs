//! The small values that reports share.

use serde::{Serialize, Serializer};

use crate::logic::Placement;
use crate::model::{Cell, Digit};
use crate::rules::Setting;

pub fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

/// A rating of 42 tenths is 4.2.
pub fn from_tenths(tenths: u8) -> f64 {
    f64::from(tenths) / 10.0
}

/// Digit 0 is a blank.
#[derive(Serialize)]
pub struct PlacementReport {
    cell: usize,
    digit: usize,
}

pub fn placement(cell: Cell, digit: Option<Digit>) -> PlacementReport {
    PlacementReport { cell: cell.index(), digit: digit.map_or(0, Digit::get).into() }
}

pub fn placements(list: &[Placement]) -> Vec<PlacementReport> {
    list.iter().map(|it| placement(it.cell, Some(it.digit))).collect()
}

impl Serialize for Setting {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Switch(is_on) => is_on.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Fields(members) => {
                serializer.collect_map(members.iter().map(|it| (&it.0, &it.1)))
            }
            // In rules that were accepted, it can only be a number below 0, or `null`.
            Self::Other(word) => word.parse::<i32>().ok().serialize(serializer),
        }
    }
}
