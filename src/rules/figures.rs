//! Reads a list of cages, lines or signs, by what its kinds declare.

use super::builder::Builder;
use super::reading::{BadRules, Field, Result};
use super::rule::{Figure, Kind, Place};
use super::setting::Setting;
use crate::message::{any, message};
use crate::model::{Cell, Size};

/// The most cells that cages, lines and pairs may name between them. It bounds a search's memory.
const MOST_CELLS: usize = 5000;

/// Adds the figures of a list, and their demands. Kinds of one rule share a place and a parameter.
pub fn read_figures(
    list: &Field,
    kinds: &'static [Kind],
    builder: &mut Builder,
    figures: &mut Vec<Figure>,
) -> Result<()> {
    let mut add = |figure: Figure, builder: &mut Builder| {
        (figure.kind.demands)(&figure, builder);
        figures.push(figure);
    };
    if let [kind @ Kind { place: Place::Cell, .. }] = kinds {
        for cell in list.different_cells(0)? {
            add(Figure { kind, cells: vec![cell], number: None }, builder);
        }
        return Ok(());
    }
    let keys = keys_of(kinds);
    for (index, item) in list.items()?.enumerate() {
        item.expect_keys(&keys)?;
        for (_, value) in item.value.members() {
            builder.listed_cells += if let Setting::List(cells) = value { cells.len() } else { 0 };
        }
        if builder.listed_cells > MOST_CELLS {
            let words = message!("setting-many-cells", limit = MOST_CELLS, field = item);
            return Err(BadRules { is_too_large: true, ..BadRules::new(words) });
        }
        builder.source.index = Some(index);
        add(read_figure(&item, kinds, builder.size)?, builder);
    }
    Ok(())
}

fn keys_of(kinds: &[Kind]) -> Vec<&'static str> {
    let mut keys = vec!["cells"];
    keys.extend(kinds[0].parameter.as_ref().map(|parameter| parameter.key));
    if kinds[0].place == Place::HeadedLine {
        keys.reverse();
    }
    keys.extend((kinds.len() > 1).then_some("kind"));
    keys
}

fn read_figure(item: &Field, kinds: &'static [Kind], size: Size) -> Result<Figure> {
    let Kind { place, parameter, .. } = &kinds[0];
    if let (Place::HeadedLine, Some(head)) = (place, parameter) {
        let (cells, length) = read_headed(item, head.key, *(head.allowed)(size).end())?;
        return Ok(Figure { kind: &kinds[0], cells, number: Some(length) });
    }
    let list = item.required("cells")?;
    let named = (kinds.len() > 1).then(|| item.required("kind")).transpose()?;
    let cells = match place {
        Place::Loop => list.cells(1)?,
        Place::Edge => list.different_cells(0)?,
        _ => list.different_cells(1)?,
    };
    if *place == Place::Edge && cells.len() != 2 {
        return Err(list.refuse(message!("expected-setting.two-cells")));
    }
    let kind = named.map_or(Ok(&kinds[0]), |name| {
        let names =
            || message!("expected-setting.one-of", names = any(kinds.iter().map(|it| it.name)));
        kinds.iter().find(|kind| kind.name == name.text()).ok_or_else(|| name.refuse(names()))
    })?;
    let mut number = None;
    if let Some(parameter) = parameter {
        let (least, most) = (parameter.allowed)(size).into_inner();
        let written = item.optional(parameter.key).map(|it| it.number(least, most));
        number = written.transpose()?.or((parameter.default)(size));
    }
    if *place == Place::Loop {
        cells.windows(2).try_for_each(|pair| list.expect_different(pair))?;
    }
    Ok(Figure { kind, cells, number })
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
