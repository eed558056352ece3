//! Collects the rules of another program's puzzle as settings.

use crate::format::alphabet::digit;
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::plain::number;
use crate::format::{Record, TextError};
use crate::model::Size;
use crate::rules::Setting;
use crate::rules::kind_named;
use crate::rules::{Aliases, Form, Kind, Place, RULES, Rule};

/// More than rules may hold. It ends the work on a longer text early.
const MOST_ITEMS: usize = 10_000;

pub type Named = (&'static Rule, &'static Kind);

/// One of Ninefold's own kinds of figure, for a notation that has no name for it.
pub fn named(name: &str) -> Named {
    kind_named(&|kind| kind.name == name).expect("the readers name only kinds that exist")
}

/// The key of the rule for the whole grid that another program has some name for.
pub fn switch_named(is_it: &dyn Fn(&Aliases) -> bool) -> Option<&'static str> {
    let has_name =
        |rule: &&Rule| matches!(&rule.form, Form::Grid { aliases, .. } if is_it(aliases));
    RULES.iter().find(has_name).map(|rule| rule.key)
}

#[derive(Clone, PartialEq)]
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

    /// The keys have spaces between them.
    pub fn has_any(&self, keys: &str) -> bool {
        keys.split(' ').any(|key| self.has(key))
    }

    /// Whether it has a figure of one of a rule's several kinds, such as a `white` pair.
    pub fn has_kind(&self, name: &str) -> bool {
        let mut items = self.settings.iter().flat_map(|setting| setting.1.items());
        items.any(|item| matches!(item.get("kind"), Some(Setting::Text(kind)) if kind == name))
    }

    /// The same with only the rules whose keys pass a test.
    pub fn only(&self, is_kept: &dyn Fn(&str) -> bool) -> Self {
        let settings = self.settings.iter().filter(|setting| is_kept(&setting.0)).cloned();
        Self { settings: settings.collect(), ..*self }
    }

    /// Adds the rules of another, which has no layout of boxes or regions.
    pub fn merge(&mut self, other: &Self) -> Result<()> {
        for (key, setting) in &other.settings {
            match setting {
                Setting::List(items) => {
                    items.iter().try_for_each(|it| self.push(key, it.clone()))?
                }
                Setting::Text(half) => self.half(key, half),
                _ => *self.setting(key) = setting.clone(),
            }
        }
        Ok(())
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
        self.half("diagonals", name);
    }

    /// Switches on one of the two halves of a rule.
    pub fn half(&mut self, key: &str, name: &str) {
        let setting = self.setting(key);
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
            return Err(TextError::too_large("too-long-rules-in-items", MOST_ITEMS));
        }
        if let Setting::List(items) = self.setting(key) {
            items.push(item);
        }
        Ok(())
    }

    /// Adds a figure of some kind. Its number is left out if it is the default, or 0 for want of one.
    pub fn figure(
        &mut self,
        (rule, kind): Named,
        cells: &[usize],
        number: Option<usize>,
    ) -> Result<()> {
        let mut members = vec![("cells".into(), numbers(cells))];
        if let (Some(parameter), Some(number)) = (&kind.parameter, number)
            && number != (parameter.default)(self.size).unwrap_or(0)
        {
            members.push((parameter.key.into(), Setting::Number(number)));
        }
        members.extend(
            (rule.kinds().len() > 1).then(|| ("kind".into(), Setting::Text(kind.name.into()))),
        );
        match (kind.place, cells) {
            (Place::Cell, &[cell]) => self.push(rule.key, Setting::Number(cell)),
            _ => self.push(rule.key, Setting::Fields(members)),
        }
    }

    /// The head's cells may come in any order, and its number reads from the left or the top.
    pub fn headed(&mut self, (rule, kind): Named, head: &[usize], rest: &[usize]) -> Result<()> {
        let mut sorted = Vec::new();
        for &cell in head {
            sorted.insert(sorted.partition_point(|&earlier| earlier < cell), cell);
        }
        let key = kind.parameter.as_ref().map_or("", |parameter| parameter.key);
        self.push(rule.key, Setting::fields([("cells", numbers(rest)), (key, numbers(&sorted))]))
    }

    /// A sum of 0 stands for none.
    pub fn cage(&mut self, cells: &[usize], sum: usize) -> Result<()> {
        self.figure(named("cage"), cells, Some(sum))
    }

    /// Cages that each have their sum in one of their cells. The other cells have 0.
    pub fn summed_cages(&mut self, cages: &[Vec<usize>], sums: &[usize]) -> Result<()> {
        for cells in cages {
            let mut own = cells.iter().map(|&cell| sums[cell]).filter(|&sum| sum > 0);
            let side = self.size.get();
            let cell = self.size.at(cells[0] / side, cells[0] % side);
            match (own.next(), own.next()) {
                (Some(sum), None) => self.cage(cells, sum)?,
                (None, _) => return Err(bad_text!("killer-no-sum", cell)),
                _ => return Err(bad_text!("killer-two-sums", cell)),
            }
        }
        Ok(())
    }

    /// Boxes of so many rows and columns.
    pub fn boxes(&mut self, (rows, columns): (usize, usize)) {
        if self.size.usual_box() != Some((rows, columns)) {
            *self.setting("box") = numbers(&[rows, columns]);
        }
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
            bad_text!("bad-cell-name", found = Quoted(&name), size = self.size)
        })
    }

    /// Whether two cells share an edge.
    pub const fn are_adjacent(&self, a: usize, b: usize) -> bool {
        let side = self.size.get();
        (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1
    }

    pub fn into_settings(self) -> Setting {
        Setting::Fields(self.settings)
    }

    /// Puts a puzzle under the rules.
    pub fn finish(self, record: Record) -> Result<Record> {
        record.under(&self.into_settings())
    }
}

fn numbers(list: &[usize]) -> Setting {
    Setting::numbers(list.iter().copied())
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

/// A label for each cell, which is the same for cells that are joined through their neighbours.
/// `are_joined` is asked of a cell and the one to its right or below it.
pub fn patches(size: Size, are_joined: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let side = size.get();
    let mut labels: Vec<usize> = (0..size.area()).collect();
    for cell in 0..size.area() {
        let right = (cell % side + 1 < side).then_some(cell + 1);
        let below = Some(cell + side).filter(|&below| below < size.area());
        for next in right.into_iter().chain(below).filter(|&next| are_joined(cell, next)) {
            let (kept, lost) = (labels[cell], labels[next]);
            labels.iter_mut().filter(|label| **label == lost).for_each(|label| *label = kept);
        }
    }
    labels
}

/// A character a cell, as labels.
pub fn labels(map: &[u8]) -> Vec<usize> {
    map.iter().map(|&byte| byte.into()).collect()
}
