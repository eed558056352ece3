//! Sees overlapping grids in a large square that has no digit above 9.
//!
//! No text lists the grids, so they follow from the gaps between them:
//!
//! | The square has | Its grids are |
//! |---|---|
//! | one kind of blank that fills whole boxes, and no other cell | those that the other boxes make up |
//! | a side of 21, and blanks alike in gaps and grids | those of the known layout that holds its digits |
//! | a side of 12, and no gap | those of a Butterfly, if it then has one solution |

use super::token::Token;
use crate::format::error::{Result, unsupported};
use crate::format::record::{Corner, Sighting};
use crate::format::{Options, Record, alphabet, plausibility};
use crate::model::{Grid, Size};
use crate::rules::{Rules, Setting};

/// The row and the column at which each grid of a Samurai starts, as the rule `grids` takes them.
pub const SAMURAI: &[Corner] = &[[0, 0], [0, 12], [6, 6], [12, 0], [12, 12]];
const SOHEI: &[Corner] = &[[0, 6], [6, 0], [6, 12], [12, 6]];
const WINDMILL: &[Corner] = &[[0, 3], [3, 12], [6, 6], [9, 0], [12, 9]];
const OTHER_WINDMILL: &[Corner] = &[[0, 9], [3, 0], [6, 6], [9, 12], [12, 3]];
const BUTTERFLY: &[Corner] = &[[0, 0], [0, 3], [3, 0], [3, 3]];

/// The layouts that are known by sight, all of which have [`SAMURAI_SIDE`].
const KNOWN: [&[Corner]; 4] = [SAMURAI, SOHEI, WINDMILL, OTHER_WINDMILL];
pub const SAMURAI_SIDE: usize = 21;
const BUTTERFLY_SIDE: usize = 12;

/// Fewer digits than this could lie within a layout by chance. A Samurai needs far more.
const FEWEST_TELLING_DIGITS: usize = 30;
/// Up to one digit in so many may be above 9, or lie in a gap, by a slip. More show another puzzle.
const DIGITS_PER_SLIP: usize = 20;

/// A set of 3 × 3 boxes, of which the largest square has eight a side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Boxes(u64);

impl Boxes {
    const fn at(row: usize, column: usize) -> u64 {
        1 << (row / 3 * 8 + column / 3)
    }

    /// Those under some grids.
    pub fn of(corners: &[Corner]) -> Self {
        let grid = |&[row, column]: &Corner| 0x07_07_07 * Self::at(row, column);
        Self(corners.iter().map(grid).fold(0, |all, grid| all | grid))
    }

    pub const fn has(self, row: usize, column: usize) -> bool {
        self.0 & Self::at(row, column) != 0
    }

    const fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// Every grid that lies within them, in reading order.
    fn grids_within(self, side: usize) -> Vec<Corner> {
        let starts = || (0..=side - Size::CLASSIC.side()).step_by(3);
        let corners = starts().flat_map(|row| starts().map(move |column| [row, column]));
        corners.filter(|&corner| self.includes(Self::of(&[corner]))).collect()
    }

    /// The grids that make them up, if they are a known layout or leave no choice.
    fn layout(self, side: usize) -> Option<Vec<Corner>> {
        if let Some(known) = KNOWN.into_iter().find(|known| Self::of(known) == self) {
            return Some(known.into());
        }
        let grids = self.grids_within(side);
        let is_needed = |at| Self::of(&[&grids[..at], &grids[at + 1..]].concat()) != self;
        let is_sure = Self::of(&grids) == self && (0..grids.len()).all(is_needed);
        // One grid with a margin of blanks is no layout.
        (is_sure && grids.len() > 1).then_some(grids)
    }
}

/// Whether grids can overlap by whole boxes on a square of this side.
pub const fn has_room(side: usize) -> bool {
    side > Size::CLASSIC.side() && side.is_multiple_of(3)
}

/// Gives a puzzle the grids that were seen in it, unless the text or the caller states them.
#[inline]
pub fn settle(record: &mut Record, options: &Options) -> Result<()> {
    match record.sighting.take() {
        Some(sighting) if !options.has_layout && options.alphabet.is_none() => {
            apply(&sighting, record)
        }
        _ => Ok(()),
    }
}

fn apply(sighting: &Sighting, record: &mut Record) -> Result<()> {
    let Sighting::Grids(corners) = sighting else { return Err(unsupported!("grids-unclear")) };
    let corners = Setting::List(corners.iter().copied().map(Setting::numbers).collect());
    record.add_rules(Setting::fields([("grids", corners)]))
}

