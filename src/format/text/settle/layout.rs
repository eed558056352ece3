//! The size of the grids that some rows make, and which columns and rows hold their cells.
//!
//! Each likely layout is tried in turn. The first under which the rows make whole grids is taken.

use crate::format::cells::token::Token;
use crate::format::text::find::row::{Columns, LookAlike, Row};
use crate::format::text::maps;
use crate::model::Size;

/// What stands beside the cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Margin {
    /// Nothing, or empty fields.
    Empty,
    /// So many empty fields that the cells might be other columns as well.
    Unclear,
    /// On the left, the bullets of a list.
    Bullets,
    /// On the left, the names of the rows.
    Labels,
    /// On the right, a map.
    Map,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub size: Size,
    pub columns: Columns,
    pub margin: Margin,
}

const WIDEST: usize = Columns::BITS as usize - 1;

const fn first_columns(count: usize) -> Columns {
    (1 << count) - 1
}

impl Layout {
    pub const fn flush(size: Size) -> Self {
        Self { size, columns: first_columns(size.get()), margin: Margin::Empty }
    }

    /// The layouts that are likely, the likeliest first. The last is for rows that make no grid.
    pub fn candidates(rows: &[Row], named: Option<Size>) -> Vec<Self> {
        let expected = Self::flush(named.unwrap_or(Size::CLASSIC));
        let Some(width) = commonest_width(rows) else { return vec![expected] };
        let has_names = names_its_rows(rows, width);
        if width == expected.size.get() && !has_names {
            return vec![expected];
        }
        let (dividers, typical): (Vec<_>, Vec<_>) = rows
            .iter()
            .filter(|row| row.width.min(WIDEST) == width)
            .partition(|row| matches!(row.look_alike, Some(LookAlike::Divider(_))));
        let within = |side: usize| Self::within(&typical, Size::new(side)?);
        if named.is_some() {
            return vec![within(expected.size.get()).unwrap_or(expected)];
        }

        let labelled = within(width - 1).filter(|_| has_names);
        let whole = Size::new(width).map(Self::flush);
        // A comma may end each row.
        let ends_in_comma = typical.iter().all(|row| row.filled == first_columns(width - 1));
        let classic = within(if ends_in_comma { width - 1 } else { 9 });
        let mapped = within(width / 2).filter(|layout| layout.margin == Margin::Map);
        // Empty rows may make a padded 9 × 9 grid look like a larger one.
        let surely_whole = whole.filter(|_| dividers.is_empty());
        let seems_classic = |layout: &Self| match layout.margin {
            Margin::Empty | Margin::Unclear => matches!(typical.len(), 8 | 9),
            _ => typical.len() > 2,
        };
        let at_fault =
            labelled.or(classic.filter(seems_classic)).or(whole).or(classic).unwrap_or(expected);
        [labelled, surely_whole, classic, whole, mapped, Some(at_fault)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Where rows of one width have room for a grid of this size.
    fn within(rows: &[&Row], size: Size) -> Option<Self> {
        let (side, width) = (size.get(), rows.first()?.width);
        let from = |start: usize, margin| {
            Some(Self { size, columns: first_columns(side) << start, margin })
        };
        let used = rows.iter().fold(0, |all, row| all | row.filled);
        let (first, end) =
            (used.trailing_zeros() as usize, (Columns::BITS - used.leading_zeros()) as usize);
        let is_bullet = |token| matches!(token, Token::Blank(b'*' | b'-'));
        if width <= side {
            from(0, Margin::Empty).filter(|_| width == side)
        } else if end <= side + 1 && has_labels(rows) {
            let is_explicit = matches!(rows[rows.len() - 1].token(0), Token::Label(_));
            from(1, if end > side || is_explicit { Margin::Labels } else { Margin::Unclear })
        } else if end.saturating_sub(first) <= side {
            let (leftmost, rightmost) = (end.saturating_sub(side), first.min(width - side));
            from(leftmost, if leftmost == rightmost { Margin::Empty } else { Margin::Unclear })
        } else if width == side + 1 && rows.iter().all(|row| is_bullet(row.token(0))) {
            from(1, Margin::Bullets)
        } else if width == 2 * side
            && rows.len() >= side
            && maps::is_map(&labels(rows[..side].iter().copied(), side, side), size)
        {
            from(0, Margin::Map)
        } else {
            // Empty columns may set the boxes apart.
            let has_spacers = used.count_ones() as usize == side
                && width > side + 1
                && rows.iter().all(|row| row.filled == used);
            has_spacers.then_some(Self { size, columns: used, margin: Margin::Empty })
        }
    }

    /// Whether a row has these columns, and nothing in others but for the margin.
    #[inline]
    pub fn fits(self, row: &Row) -> bool {
        let margin = match self.margin {
            Margin::Empty => 0,
            Margin::Labels if row.token(0).place().is_none() => return false,
            Margin::Unclear | Margin::Bullets | Margin::Labels => 1,
            Margin::Map => self.columns << self.size.get(),
        };
        let is_wide_enough = row.width >= (Columns::BITS - self.columns.leading_zeros()) as usize;
        is_wide_enough
            && row.filled & !(self.columns | margin) == 0
            && row.tokens().len() <= Columns::BITS as usize
    }

    /// The columns of the cells, from the left.
    #[inline]
    pub fn each_column(self) -> impl Iterator<Item = usize> {
        let rest =
            std::iter::successors(Some(self.columns), |rest| Some(rest & rest.wrapping_sub(1)));
        rest.take(self.size.get()).map(|rest| rest.trailing_zeros() as usize)
    }
}

/// Among the rows that look like nothing else. Three numbers of one length are rows, too.
fn commonest_width(rows: &[Row]) -> Option<usize> {
    const VOTES_OF_A_ROW: usize = 3;
    let mut votes = [0; WIDEST + 1];
    for row in rows.iter().filter(|row| row.width >= Size::MIN.get()) {
        // Only padding makes a row wider.
        votes[row.width.min(WIDEST)] += match row.look_alike {
            None => VOTES_OF_A_ROW,
            Some(LookAlike::Number | LookAlike::Heading(_)) => 1,
            Some(LookAlike::Divider(_)) => 0,
        };
    }
    let winner = (0..votes.len()).max_by_key(|&width| (votes[width], width == 9));
    winner.filter(|&width| votes[width] >= VOTES_OF_A_ROW)
}

/// Whether the first column plainly is no cells: its words say so, or the columns have names too.
fn names_its_rows(rows: &[Row], width: usize) -> bool {
    let mut rows = rows
        .iter()
        .filter(|row| !matches!(row.look_alike, Some(LookAlike::Divider(_) | LookAlike::Number)));
    let Some(first) = rows.next() else { return false };
    let is_heading = first.look_alike == Some(LookAlike::Heading(width - 1));
    is_heading || matches!(first.token(0), Token::Label(_))
}

/// Whether the first column counts, in most rows.
fn has_labels(rows: &[&Row]) -> bool {
    let counts_on = |pair: &&[&Row]| {
        let places = pair[0].token(0).place().zip(pair[1].token(0).place());
        places.is_some_and(|(above, below)| below == above + 1)
    };
    matches!(rows[0].token(0), Token::Label(_))
        || rows.windows(2).filter(counts_on).count() * 2 > rows.len()
}

/// The tokens from some column on, as the labels of a map.
pub fn labels<'a>(rows: impl IntoIterator<Item = &'a Row>, start: usize, side: usize) -> Vec<u8> {
    let label = |token| maps::label(token).unwrap_or(b'.');
    rows.into_iter()
        .flat_map(|row| (start..start + side).map(|column| label(row.token(column))))
        .collect()
}
