//! Reads a rule's setting, such as a list of cages, lines or signs, by what the rule declares.

use super::builder::Builder;
use super::kinds::check_beside_grids;
use super::outside::read_outside;
use super::reading::{Field, Result};
use super::rule::{Figure, Form, Kind, Place, Rule};
use super::setting::Setting;
use crate::message::message;
use crate::model::Cell;

/// Checks a rule's setting, and adds what it means. Returns its figures.
pub fn apply(rule: &Rule, field: &Field, builder: &mut Builder) -> Result<Vec<Figure>> {
    if builder.size.is_overlapping() {
        check_beside_grids(rule, field)?;
    }
    let mut figures = Vec::new();
    match rule.form {
        Form::Grid { apply, .. } => apply(field, builder)?,
        Form::Figures([kind @ Kind { place: Place::Cell, .. }]) => {
            for cell in field.different_cells(0)? {
                figures.push(add(bare_figure(kind, vec![cell], builder), builder));
            }
        }
        Form::Figures(kinds) => {
            let keys = keys_of(kinds);
            read_each(field, builder, &mut |item, builder| {
                item.expect_keys(&keys)?;
                read_figure(item, kinds, builder).map(|figure| figures.push(add(figure, builder)))
            })?;
        }
        Form::Written { mut read, .. } => read_each(field, builder, &mut read)?,
    }
    builder.check_limits(field).map(|()| figures)
}

fn read_each(
    list: &Field,
    builder: &mut Builder,
    read: &mut dyn FnMut(&Field, &mut Builder) -> Result<()>,
) -> Result<()> {
    for (index, item) in list.items()?.enumerate() {
        builder.listed_cells += listed_cells(item.value, builder.size.get());
        builder.check_limits(&item)?;
        builder.source.index = Some(index);
        read(&item, builder)?;
        builder.check_limits(&item)?;
    }
    Ok(())
}

/// How many cells an item names. A clue beside the grid names a whole line.
fn listed_cells(item: &Setting, line: usize) -> usize {
    let count = |(key, value): &(String, Setting)| match key.as_str() {
        "cells" | "circle" => value.items().len(),
        "groups" => value.items().iter().map(|group| group.items().len()).sum(),
        "options" => value.items().len(),
        "side" => line,
        _ => 0,
    };
    item.members().iter().map(count).sum()
}

fn add(figure: Figure, builder: &mut Builder) -> Figure {
    // A line that is too short to demand anything is still there to be seen.
    builder.is_changed |= figure.cells.len() > 1;
    (figure.kind.demands)(&figure, builder);
    if let (Place::Edge, &[first, second]) = (figure.kind.place, &figure.cells[..]) {
        builder.signs.push((figure.kind.name, [first, second]));
    }
    figure
}

const fn bare_figure(kind: &'static Kind, cells: Vec<Cell>, builder: &Builder) -> Figure {
    Figure {
        source: builder.source,
        kind,
        cells,
        number: None,
        digits: Vec::new(),
        heading: (0, 0),
    }
}

/// Kinds of one rule share a place and a parameter.
fn keys_of(kinds: &[Kind]) -> Vec<&'static str> {
    let mut keys = match kinds[0].place {
        Place::Side => vec!["side", "index"],
        Place::Slope => vec!["side", "index", "direction"],
        Place::Corner => vec!["cells", "digits"],
        _ => vec!["cells"],
    };
    keys.extend(kinds[0].parameter.as_ref().map(|parameter| parameter.key));
    if kinds[0].place == Place::HeadedLine {
        keys.reverse();
    }
    keys.extend((kinds.len() > 1).then_some("kind"));
    keys
}

fn read_figure(item: &Field, kinds: &'static [Kind], builder: &Builder) -> Result<Figure> {
    let (Kind { place, parameter, .. }, size) = (&kinds[0], builder.size);
    let mut figure = bare_figure(&kinds[0], Vec::new(), builder);
    if kinds.len() > 1 {
        let choices = Vec::from_iter(kinds.iter().map(|kind| (kind.name, kind)));
        figure.kind = item.required("kind")?.one_of(&choices)?;
    }
    match (place, parameter) {
        (Place::HeadedLine, Some(head)) => {
            let (cells, length) = read_headed(item, head.key, *(head.allowed)(size).end())?;
            return Ok(Figure { cells, number: Some(length), ..figure });
        }
        (Place::Side | Place::Slope, Some(value)) => {
            (figure.cells, figure.heading) = read_outside(item, size, *place == Place::Slope)?;
            item.required(value.key)?;
        }
        _ => figure.cells = read_cells(&item.required("cells")?, *place)?,
    }
    if *place == Place::Corner {
        let list = item.required("digits")?;
        figure.digits = list.digits()?;
        if figure.digits.len() > figure.cells.len() {
            return Err(list.refuse(message!("expected-setting.corner-digits")));
        }
    }
    if let Some(parameter) = parameter {
        let (least, most) = (parameter.allowed)(size).into_inner();
        let written = item.optional(parameter.key).map(|it| it.number(least, most));
        figure.number = written.transpose()?.or((parameter.default)(size));
    }
    Ok(figure)
}

fn read_cells(list: &Field, place: Place) -> Result<Vec<Cell>> {
    let cells = match place {
        Place::Loop => list.cells(1)?,
        Place::Edge | Place::Corner => list.different_cells(0)?,
        _ => list.different_cells(1)?,
    };
    let touch =
        |a: &Cell, b: &Cell| a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) <= 1;
    let is_square = || cells.len() == 4 && cells.iter().all(|a| cells.iter().all(|b| touch(a, b)));
    match place {
        Place::Loop => cells.windows(2).try_for_each(|pair| list.expect_different(pair))?,
        Place::Edge if cells.len() != 2 => {
            return Err(list.refuse(message!("expected-setting.two-cells")));
        }
        Place::Corner if !is_square() => {
            return Err(list.refuse(message!("expected-setting.corner")));
        }
        _ => {}
    }
    Ok(cells)
}

/// The cells of the head and then of the rest, and the head's length.
fn read_headed(item: &Field, key: &str, most: usize) -> Result<(Vec<Cell>, usize)> {
    let head = item.required(key)?;
    let mut cells = head.cells(1)?;
    let length = cells.len();
    if length > most {
        return Err(head.refuse(message!("expected-setting.few-cells", most)));
    }
    cells.extend(item.required("cells")?.cells(1)?);
    item.expect_different(&cells).map(|()| (cells, length))
}
