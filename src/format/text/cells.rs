//! Cuts a line into its cells, however they are spaced.

use super::fields;
use crate::format::Style;
use crate::format::marks::Mark;
use crate::format::plain::{count, find, words};
use crate::model::CELLS;

const SEPARATORS: &[u8] = b" \t|!,;/\"'";

pub struct Cells<'a> {
    /// Slices of the line. An empty one is an empty field.
    pub tokens: Vec<&'a [u8]>,
    pub style: Style,
}

impl<'a> Cells<'a> {
    /// `side` is that of the grid which the line is thought to belong to.
    pub fn cut(line: &'a [u8], side: usize) -> Self {
        let comment = find(line, b" #").or_else(|| find(line, b" //"));
        let line = &line[..comment.unwrap_or(line.len())];
        let boxed = |tokens| Self { tokens, style: Style::Grid };
        delimited(line)
            .map(|tokens| Self { tokens, style: Style::Csv })
            .or_else(|| between_bars(line, side).map(boxed))
            .unwrap_or_else(|| spaced(line))
    }
}

fn is_one_word(field: &[u8]) -> bool {
    count(field, |byte| byte <= b' ') == 0
}

fn delimited(line: &[u8]) -> Option<Vec<&[u8]>> {
    let mut fields = fields::split(line, fields::delimiter(line)?);
    fields.retain(|field| field != b"|");
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    // A spreadsheet pads a row that was typed into one of its cells.
    let is_padding = filled == 1 && fields.iter().any(|field| field.len() >= 9);
    let are_cells = fields.len() >= 9
        || fields.iter().all(|field| field.len() <= 2 || matches!(field, [_, b'.', b'0']));
    (fields.len() >= 4 && are_cells && !is_padding).then(|| ungroup(fields).0)
}

/// Cells whose place alone may say that they are blank: `|5| |3|` or `| 5   3 |`.
fn between_bars(line: &[u8], side: usize) -> Option<Vec<&[u8]>> {
    let mut parts: Vec<&[u8]> = line.split(|&byte| byte == b'|').collect();
    if parts.len() != side {
        parts.pop_if(|last| last.trim_ascii().is_empty());
        if parts.first()?.trim_ascii().is_empty() {
            parts.remove(0);
        }
    }
    let mut cells = Vec::new();
    if parts.len() == 3 {
        for part in parts {
            let places = match part {
                [b' ', _, b' ', _, b' ', _, b' '] => [1, 3, 5],
                [_, _, _] if part.contains(&b' ') => [0, 1, 2],
                _ => return None,
            };
            cells.extend(places.map(|at| part[at..=at].trim_ascii()));
        }
        return Some(cells);
    }
    // Double bars between boxes hold no cell.
    let has_double_bars = parts.len() > side;
    for part in parts {
        if !(has_double_bars && part.is_empty()) {
            cells.push(part.trim_ascii());
        }
    }
    let fewest = if cells.iter().all(|cell| cell.len() < 2) { 4 } else { 8 };
    (cells.len() >= fewest && cells.iter().all(|cell| is_one_word(cell))).then(|| ungroup(cells).0)
}

fn spaced(line: &[u8]) -> Cells<'_> {
    let mut tokens = words(line, SEPARATORS);
    if tokens.len() > 2 && tokens[0].eq_ignore_ascii_case(b"row") {
        tokens.remove(0);
    }
    // Several words within one box are pencil marks, however alike they are.
    let bars = count(line, |byte| byte == b'|');
    let may_be_groups = tokens.last().is_some_and(|last| last.len() > 1);
    let is_pencilled = matches!(tokens.len(), 4..=25) && may_be_groups && bars > 0 && {
        let boxes = words(line, b"|");
        boxes.iter().any(|part| words(part, b" ").len() > 1 && !part.contains(&b'.'))
            && tokens.iter().all(|token| Mark::read(token, tokens.len()).is_some())
    };
    let (tokens, grouped) = if is_pencilled { (tokens, false) } else { ungroup(tokens) };
    let style = match (line.contains(&b'|'), grouped) {
        (false, false) => Style::Judge,
        (false, true) => Style::Sdk,
        (true, false) => Style::Grid,
        (true, true) => Style::Ss,
    };
    Cells { tokens, style }
}

/// Splits groups such as `53. .7. ...` into cells, and says whether it did. The groups must be
/// alike, or `10` among single digits would become two cells.
fn ungroup(tokens: Vec<&[u8]>) -> (Vec<&[u8]>, bool) {
    let width = tokens.last().map_or(0, |last| last.len());
    let has_label = tokens.first().is_some_and(|first| first.len() < width && first.len() <= 3);
    let (label, groups) = tokens.split_at(usize::from(has_label));
    let count = groups.len();
    let is_pencilled = || groups.iter().all(|group| Mark::read(group, count).is_some());
    let are_rows = count == width || (count * width == CELLS && (width < 16 || width == 27));
    let are_groups = width > 1
        && groups.iter().all(|group| group.len() == width && group[0] != b'(')
        && (count == 1 || (count <= 5 && width < 16) || (are_rows && !is_pencilled()));
    if !are_groups {
        return (tokens, false);
    }
    let mut cells = label.to_vec();
    cells.extend(groups.iter().flat_map(|group| group.chunks(1)));
    (cells, true)
}
