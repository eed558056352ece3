//! What reading gives.

use super::{Alphabet, Style, TextError};
use crate::model::{BadGrid, Cell, ClassicGrid, Grid, Size};
use crate::puzzle::Puzzle;
use crate::rules::{Rules, Setting};

/// A puzzle, and what a text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The givens, the rules, and the candidates if the text restricts any.
    pub puzzle: Puzzle,
    /// A player's digits.
    pub entries: Option<Box<Grid>>,
    /// Its name.
    pub title: Option<String>,
    /// Its size is prime, so that no box fits, and the text has not said what holds instead.
    /// `puzzle` then has rows and columns alone, which may not be what was meant.
    pub lacks_rules: bool,
    /// Its link only draws or describes some of its rules, and has no solution that would confirm
    /// how they were understood.
    pub is_inferred: bool,
    /// On its way to the [`Entry`], so that records are equal whatever their symbols were.
    pub(super) alphabet: Option<Alphabet>,
    /// On its way to the rules, unless those turn out to state the grids.
    pub(super) sighting: Option<Box<Sighting>>,
}

/// The row and the column of a grid's top left cell.
pub type Corner = [usize; 2];

/// What the cells of a large square show of overlapping grids.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sighting {
    Grids(Vec<Corner>),
    /// Gaps, between which the grids could lie in more than one way.
    Unclear,
}

impl Record {
    /// Whether some blank is closed to some digit, whatever the givens say.
    pub fn has_candidates(&self) -> bool {
        let puzzle = &self.puzzle;
        let restricts = |cell| {
            puzzle.rules().has(cell)
                && puzzle.givens().get(cell).is_none()
                && puzzle.allowed(cell) != puzzle.size().digits()
        };
        puzzle.has_candidates() && puzzle.size().cells().any(restricts)
    }

    /// Bit d − 1 for each digit d that a blank is open to, and 0 for a given.
    pub fn candidate_bits(&self, cell: Cell) -> u32 {
        if self.puzzle.givens().get(cell).is_some() { 0 } else { self.puzzle.allowed(cell).bits() }
    }

    /// Whether it holds nothing but givens.
    pub fn is_bare(&self) -> bool {
        let has_more = self.entries.is_some() || self.title.is_some() || self.has_candidates();
        !has_more && self.rules().is_none()
    }

    /// The rules, unless the size says all that is known of them.
    pub fn rules(&self) -> Option<&Rules> {
        let rules = self.puzzle.rules();
        (!rules.is_classic() && !rules.is_usual() && !self.lacks_rules).then_some(rules)
    }

    /// Makes it a 9 × 9 puzzle with nothing but these givens. A new record would cost more.
    pub fn reuse_for(&mut self, givens: &ClassicGrid) {
        if self.puzzle.rules().is_classic() && !self.puzzle.has_candidates() && self.is_bare() {
            self.puzzle.givens_mut().bytes_mut().copy_from_slice(givens.as_bytes());
        } else {
            *self = Grid::from(*givens).into();
        }
    }

    /// The same under these rules, in place of those that it has.
    pub(super) fn under(mut self, settings: &Setting) -> Result<Self, TextError> {
        self.set_rules(Rules::new(self.puzzle.size(), settings)?)?;
        Ok(self)
    }

    /// Adds rules to those that it has. One that it has already is an error.
    pub(super) fn add_rules(&mut self, settings: Setting) -> Result<(), TextError> {
        let own = self.rules().map_or(&[][..], |rules| rules.settings().members());
        let all = Setting::Fields([own, settings.members()].concat());
        self.set_rules(Rules::new(self.puzzle.size(), &all)?)?;
        Ok(())
    }

    pub(crate) fn set_rules(&mut self, rules: Rules) -> Result<(), BadGrid> {
        if let Some(entries) = &mut self.entries {
            **entries = rules.fit(entries)?;
        }
        self.lacks_rules = false;
        self.puzzle.set_rules(rules)
    }

    pub(super) fn is_full(&self) -> bool {
        let Self { puzzle, .. } = self;
        puzzle.size().cells().all(|it| puzzle.givens().get(it).is_some() || !puzzle.rules().has(it))
    }
}

impl From<Puzzle> for Record {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            entries: None,
            title: None,
            lacks_rules: false,
            is_inferred: false,
            alphabet: None,
            sighting: None,
        }
    }
}

impl From<Grid> for Record {
    #[inline]
    fn from(givens: Grid) -> Self {
        let lacks_rules = givens.size() != Size::CLASSIC && givens.size().usual_box().is_none();
        Self {
            puzzle: givens.into(),
            entries: None,
            title: None,
            lacks_rules,
            is_inferred: false,
            alphabet: None,
            sighting: None,
        }
    }
}

/// One puzzle of a text, or the reason why it could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub record: Result<Record, TextError>,
    /// The layout it came in, or [`Style::Line`] where that cannot be written.
    pub style: Style,
    /// The line it starts on, from 1.
    pub line: usize,
    /// Whether something sets it apart from the puzzle before: an empty line, a title, a frame.
    pub after_gap: bool,
    /// The symbols of its digits, if they are letters or the caller has named them.
    pub alphabet: Option<Alphabet>,
}
