//! A run of rows: when to wait for more, and when to hand over its puzzles or its errors.

use super::layout::{self, Layout, Margin};
use super::plan::{Plan, Role};
use super::{grid, spaces};
use crate::format::cells::short_lines::{self, Verdict};
use crate::format::cells::symbols::{self, Pencil};
use crate::format::cells::token::Token;
use crate::format::error::{Result, bad_text};
use crate::format::text::find::row::{LookAlike, Row};
use crate::format::text::leftovers::Leftovers;
use crate::format::text::preamble::Preamble;
use crate::format::{Format, Record, Style, marks};
use crate::model::Size;

/// A longer run is counted off in parts, so that memory stays bounded.
pub const LONGEST_RUN: usize = 9 * 2048;

/// Fewer stray lines say nothing of a size, and are each an error.
const FEWEST_FOR_A_GRID: usize = 3;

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
        if self.rows.len() >= LONGEST_RUN {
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
        let plan = self.plan(out);
        let is_whole =
            plan.kept_rows() == plan.layout.size.get() && !plan.roles[1..].contains(&Role::Blank);
        if is_whole || self.verdict(&plan, out) == Verdict::Puzzles {
            self.conclude(plan, false, out);
        }
    }

    /// At a gap, or where nothing further can belong to these rows, which `is_final`.
    pub fn settle(&mut self, is_final: bool, out: &mut Leftovers) {
        if !self.rows.is_empty() {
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
        let (side, count) = (plan.layout.size.get(), self.rows.len());
        let verdict = self.verdict(&plan, out);
        let is_whole = plan.kept.is_some() && (self.before_gap == 0 || plan.kept_rows() == side);
        let has_rows = plan.firm > 0 || plan.roles.contains(&Role::Heading);
        let is_short = plan.firm < side && count < 2 * side;
        let may_wait = !is_final
            && is_short
            && match has_rows {
                true => self
                    .rows
                    .iter()
                    .any(|row| row.width <= Size::MAX.get() + 1 || plan.layout.fits(row)),
                // Empty rows wait only as whole bands. Numbers may be the first band of a small grid.
                false => {
                    matches!(count, 3 | 6)
                        || self.rows.iter().any(|row| row.look_alike == Some(LookAlike::Number))
                }
            };
        // One row too many in the last band is no start of the next grid.
        let is_one_grid =
            plan.firm <= side || (plan.firm == side + 1 && count - self.before_gap < side);

        if verdict == Verdict::Puzzles
            || (verdict == Verdict::Open && plan.kept.is_none() && !may_wait)
        {
            self.put_small_puzzles(&plan, out);
        } else if is_whole {
            self.put_grids(&plan, verdict, out);
        } else if may_wait {
            self.before_gap = if has_rows { count } else { 0 };
        } else if !has_rows {
            self.pass_over(out);
        } else if self.before_gap == 0 || is_one_grid {
            self.refuse(&plan, out);
        } else {
            let rest = self.rows.split_off(std::mem::take(&mut self.before_gap));
            self.settle(true, out);
            self.rows = rest;
            self.settle(is_final, out);
        }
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
        if let Some(number) = self.rows.iter().find(|row| row.look_alike == Some(LookAlike::Number))
        {
            out.suspect(
                grid::fault(std::slice::from_ref(number), Layout::flush(Size::CLASSIC))
                    .at(number.line),
            );
        }
        self.take(|_| false, out);
    }

    fn put_grids(&mut self, plan: &Plan, verdict: Verdict, out: &mut Leftovers) {
        let size = plan.layout.size;
        let mut all = self.take(|at| plan.kept.as_ref().is_some_and(|kept| kept[at]), out);
        for rows in all.chunks_mut(size.get()) {
            // One grid of a run may have labels that the others lack.
            let fits = rows.iter().all(|row| plan.layout.fits(row));
            let own = (!fits).then(|| Plan::of(rows, Some(size))).filter(|own| own.kept.is_some());
            put_grid(rows, own.map_or(plan.layout, |own| own.layout), verdict, out);
        }
    }

    fn put_small_puzzles(&mut self, plan: &Plan, out: &mut Leftovers) {
        let size = Size::with_area(plan.layout.size.get());
        for row in self.take(|at| plan.roles[at] != Role::Filler, out) {
            put_as_line(row, size, out);
        }
    }

    /// Hands over a line that is no row, after the rows above it.
    pub fn put_line(&mut self, row: Row, out: &mut Leftovers) {
        self.settle(true, out);
        let size = out.sink.options.named_size().or(Size::with_area(row.width));
        put_as_line(row, size, out);
    }

    /// Gives an error for each puzzle that the rows seem to stand for.
    fn refuse(&mut self, plan: &Plan, out: &mut Leftovers) {
        let mut rows = self.take(|at| plan.roles[at] != Role::Filler, out);
        let (count, mut layout) = (rows.len(), plan.layout);
        // A few stray lines, or nine of any width, say too little for another size.
        let has_large_digit = |row: &Row| {
            row.has_letter() || row.tokens().iter().any(|token| matches!(token, Token::Number(_)))
        };
        let is_classic = count < FEWEST_FOR_A_GRID
            || (count.is_multiple_of(9) && !rows.iter().any(has_large_digit));
        if is_classic && layout.size != Size::CLASSIC && out.sink.options.named_size().is_none() {
            layout = Layout::flush(Size::CLASSIC);
        }
        let side = layout.size.get();
        let are_strays =
            count < FEWEST_FOR_A_GRID || rows.iter().all(|row| grid::damage(row, layout).is_some());
        let shared = (!are_strays).then(|| grid::fault(&rows, layout).at(rows[0].line));
        let (length, puzzles) =
            if are_strays { (1, count) } else { (side, ((count + side / 2) / side).max(1)) };
        for rows in rows.chunks_mut(length).take(puzzles) {
            let preamble = std::mem::take(&mut rows[0].preamble);
            let error = shared.clone().unwrap_or_else(|| grid::fault(rows, layout));
            let style = if are_strays { Style::Line } else { grid::style(rows, layout.size) };
            out.put(Format::of(style), Err(error), style, rows[0].line, preamble);
        }
    }
}

