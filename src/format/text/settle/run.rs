//! A run of rows: when to wait for more, and when to hand over its puzzles or its errors.

use super::layout::Layout;
use super::plan::{Plan, Role};
use super::{grid, hand_over, ragged, spaces};
use crate::format::Style;
use crate::format::cells::overlap::SAMURAI_SIDE;
use crate::format::cells::short_lines::{self, Verdict};
use crate::format::text::find::row::{LookAlike, Row};
use crate::format::text::leftovers::Leftovers;
use crate::format::text::preamble::Preamble;
use crate::model::Size;

/// A longer run is counted off in parts, so that memory stays bounded.
pub const LONGEST_RUN: usize = 9 * 2048;

#[derive(Default)]
pub struct Run {
    rows: Vec<Row>,
    /// How many rows stand before the last gap, where they made no grid yet.
    before_gap: usize,
}

impl Run {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn last_width(&self) -> Option<usize> {
        self.rows.last().map(|row| row.width)
    }

    pub fn takes_spaces(&self) -> bool {
        let is_spaced = |row: &Row| row.spaced.is_some() && row.width != 9;
        self.rows.len() < 9 && self.rows.last().is_none_or(is_spaced)
    }

    #[inline]
    pub fn push(&mut self, row: Row, out: &mut Leftovers) {
        // Short lines that wait for the rest of a large grid get none from a grid of another width.
        let is_other =
            |last: &Row| Size::with_area(last.width).is_some() && last.width != row.width;
        if self.before_gap == self.rows.len()
            && row.look_alike.is_none()
            && self.rows.last().is_some_and(is_other)
        {
            self.settle(true, out);
        }
        self.rows.push(row);
        if self.rows.len() >= LONGEST_RUN && ragged::starts(&self.rows) {
            if self.rows.len().is_multiple_of(SAMURAI_SIDE) {
                self.settle(true, out);
            }
        } else if self.rows.len() >= LONGEST_RUN {
            let plan = self.plan(out);
            let is_past_hope = self.rows.len() >= LONGEST_RUN + 2 * Size::MAX.get()
                && self.rows.len().is_multiple_of(plan.layout.size.get());
            if plan.kept.is_some() || is_past_hope {
                self.conclude(plan, true, out);
            }
        }
    }

    /// Hands over one grid, or small puzzles, if that is all there is.
    pub fn pause(&mut self, out: &mut Leftovers) {
        if self.rows.is_empty() || self.rows.len() > 2 * Size::MAX.get() {
            return;
        }
        if ragged::starts(&self.rows) {
            return self.settle(false, out);
        }
        let plan = self.plan(out);
        let is_whole =
            plan.kept_rows() == plan.layout.size.get() && !plan.roles[1..].contains(&Role::Blank);
        if is_whole || self.verdict(&plan, out) == Verdict::Puzzles {
            self.conclude(plan, false, out);
        }
    }

    /// At a gap, or where nothing further can belong to these rows, which `is_final`.
    pub fn settle(&mut self, is_final: bool, out: &mut Leftovers) {
        if ragged::starts(&self.rows) {
            if is_final || !ragged::is_short(&self.rows) {
                ragged::put_rows(self.take(|_| true, out), out);
            }
        } else if !self.rows.is_empty() {
            let plan = self.plan(out);
            self.conclude(plan, is_final, out);
        }
    }

    fn plan(&mut self, out: &Leftovers) -> Plan {
        spaces::read_by_place(&mut self.rows);
        Plan::of(&self.rows, out.sink.options.named_size())
    }

    /// Whether lines of 16 or 25 cells are rows at all.
    fn verdict(&self, plan: &Plan, out: &Leftovers) -> Verdict {
        let width = plan.layout.size.get();
        let Some(small) =
            Size::with_area(width).filter(|_| out.sink.options.named_size().is_none())
        else {
            return Verdict::Rows;
        };
        let lines = self.rows.iter().filter(|row| {
            row.width == width
                && row.style != Style::Grid
                && row.look_alike != Some(LookAlike::Divider(b'-'))
        });
        short_lines::weigh(&Vec::from_iter(lines.map(Row::all_tokens)), small)
    }

