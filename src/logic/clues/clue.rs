//! One clue: its demands, and its words.

use std::ops::Range;

use super::group::Group;
use crate::logic::step::{Area, AreaRole};
use crate::message::{Arg, Message, ToArg, message};
use crate::model::Cell;
use crate::rules::{Constraint, Demand, Place, RULES, Rules, Setting, Source};

pub struct Clue {
    /// Its places among the rules' constraints.
    pub constraints: Range<usize>,
    pub group: Group,
    /// What its cells add up to, if it is a plain sum.
    pub sum: Option<i32>,
    /// Whether it is a sum in which no digit repeats.
    pub is_cage: bool,
    source: Source,
    /// The name of its kind, such as `white` for one of the `pairs`.
    kind: &'static str,
    place: Option<Place>,
    /// The number that is written on it, or that goes without saying.
    number: Option<usize>,
    /// The word by which a rule of the whole grid is narrowed, such as `white`.
    choice: Option<String>,
    /// The cells that it is drawn on.
    drawn: Vec<Cell>,
}

impl Clue {
    /// Those of some rules. `sees` tells whether two cells must differ.
    pub fn all(rules: &Rules, sees: &dyn Fn(Cell, Cell) -> bool) -> Vec<Self> {
        let is_one =
            |a: &Constraint, b: &Constraint| a.source == b.source && a.source.index.is_some();
        let (mut clues, mut start) = (Vec::new(), 0);
        for constraints in rules.constraints().chunk_by(is_one) {
            clues.push(Self::new(rules, start..start + constraints.len(), sees));
            start += constraints.len();
        }
        clues
    }

    fn new(rules: &Rules, places: Range<usize>, sees: &dyn Fn(Cell, Cell) -> bool) -> Self {
        let constraints = &rules.constraints()[places.clone()];
        let source = constraints[0].source;
        let group = Group::new(constraints.iter().map(|it| (&it.demand, &it.cells[..])), sees);
        let mut figures = rules.figures().iter().filter(|it| it.source == source);
        let figure = source.index.and_then(|_| figures.next());
        let (sum, is_cage) = match constraints {
            [only] => (plain_total(&only.demand), false),
            [Constraint { demand: Demand::Distinct, .. }, last] => {
                (plain_total(&last.demand), plain_total(&last.demand).is_some())
            }
            _ => (None, false),
        };
        Self {
            constraints: places,
            sum,
            is_cage,
            source,
            kind: figure.map_or(source.name, |it| it.kind.name),
            place: figure.map(|it| it.kind.place),
            number: figure.and_then(|it| it.number),
            choice: source.index.is_none().then(|| choice_of(rules, source)).flatten(),
            drawn: figure.map_or(&group.cells, |it| &it.cells).clone(),
            group,
        }
    }

    pub fn cells(&self) -> &[Cell] {
        &self.group.cells
    }

    /// Whether it is one of a list, and not a part of a rule of the whole grid.
    pub const fn is_listed(&self) -> bool {
        self.source.index.is_some()
    }

    /// Whether it is just two cells under a rule of the whole grid, of which there are hundreds.
    pub fn is_common_pair(&self) -> bool {
        !self.is_listed() && self.cells().len() <= 2
    }

    /// What it demands, in its rule's own words.
    pub fn meaning(&self) -> Message {
        let id = match &self.choice {
            Some(choice) => format!("rule-{}.meaning-{choice}", self.kind),
            None => format!("rule-{}.meaning", self.kind),
        };
        message!(id, usual = self.number.unwrap_or(0))
    }

    pub fn area(&self) -> Area {
        let rule = self.is_listed().then_some(self.kind);
        Area { role: AreaRole::Clue, rule, cells: self.drawn.clone() }
    }
}

/// `the cage of 17 at r1c1`, `the white dot between r1c1 and r1c2`, `the anti-knight rule`.
impl ToArg for Clue {
    fn to_arg(&self) -> Arg {
        if !self.is_listed() {
            return self.source.noun().to_arg();
        }
        let (rule, cell) = (message!(format!("rule-{}.noun", self.kind)), self.drawn[0]);
        // A cage's number is written in its first cell in reading order.
        let corner = self.drawn.iter().min().unwrap_or(&cell);
        let name = match (self.place, self.number) {
            (Some(Place::Edge), _) => message!("clue-between", rule, cell, other = self.drawn[1]),
            (Some(Place::Cage), Some(sum)) => message!("named-rule.sum", rule, sum, cell = corner),
            (Some(Place::Side | Place::Slope), Some(sum)) => {
                message!("named-rule.sum", rule, sum, cell)
            }
            _ => message!("named-rule", rule, cell),
        };
        name.to_arg()
    }
}

/// The total of a sum in which each cell counts once.
fn plain_total(demand: &Demand) -> Option<i32> {
    let Demand::Sum { weights, total } = demand else { return None };
    weights.iter().all(|&weight| weight == 1).then_some(*total)
}

fn choice_of(rules: &Rules, source: Source) -> Option<String> {
    let rule = RULES.iter().find(|rule| rule.name == source.name)?;
    let Setting::Text(word) = rules.settings().get(rule.key)? else { return None };
    Some(word.clone())
}