/// Whether a reader would have all of these rules from their gaps alone.
pub fn is_shown_by_gaps(rules: &Rules) -> bool {
    let side = rules.size().side();
    let corners = Vec::from_iter(rules.grids().iter().map(|it| [it.row(), it.column()]));
    let are_the_same = |seen: Vec<Corner>| {
        seen.len() == corners.len() && seen.iter().all(|it| corners.contains(it))
    };
    rules.settings().members().len() == 1
        && has_room(side)
        && corners.as_flattened().iter().all(|start| start.is_multiple_of(3))
        // A row or a column of nothing but gaps would be taken for a margin.
        && rules.canvas().bounds() == [(0, side - 1); 2]
        && rules.canvas().cells().count() < side * side
        && Boxes::of(&corners).layout(side).is_some_and(are_the_same)
}

/// The square as a puzzle with a [`Sighting`], if there is one.
#[inline]
pub fn read(tokens: &[Token], size: Size) -> Option<Record> {
    let side = Some(size.side()).filter(|&side| has_room(side))?;
    let any_digit = |&token: &Token| match token {
        Token::Number(number) => Some(number),
        Token::Symbol(letter) => digit(token).or(alphabet::digit(letter, side)),
        _ => digit(token),
    };
    let digits = tokens.iter().map(any_digit).collect::<Option<Vec<u8>>>()?;
    let count_above = |least| digits.iter().filter(|&&digit| digit > least).count();
    if count_above(9) * DIGITS_PER_SLIP > count_above(0) {
        return None;
    }
    let mut record = Record::from(Grid::from_bytes(&digits).ok()?);
    let sighting = by_gaps(tokens, side).or_else(|| match side {
        SAMURAI_SIDE => by_digits(&digits),
        BUTTERFLY_SIDE => as_butterfly(record.clone()),
        _ => None,
    })?;
    record.sighting = Some(Box::new(sighting));
    Some(record)
}

/// From 1 to 9, or 0 for a blank.
pub const fn digit(token: Token) -> Option<u8> {
    match token {
        Token::Symbol(figure @ ..=b'9') => Some(figure - b'0'),
        _ if token.is_blank() => Some(0),
        _ => None,
    }
}

fn by_gaps(tokens: &[Token], side: usize) -> Option<Sighting> {
    let mut blanks = Vec::new();
    for token in tokens.iter().filter(|token| token.is_blank()) {
        blanks.extend((!blanks.contains(token)).then_some(*token));
    }
    blanks.into_iter().find_map(|gap| {
        let (mut gaps, mut others) = (0, 0);
        for (cell, &token) in tokens.iter().enumerate() {
            *(if token == gap { &mut gaps } else { &mut others }) |=
                Boxes::at(cell / side, cell % side);
        }
        let grids = Boxes(others).grids_within(side);
        let are_grids = gaps & others == 0 && grids.len() > 1 && Boxes::of(&grids).0 == others;
        are_grids.then(|| Boxes(others).layout(side).map_or(Sighting::Unclear, Sighting::Grids))
    })
}

fn by_digits(digits: &[u8]) -> Option<Sighting> {
    let filled = Vec::from_iter((0..digits.len()).filter(|&cell| digits[cell] != 0));
    let strays = |layout: &&[Corner]| {
        let boxes = Boxes::of(layout);
        filled.iter().filter(|&cell| !boxes.has(cell / SAMURAI_SIDE, cell % SAMURAI_SIDE)).count()
    };
    let best = KNOWN.into_iter().min_by_key(strays)?;
    // A part of a layout, such as two of a Samurai's grids, is another puzzle.
    let is_used = |corner: &Corner| {
        let others = Boxes::of(&Vec::from_iter(best.iter().copied().filter(|it| it != corner)));
        let own = Boxes(Boxes::of(&[*corner]).0 & !others.0);
        own.0.count_ones() < 4
            || filled.iter().any(|cell| own.has(cell / SAMURAI_SIDE, cell % SAMURAI_SIDE))
    };
    let is_meant = filled.len() >= FEWEST_TELLING_DIGITS.max(strays(&best) * DIGITS_PER_SLIP)
        && best.iter().all(is_used);
    is_meant.then(|| Sighting::Grids(best.into()))
}

/// A 12 × 12 puzzle that lacks three of its digits cannot have one solution, so none is mistaken.
fn as_butterfly(mut record: Record) -> Option<Sighting> {
    let sighting = Sighting::Grids(BUTTERFLY.into());
    apply(&sighting, &mut record).ok()?;
    plausibility::needs_no_rule(&record).then_some(sighting)
}
