//! The rules of a puzzle. Each is a file here, which turns its setting into houses and demands.
//!
//! To add one, write its file and name it in `RULES`. Solving, diagnosing, text and the package
//! know only settings, houses and [`Demand`](super::Demand)s.

mod builder;
mod demand;
mod kinds;
mod parts;
mod reading;
mod setting;

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::model::{Cell, DigitSet, Grid, House, Size};
use builder::Builder;
pub use demand::{Constraint, Demand, Relation, Source};
use kinds::{
    anti_king, anti_knight, arrows, boxes, cages, diagonals, disjoint_groups, non_consecutive,
    pairs, palindromes, parity, regions, renbans, thermos, whispers, windoku,
};
pub use parts::Part;
pub use reading::BadRules;
use reading::{Field, Result};
pub use setting::Setting;

/// What every rule's file provides.
struct Rule {
    /// Its key in the settings.
    key: &'static str,
    /// What a conflict with it is called, for programs and for people.
    name: &'static str,
    words: &'static str,
    /// Checks the setting, and adds what it means to the builder.
    apply: fn(&Field, &mut Builder) -> Result<()>,
}

/// In the order that they are applied, which matters only to those that depend on the boxes.
static RULES: [Rule; 17] = [
    boxes::RULE,
    regions::RULE,
    diagonals::RULE,
    windoku::RULE,
    disjoint_groups::RULE,
    anti_knight::RULE,
    anti_king::RULE,
    non_consecutive::RULE,
    cages::RULE,
    thermos::RULE,
    arrows::RULE,
    whispers::RULE,
    renbans::RULE,
    palindromes::RULE,
    pairs::RULE,
    parity::EVEN,
    parity::ODD,
];

/// Checked rules for one size. They are cheap to clone, and display as JSON.
///
/// ```
/// use ninefold::{Rules, Setting, Size};
///
/// let cage = Setting::fields([("cells", Setting::numbers([0, 1])), ("sum", Setting::Number(3))]);
/// let settings = Setting::fields([("cages", Setting::List(vec![cage]))]);
/// let rules = Rules::new(Size::CLASSIC, &settings)?;
/// assert_eq!(rules.to_string(), r#"{"cages":[{"cells":[0,1],"sum":3}]}"#);
/// # Ok::<(), ninefold::BadRules>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    size: Size,
    /// `None` for the plain rules.
    special: Option<Arc<Meaning>>,
}

struct Meaning {
    settings: Setting,
    box_shape: Option<(usize, usize)>,
    houses: Vec<(House, Vec<Cell>)>,
    constraints: Vec<Constraint>,
}

impl Rules {
    /// Rows, columns and the usual boxes. A prime size gets no boxes.
    pub const fn plain(size: Size) -> Self {
        Self { size, special: None }
    }

    /// Checks settings, which are an object with a key for each rule.
    pub fn new(size: Size, settings: &Setting) -> Result<Self> {
        let all = Field::root(size, settings);
        all.expect_keys(&RULES.each_ref().map(|rule| rule.key))?;
        let mut builder = Builder::new(size);
        for rule in &RULES {
            if let Some(field) = all.optional(rule.key) {
                builder.apply(rule, &field)?;
            }
        }
        let meaning = builder.finish()?;
        let is_plain = meaning.settings == Self::plain(size).meaning().settings;
        Ok(Self { size, special: (!is_plain).then(|| Arc::new(meaning)) })
    }

    fn meaning(&self) -> &Meaning {
        static PLAIN: [OnceLock<Meaning>; Size::MAX.get()] = [const { OnceLock::new() }; _];
        let plain = || PLAIN[self.size.get() - 1].get_or_init(|| Builder::plain(self.size));
        self.special.as_deref().unwrap_or_else(plain)
    }

    /// The size that they are for.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether they are the plain rules of a 9 × 9 grid.
    pub fn is_classic(&self) -> bool {
        self.size == Size::CLASSIC && self.special.is_none()
    }

    /// Whether the size says it all, so that there are no settings to write down.
    pub fn is_usual(&self) -> bool {
        self.special.is_none() && self.size.usual_box().is_some()
    }

    /// Whether they ask for nothing but each digit once in each house.
    pub fn has_only_houses(&self) -> bool {
        self.constraints().is_empty()
    }

    /// The settings, less those that change nothing.
    pub fn settings(&self) -> &Setting {
        &self.meaning().settings
    }

    /// The rows and columns of a box, if there are boxes.
    pub fn box_shape(&self) -> Option<(usize, usize)> {
        self.meaning().box_shape
    }

    /// The rows, the columns, the boxes or regions, and then any others, kind by kind. Each has its
    /// cells in reading order.
    pub fn houses(&self) -> &[(House, Vec<Cell>)] {
        &self.meaning().houses
    }

    /// What they demand beyond the houses.
    pub(crate) fn constraints(&self) -> &[Constraint] {
        &self.meaning().constraints
    }

    /// For each blank, the digits that would break no rule outright. A filled cell has none.
    pub fn candidates(&self, grid: &Grid) -> Vec<DigitSet> {
        let mut open = vec![self.size.digits(); self.size.area()];
        grid.filled().for_each(|(cell, _)| open[cell.index()] = DigitSet::default());
        self.houses().iter().for_each(|(_, cells)| Demand::Distinct.narrow(cells, grid, &mut open));
        self.constraints().iter().for_each(|it| it.demand.narrow(&it.cells, grid, &mut open));
        open
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size
            && match (&self.special, &other.special) {
                (Some(a), Some(b)) => Arc::ptr_eq(a, b) || a.settings == b.settings,
                (a, b) => a.is_none() && b.is_none(),
            }
    }
}

impl Eq for Rules {}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.settings().fmt(f)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({} {self})", self.size)
    }
}