    fn conclude(&mut self, plan: Plan, is_final: bool, out: &mut Leftovers) {
        let (layout, side) = (plan.layout, plan.layout.size.get());
        let verdict = self.verdict(&plan, out);
        let may_wait = !is_final && self.may_be_first_bands(&plan);
        let are_puzzles = verdict == Verdict::Puzzles
            || (verdict == Verdict::Open && plan.kept.is_none() && !may_wait);
        // A gap may stand within one grid, but the bands of a grid never join those of the next.
        let kept = plan.kept.as_ref().filter(|_| self.before_gap == 0 || plan.kept_rows() == side);
        // One row too many in the last band is no start of the next grid.
        let is_one_grid = plan.firm <= side
            || (plan.firm == side + 1 && self.rows.len() - self.before_gap < side);
        let is_no_filler = |at: usize| plan.roles[at] != Role::Filler;

        if let Some(small) = Size::with_area(side).filter(|_| are_puzzles) {
            self.take(is_no_filler, out)
                .into_iter()
                .for_each(|row| hand_over::line(row, small, out));
        } else if let Some(kept) = kept {
            hand_over::grids(self.take(|at| kept[at], out), layout, verdict, out);
        } else if may_wait {
            self.before_gap = if plan.has_rows() { self.rows.len() } else { 0 };
        } else if !plan.has_rows() {
            self.pass_over(out);
        } else if self.before_gap == 0 || is_one_grid {
            hand_over::errors(self.take(is_no_filler, out), layout, out);
        } else {
            let rest = self.rows.split_off(std::mem::take(&mut self.before_gap));
            self.settle(true, out);
            self.rows = rest;
            self.settle(is_final, out);
        }
    }

    /// Whether the rest of a grid may follow after a gap.
    fn may_be_first_bands(&self, plan: &Plan) -> bool {
        let (side, count) = (plan.layout.size.get(), self.rows.len());
        let may_be_row = |row: &Row| row.width <= Size::MAX.get() + 1 || plan.layout.fits(row);
        let may_be_bands = match plan.has_rows() {
            true => self.rows.iter().any(may_be_row),
            // Empty rows wait only as whole bands. Numbers may be the first band of a small grid.
            false => matches!(count, 3 | 6) || self.first_number().is_some(),
        };
        may_be_bands && plan.firm < side && count < 2 * side
    }

    fn first_number(&self) -> Option<&Row> {
        self.rows.iter().find(|row| row.look_alike == Some(LookAlike::Number))
    }

    /// Empties the run. A row that is not kept leaves what stood above it to the next.
    fn take(&mut self, is_kept: impl Fn(usize) -> bool, out: &mut Leftovers) -> Vec<Row> {
        self.before_gap = 0;
        let (mut rows, mut at) = (std::mem::take(&mut self.rows), 0..);
        let mut above: Option<Preamble> = None;
        rows.retain_mut(|row| {
            if let Some(mut above) = above.take() {
                above.absorb(std::mem::take(&mut row.preamble));
                row.preamble = above;
            }
            let is_kept = at.next().is_some_and(&is_kept);
            if !is_kept {
                let after_frame =
                    matches!(row.look_alike, Some(LookAlike::Divider(blank)) if blank != b' ');
                let after_gap = row.look_alike != Some(LookAlike::Number);
                let own = above.insert(std::mem::take(&mut row.preamble));
                own.absorb(Preamble { after_gap, after_frame, ..Preamble::default() });
            }
            is_kept
        });
        above.into_iter().for_each(|above| out.hand_down(above));
        rows
    }

    /// Drops lines that turned out to be no rows.
    fn pass_over(&mut self, out: &mut Leftovers) {
        let classic = Layout::flush(Size::CLASSIC);
        if let Some(error) = self.first_number().and_then(|number| grid::damage(number, classic)) {
            out.suspect(error);
        }
        self.take(|_| false, out);
    }

    /// Hands over a line that is no row, after the rows above it.
    pub fn put_line(&mut self, row: Row, out: &mut Leftovers) {
        self.settle(true, out);
        if row.width == ragged::CELLS {
            return ragged::put_line(row, out);
        }
        let size = out.sink.options.named_size().or(Size::with_area(row.width));
        hand_over::line(row, size.unwrap_or(Size::CLASSIC), out);
    }
}
