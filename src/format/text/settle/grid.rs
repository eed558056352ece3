//! Puts the rows of one grid together, or says why some rows make none.

use super::boxes;
use super::layout::{Layout, Margin};
use crate::format::cells::symbols::{self, Pencil};
use crate::format::cells::token::Token;
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::text::find::row::{LookAlike, Row};
use crate::format::{Record, Style, TextError, marks};
use crate::model::Size;

pub fn style(rows: &[Row], size: Size) -> Style {
    let is_pencilled = |token: &Token| match *token {
        Token::Number(number) => usize::from(number) > size.get() && token.suits(size.get()),
        Token::List(_) => true,
        Token::Places(set, _) => set.len() > 1,
        _ => false,
    };
    if rows.iter().any(|row| row.tokens().iter().any(is_pencilled)) {
        Style::Candidates
    } else {
        rows[0].style
    }
}

pub fn assemble(rows: &[Row], layout: Layout, pencil: Pencil) -> Result<Record> {
    let side = layout.size.get();
    check_interruption(rows)?;
    if let Some(row) = rows.iter().find(|row| !layout.fits(row)) {
        return Err(misfit(row, layout));
    }
    check_margin(rows, layout)?;
    let mut tokens = Vec::with_capacity(side * side);
    rows.iter().for_each(|row| tokens.extend(layout.each_column().map(|column| row.token(column))));
    let record = symbols::read(&tokens, layout.size, pencil).map_err(|misfit| {
        let row = &rows[misfit.cell() / side];
        let column = layout.each_column().nth(misfit.cell() % side).unwrap_or(0);
        misfit.error(&row.written(column), side).at(row.line)
    })?;
    // The bars of overlapping grids draw their own boxes, and not those of the square.
    if record.sighting.is_some() { Ok(record) } else { boxes::as_drawn(record, rows, layout) }
}

fn check_interruption(rows: &[Row]) -> Result<()> {
    let line = rows.iter().skip(1).find_map(|row| row.preamble.prose);
    line.map_or(Ok(()), |line| Err(bad_text!("text-within-grid").at(line)))
}

fn check_margin(rows: &[Row], layout: Layout) -> Result<()> {
    let side = layout.size.get();
    if layout.margin == Margin::Unclear {
        return Err(bad_text!("extra-columns", side));
    }
    let is_out_of_order = |pair: &&[Row]| pair[0].token(0).place() >= pair[1].token(0).place();
    if let Some(pair) =
        rows.windows(2).find(|pair| layout.margin == Margin::Labels && is_out_of_order(pair))
    {
        return Err(bad_text!("row-unlabelled", side).at(pair[1].line));
    }
    // Where a blank is an empty field, a stray delimiter moves cells.
    let mut with_gaps = rows.iter().filter(|row| layout.columns & !row.filled != 0);
    if let Some(first) = with_gaps.next()
        && let Some(row) = with_gaps.find(|row| row.width != first.width)
    {
        return Err(
            bad_text!("uneven-fields", found = row.width, expected = first.width).at(row.line)
        );
    }
    Ok(())
}

/// Why a row has not the columns of the layout.
fn misfit(row: &Row, layout: Layout) -> TextError {
    let side = layout.size.get();
    let is_run = |&column: &usize| {
        row.written(column).chars().count() > 1
            && !matches!(row.token(column), Token::Symbol(_) | Token::Label(_))
            && !matches!(row.token(column), Token::Number(digit) if usize::from(digit) <= side)
    };
    let error = match (0..row.tokens().len()).find(is_run) {
        _ if layout.margin == Margin::Labels => bad_text!("row-unlabelled", side),
        Some(column) => bad_text!("uneven-cells", found = Quoted(&row.written(column))),
        None if row.width > Size::MAX.get() => marks::wrong_length(row.width, side),
        None => bad_text!("row-width", width = row.width, side, cells = side * side),
    };
    error.at(row.line)
}

/// What is wrong with a row by itself.
pub fn damage(row: &Row, layout: Layout) -> Option<TextError> {
    if !layout.fits(row) {
        return Some(misfit(row, layout));
    }
    let column =
        layout.each_column().find(|&column| !row.token(column).suits(layout.size.get()))?;
    Some(marks::no_cell(&row.written(column), layout.size.get()).at(row.line))
}

/// Why rows that cannot be counted off into grids make none.
pub fn fault(rows: &[Row], layout: Layout) -> TextError {
    let (count, side) = (rows.len(), layout.size.get());
    if let Some(error) =
        rows.iter().find_map(|row| damage(row, layout)).or(check_interruption(rows).err())
    {
        error
    } else if count == 1 {
        bad_text!("one-row", side, cells = side * side)
    } else if count < side {
        bad_text!(if side == 9 { "few-rows" } else { "few-rows-large" }, count, side)
    } else if rows.iter().any(|row| matches!(row.look_alike, Some(LookAlike::Divider(_)))) {
        bad_text!("unclear-empty-rows", count)
    } else {
        bad_text!("rows-left-over", count, side)
    }
}
