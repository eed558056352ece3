//! Collects the rules of another program's puzzle as settings.

use crate::format::alphabet::digit;
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::plain::number;
use crate::format::{Record, TextError};
use crate::model::Size;
use crate::rules::Setting;

/// More than rules may hold. It ends the work on a longer text early.
const MOST_ITEMS: usize = 10_000;

pub struct Collector {
    pub size: Size,
    settings: Vec<(String, Setting)>,
    items: usize,
}

impl Collector {
    pub const fn new(size: Size) -> Self {
        Self { size, settings: Vec::new(), items: 0 }
    }

    pub const fn is_empty(&self) -> bool {
        self.settings.is_empty()
    }

    pub fn has(&self, key: &str) -> bool {
        self.settings.iter().any(|setting| setting.0 == key)
    }

    /// The setting of a rule, which starts as an empty list.
    fn setting(&mut self, key: &str) -> &mut Setting {
        let at = self.settings.iter().position(|setting| setting.0 == key).unwrap_or_else(|| {
            self.settings.push((key.into(), Setting::List(Vec::new())));
            self.settings.len() - 1
        });
        &mut self.settings[at].1
    }

    pub fn switch(&mut self, key: &str, is_on: bool) {
        *self.setting(key) = Setting::Switch(is_on);
    }

    /// Adds `main` or `anti` to the diagonals.
    pub fn diagonal(&mut self, name: &str) {
        let setting = self.setting("diagonals");
        match setting {
            Setting::List(_) => *setting = Setting::Text(name.into()),
            Setting::Text(other) if other == name => {}
            _ => *setting = Setting::Switch(true),
        }
    }

    /// Adds an item to the list of a rule.
    pub fn push(&mut self, key: &str, item: Setting) -> Result<()> {
        self.items += 1;
        if self.items > MOST_ITEMS {
            return Err(TextError::too_large("the list of rules", MOST_ITEMS, "items"));
        }
        if let Setting::List(items) = self.setting(key) {
            items.push(item);
        }
        Ok(())
    }

    /// Adds an object with these cells, and perhaps one more member.
    pub fn add(&mut self, key: &str, cells: &[usize], more: Option<(&str, Setting)>) -> Result<()> {
        let mut members = vec![("cells".into(), numbers(cells))];
        if let Some((key, value)) = more {
            members.push((key.into(), value));
        }
        self.push(key, Setting::Fields(members))
    }

    /// A sum of 0 stands for none.
    pub fn cage(&mut self, cells: &[usize], sum: usize) -> Result<()> {
        self.add("cages", cells, (sum > 0).then_some(("sum", Setting::Number(sum))))
    }

    pub fn pair(&mut self, cells: &[usize], kind: &str) -> Result<()> {
        self.add("pairs", cells, Some(("kind", Setting::Text(kind.into()))))
    }

    pub fn whisper(&mut self, cells: &[usize], difference: usize) -> Result<()> {
        let is_usual = difference == self.size.get().div_ceil(2);
        let more = (!is_usual).then_some(("difference", Setting::Number(difference)));
        self.add("whispers", cells, more)
    }

    /// The circle's cells may come in any order, and its number reads from the left or the top.
    pub fn arrow(&mut self, circle: &[usize], shaft: &[usize]) -> Result<()> {
        let mut sorted = Vec::new();
        for cell in 0..self.size.area() {
            circle.iter().filter(|&&it| it == cell).for_each(|_| sorted.push(cell));
        }
        self.add("arrows", shaft, Some(("circle", numbers(&sorted))))
    }

    /// Regions in place of the boxes, from any label for each cell.
    pub fn regions(&mut self, labels: &[usize]) {
        let mut regions = vec![0; labels.len()];
        for (region, cells) in groups(labels).iter().enumerate() {
            cells.iter().for_each(|&cell| regions[cell] = region);
        }
        *self.setting("regions") = numbers(&regions);
    }

    /// Cells named as `R1C2`, `R10C12` or `RaCc`.
    pub fn cell(&self, name: &[u8]) -> Result<usize> {
        let side = self.size.get();
        let line = |text: &[u8]| match text {
            [symbol] => digit(*symbol, side).map(usize::from),
            _ => number(text).filter(|line| (1..=side).contains(line)),
        };
        let place = match name {
            [b'R' | b'r', _, b'C' | b'c', ..] => line(&name[1..2]).zip(line(&name[3..])),
            [b'R' | b'r', _, _, b'C' | b'c', ..] => line(&name[1..3]).zip(line(&name[4..])),
            _ => None,
        };
        place.map(|(row, column)| (row - 1) * side + column - 1).ok_or_else(|| {
            let name = crate::format::encoding::decode(name);
            bad_text!("found {}; expected a cell of a {} grid, like R1C2", Quoted(&name), self.size)
        })
    }

    /// Whether two cells share an edge.
    pub const fn are_adjacent(&self, a: usize, b: usize) -> bool {
        let side = self.size.get();
        (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1
    }

    /// Puts a puzzle under the rules.
    pub fn finish(self, record: Record) -> Result<Record> {
        record.under(&Setting::Fields(self.settings))
    }
}

fn numbers(list: &[usize]) -> Setting {
    let mut items = Vec::new();
    list.iter().for_each(|&number| items.push(Setting::Number(number)));
    Setting::List(items)
}

/// The cells of each label, in order of first appearance.
pub fn groups(labels: &[usize]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for (cell, &label) in labels.iter().enumerate() {
        match groups.iter_mut().find(|group| labels[group[0]] == label) {
            Some(group) => group.push(cell),
            None => groups.push(vec![cell]),
        }
    }
    groups
}

/// A character a cell, as labels.
pub fn labels(map: &[u8]) -> Vec<usize> {
    map.iter().map(|&byte| byte.into()).collect()
}