fn put_grid(rows: &mut [Row], layout: Layout, verdict: Verdict, out: &mut Leftovers) {
    let side = layout.size.get();
    let preamble = std::mem::take(&mut rows[0].preamble);
    // A map has no blanks, and 0 only as the label of one region.
    let tokens = || rows.iter().flat_map(Row::tokens);
    let may_be_map = tokens().filter(|token| token.is_blank()).nth(2 * side).is_none()
        && rows.iter().all(|row| row.width == side);
    if may_be_map
        && tokens().all(|token| token.place().is_some())
        && out.offer_map(&layout::labels(&*rows, 0, side))
    {
        return;
    }
    let is_named = out.sink.options.format == Some(Format::Candidates);
    let pencil = if is_named { Pencil::Anywhere } else { Pencil::WithoutBlanks };
    // Spaces or bars between the cells show a row. Bare characters show nothing.
    let is_in_doubt = verdict == Verdict::Open && rows[0].style == Style::Sdk;
    let record = match Size::with_area(side).filter(|_| is_in_doubt) {
        Some(small) => Err(bad_text!("grid-or-lines", side, small = small.get())),
        None => grid::assemble(rows, layout, pencil),
    };
    let style = grid::style(rows, layout.size);
    out.put(Format::of(style), record, style, rows[0].line, preamble);
    if layout.margin == Margin::Map && !out.offer_map(&layout::labels(&*rows, side, side)) {
        out.spoil(bad_text!("map-damaged"));
    }
}

fn put_as_line(mut row: Row, size: Option<Size>, out: &mut Leftovers) {
    let record = read_line(&row, size.unwrap_or(Size::CLASSIC));
    out.put(Format::Line, record, Style::Line, row.line, std::mem::take(&mut row.preamble));
}

fn read_line(row: &Row, size: Size) -> Result<Record> {
    if row.width != size.area() {
        return Err(marks::wrong_length(row.width, size.get()));
    }
    symbols::read(&row.all_tokens(), size, Pencil::WithoutBlanks).map_err(|misfit| {
        misfit.error_in_line(&row.written(misfit.cell()), misfit.cell() + 1, size)
    })
}
