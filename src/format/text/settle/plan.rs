//! Which rows make grids, where some look like rules, headings or numbers.

use super::layout::Layout;
use crate::format::Style;
use crate::format::cells::token::Token;
use crate::format::text::find::row::{LookAlike, Row};
use crate::model::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A row, though perhaps a damaged one.
    Row,
    /// An empty row, or a divider.
    Blank,
    /// A first row, or the names of the columns.
    Heading,
    /// No row of a grid in this layout.
    Filler,
}

pub struct Plan {
    pub layout: Layout,
    pub roles: Vec<Role>,
    /// How many rows can be nothing else.
    pub firm: usize,
    /// Which rows make whole grids, if there is a way.
    pub kept: Option<Vec<bool>>,
}

impl Plan {
    pub fn of(rows: &[Row], named: Option<Size>) -> Self {
        let mut layouts = Layout::candidates(rows, named).into_iter();
        let mut plan = Self::under(rows, layouts.next().unwrap_or(Layout::flush(Size::CLASSIC)));
        while plan.kept.is_none()
            && let Some(layout) = layouts.next()
        {
            plan = Self::under(rows, layout);
        }
        plan
    }

    pub fn under(rows: &[Row], layout: Layout) -> Self {
        let side = layout.size.get();
        // "2024" is no row among rows whose cells stand apart.
        let first = rows.iter().find(|row| row.look_alike.is_none());
        let numbers = rows.iter().filter(|row| row.look_alike == Some(LookAlike::Number));
        let are_spaced = first.is_some_and(|row| row.style != Style::Sdk) && numbers.count() < side;
        let (mut roles, mut firm) = (Vec::with_capacity(rows.len()), 0_usize);
        for row in rows {
            // The columns have names above single grids. In a long run, rising digits are a row.
            let may_head = firm == 0 && rows.len() < 3 * side;
            let role = match row.look_alike {
                Some(LookAlike::Divider(_)) if layout.fits(row) => Role::Blank,
                Some(LookAlike::Divider(_)) => Role::Filler,
                Some(LookAlike::Heading(count)) if count == side && may_head => {
                    if layout.fits(row) { Role::Heading } else { Role::Filler }
                }
                Some(LookAlike::Number) if are_spaced || !is_short_row(row, layout) => Role::Filler,
                _ => Role::Row,
            };
            firm += usize::from(role == Role::Row);
            roles.push(role);
        }
        let mut plan = Self { layout, roles, firm, kept: None };
        if rows.iter().any(|row| layout.fits(row)) {
            plan.kept = plan.keep(rows);
        }
        plan
    }

    /// Whether there is more than dividers and numbers.
    pub fn has_rows(&self) -> bool {
        self.firm > 0 || self.roles.contains(&Role::Heading)
    }

    /// How many rows the grids have together.
    pub fn kept_rows(&self) -> usize {
        self.kept.iter().flatten().filter(|&&kept| kept).count()
    }

    /// The doubtful rows are all dropped, or all kept. Nothing would show which ones to pick.
    fn keep(&self, rows: &[Row]) -> Option<Vec<bool>> {
        let side = self.layout.size.get();
        if self.firm == side
            || (self.firm > 0 && self.firm.is_multiple_of(side) && self.has_whole_bands())
        {
            return Some(self.roles.iter().map(|&role| role == Role::Row).collect());
        }
        // A row of dashes is blanks only among rows whose blanks are dashes.
        let firm = || {
            rows.iter().zip(&self.roles).filter(|(_, role)| **role == Role::Row).map(|(row, _)| row)
        };
        let blank_of = |token| if let Token::Blank(byte) = token { 1_u128 << byte } else { 0 };
        let in_use = firm().fold(0, |all, row| {
            self.layout.each_column().fold(all, |all, at| all | blank_of(row.token(at)))
        });
        let is_row = |(row, role): (&Row, &Role)| match (role, row.look_alike) {
            (Role::Blank, Some(LookAlike::Divider(blank))) => {
                in_use == 0 || in_use >> blank & 1 == 1
            }
            _ => *role != Role::Filler,
        };
        let mut kept = Vec::from_iter(rows.iter().zip(&self.roles).map(is_row));
        let count = kept.iter().filter(|&&kept| kept).count();
        // A table in Markdown has a header, with a rule below it.
        let has_header = self.roles[0] != Role::Row
            && rows.get(1).is_some_and(|second| {
                second.preamble.after_frame || (self.roles[1] != Role::Row && !kept[1])
            });
        if count == side + 1 && has_header && kept[0] {
            kept[0] = false;
            return Some(kept);
        }
        (count == side || (self.firm > 0 && count.is_multiple_of(side))).then_some(kept)
    }

    /// Whether no doubtful row stands within a band of the firm ones.
    fn has_whole_bands(&self) -> bool {
        let size = self.layout.size;
        let band = size.usual_box().map_or(size.get(), |(rows, _)| rows);
        let mut firm = 0_usize;
        self.roles.iter().all(|&role| {
            firm += usize::from(role == Role::Row);
            role != Role::Blank || firm.is_multiple_of(band)
        })
    }
}

/// Whether what looks like a number has a figure for each cell of a row.
fn is_short_row(row: &Row, layout: Layout) -> bool {
    let is_figure = |column| row.token(column).place().is_some();
    layout.fits(row) && layout.each_column().all(is_figure)
}
