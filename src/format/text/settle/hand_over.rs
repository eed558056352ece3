//! Hands the rows of a run to the next stage, as grids, as puzzles of one line or as errors.

use super::grid;
use super::layout::{self, Layout, Margin};
use super::plan::Plan;
use crate::format::cells::short_lines::Verdict;
use crate::format::cells::symbols::{self, Pencil};
use crate::format::cells::token::Token;
use crate::format::error::bad_text;
use crate::format::text::find::row::Row;
use crate::format::text::leftovers::Leftovers;
use crate::format::{Format, Style, marks};
use crate::model::Size;

/// Fewer stray lines say nothing of a size, and are each an error.
const FEWEST_FOR_A_GRID: usize = 3;

/// Rows that make whole grids.
pub fn grids(mut rows: Vec<Row>, layout: Layout, verdict: Verdict, out: &mut Leftovers) {
    for rows in rows.chunks_mut(layout.size.get()) {
        // One grid of a run may have labels that the others lack.
        let fits = rows.iter().all(|row| layout.fits(row));
        let own =
            (!fits).then(|| Plan::of(rows, Some(layout.size))).filter(|own| own.kept.is_some());
        if !offer_as_map(rows, out) {
            one_grid(rows, own.map_or(layout, |own| own.layout), verdict, out);
        }
    }
}

/// `true` means that the rows are a map of the puzzle above them.
fn offer_as_map(rows: &[Row], out: &mut Leftovers) -> bool {
    let is_labels = |row: &Row| {
        row.width == rows.len() && row.tokens().iter().all(|token| token.place().is_some())
    };
    rows.iter().all(is_labels) && out.offer_map(&layout::labels(rows, 0, rows.len()))
}

fn one_grid(rows: &mut [Row], layout: Layout, verdict: Verdict, out: &mut Leftovers) {
    let side = layout.size.get();
    let preamble = std::mem::take(&mut rows[0].preamble);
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

/// A line that has all the cells of a puzzle, or should have.
pub fn line(mut row: Row, size: Size, out: &mut Leftovers) {
    let record = match row.width {
        width if width != size.area() => Err(marks::wrong_length(width, size.get())),
        _ => symbols::read(&row.all_tokens(), size, Pencil::WithoutBlanks).map_err(|misfit| {
            misfit.error_in_line(&row.written(misfit.cell()), misfit.cell() + 1, size)
        }),
    };
    out.put(Format::Line, record, Style::Line, row.line, std::mem::take(&mut row.preamble));
}

/// Rows that make no grids give an error for each puzzle that they seem to stand for.
pub fn errors(mut rows: Vec<Row>, mut layout: Layout, out: &mut Leftovers) {
    let count = rows.len();
    if seem_classic(&rows)
        && layout.size != Size::CLASSIC
        && out.sink.options.named_size().is_none()
    {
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

/// A few stray lines, or nine of any width, say too little for another size.
fn seem_classic(rows: &[Row]) -> bool {
    let is_number = |token: &Token| matches!(token, Token::Number(_));
    let has_large_digit = |row: &Row| row.has_letter() || row.tokens().iter().any(is_number);
    rows.len() < FEWEST_FOR_A_GRID
        || (rows.len().is_multiple_of(9) && !rows.iter().any(has_large_digit))
}
