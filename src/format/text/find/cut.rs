//! Cuts a line into its cells, however they are spaced.

use super::table;
use crate::format::Style;
use crate::format::cells::token::Token;
use crate::format::marks::is_cell;
use crate::format::plain::{count, trim, words};
use crate::format::text::unwrap::{without_comment, without_emphasis};
use crate::model::{CELLS, Size};

const SEPARATORS: &[u8] = b" \t|!,;/\"'";

/// The most boxes that stand side by side, in the usual shapes, and the widest such box.
const MOST_GROUPS: usize = 5;
const WIDEST_GROUP: usize = 15;

pub struct Cut<'a> {
    /// Slices of the line. An empty one is an empty field.
    pub words: Vec<&'a [u8]>,
    pub style: Style,
}

impl<'a> Cut<'a> {
    pub fn of(line: &'a [u8]) -> Self {
        let (label, line) = split_label(without_comment(line));
        let mut cut =
            delimited(line).or_else(|| between_bars(line)).unwrap_or_else(|| spaced(line));
        cut.words.splice(..0, label);
        cut
    }

    /// How many words there are without the empty ones at the end.
    pub fn filled(&self) -> usize {
        self.words.iter().rposition(|word| !word.is_empty()).map_or(0, |last| last + 1)
    }
}

/// Takes off `Row 3`, `r3` or `3:`, which need not be set apart as the cells are.
fn split_label(line: &[u8]) -> (Option<&[u8]>, &[u8]) {
    let mut rest = line.trim_ascii_start();
    let is_named = rest.get(..4).is_some_and(|start| start.eq_ignore_ascii_case(b"row "));
    rest = &rest[if is_named { 4 } else { 0 }..];
    let Some(end) = rest.iter().position(|&byte| byte == b' ') else { return (None, line) };
    let (label, cells) = rest.split_at(end);
    let is_label = matches!(Token::read_first(label), Token::Label(_)) && !label.ends_with(b".");
    if is_named || is_label { (Some(label), cells) } else { (None, line) }
}

/// Fields with commas, semicolons or tabs.
fn delimited(line: &[u8]) -> Option<Cut<'_>> {
    let mut fields = table::split(line, table::delimiter(line)?);
    fields.retain(|field| field != b"|");
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    // A spreadsheet pads a row that was typed into one of its cells.
    let is_padding = filled == 1 && fields.iter().any(|field| field.len() >= 9);
    let is_single = |field: &&[u8]| {
        field.len() <= 2
            || matches!(Token::read(field), Token::Symbol(_) | Token::Blank(_) | Token::Missing)
    };
    let are_cells = fields.len() >= 9 || fields.iter().all(is_single);
    let is_row = fields.len() >= Size::MIN.get() && are_cells && !is_padding;
    let is_missing = |field: &&[u8]| Token::read(field) == Token::Missing;
    let cells = is_row.then(|| ungroup(&fields).filter(|_| !fields.iter().any(is_missing)))?;
    Some(Cut { words: cells.unwrap_or(fields), style: Style::Csv })
}

/// Cells whose place alone may say that they are blank: `|5| |3|` or `| 5   3 |`.
fn between_bars(line: &[u8]) -> Option<Cut<'_>> {
    let mut parts: Vec<&[u8]> = line.split(|&byte| byte == b'|').collect();
    if let Some(words) = beside_gaps(&parts) {
        return Some(Cut { words, style: Style::Grid });
    }
    // Nine parts have no frame around them, and their first or last may be a blank.
    if parts.len() != 9 {
        parts.pop_if(|last| last.trim_ascii().is_empty());
        if parts.first()?.trim_ascii().is_empty() {
            parts.remove(0);
        }
    }
    let words = if parts.len() == 3 { in_threes(&parts)? } else { one_in_each(parts)? };
    Some(Cut { words, style: Style::Grid })
}

/// A framed row of overlapping grids, in which a box of spaces is a gap.
fn beside_gaps<'a>(parts: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    const GAP: &[u8] = b"       ";
    let [_, boxes @ .., _] = parts else { return None };
    let is_framed = [parts[0], parts[parts.len() - 1]].iter().all(|it| it.trim_ascii().is_empty());
    let is_whole = |part: &&[u8]| *part == GAP || count(part, is_cell) == 3;
    let is_row = is_framed && boxes.len() > 3 && boxes.contains(&GAP) && boxes.iter().all(is_whole);
    is_row.then(|| in_threes(boxes))?
}

fn in_threes<'a>(boxes: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    let mut cells = Vec::new();
    for part in boxes {
        let places = match part {
            [b' ', _, b' ', _, b' ', _, b' '] => [1, 3, 5],
            [_, _, _] if part.contains(&b' ') => [0, 1, 2],
            _ => return None,
        };
        cells.extend(places.map(|at| part[at..=at].trim_ascii()));
    }
    Some(cells)
}

fn one_in_each(mut parts: Vec<&[u8]>) -> Option<Vec<&[u8]>> {
    // Double bars between boxes hold no cell.
    if parts.len() > 9 {
        parts.retain(|part| !part.is_empty());
    }
    let is_padded = parts.iter().all(|part| part.starts_with(b" ") || part.len() != parts.len());
    let cells = Vec::from_iter(parts.iter().map(|part| part.trim_ascii()));
    let bare = Vec::from_iter(cells.iter().map(|cell| without_emphasis(cell)));
    // Fewer parts with several characters are boxes.
    let is_single = |cell: &&[u8]| cell.len() < 2;
    if cells.len() >= Size::MIN.get() && is_padded && bare.iter().all(is_single) {
        return Some(bare);
    }
    let is_row = cells.len() >= 8 && cells.iter().all(|cell| count(cell, |byte| byte <= b' ') == 0);
    is_row.then(|| {
        ungroup(&cells).filter(|all| all.len() == CELLS || cells.len() > 9).unwrap_or(bare)
    })
}

fn spaced(line: &[u8]) -> Cut<'_> {
    let all = words(line, SEPARATORS);
    let has_bars = line.contains(&b'|');
    // Several words within one box are pencil marks, however alike they are.
    let is_box_of_marks = |part: &&[u8]| words(part, b" ").len() > 1 && !part.contains(&b'.');
    let is_pencilled =
        has_bars && are_pencil_marks(&all) && words(line, b"|").iter().any(is_box_of_marks);
    let ungrouped = if is_pencilled { None } else { ungroup(&all) };
    let style = match (has_bars, ungrouped.is_some()) {
        (false, false) => Style::Judge,
        (false, true) => Style::Sdk,
        (true, false) => Style::Grid,
        (true, true) => Style::Ss,
    };
    let mut words = ungrouped.unwrap_or(all);
    if has_bars && words.iter().all(|word| word.iter().any(u8::is_ascii_alphanumeric)) {
        words.iter_mut().for_each(|word| *word = without_highlight(word));
    }
    Cut { words, style }
}

/// Forums mark the cells of a pattern among pencil marks, as in `*249` or `26#`.
fn without_highlight(word: &[u8]) -> &[u8] {
    trim(word, b"*#@^%$&")
}

fn are_pencil_marks(words: &[&[u8]]) -> bool {
    Size::new(words.len()).is_some()
        && words.iter().all(|word| Token::read(word).suits(words.len()))
}

/// Splits groups such as `53. .7. ...` into cells. The groups must be alike, or `10` among single
/// digits would become two cells.
fn ungroup<'a>(words: &[&'a [u8]]) -> Option<Vec<&'a [u8]>> {
    let width = words.last()?.len();
    let has_label = words[0].len() < width && words[0].len() <= 3;
    let (label, groups) = words.split_at(usize::from(has_label));
    let are_alike =
        width > 1 && groups.iter().all(|group| group.len() == width && group[0] != b'(');
    let are_boxes = groups.len() == 1 || (groups.len() <= MOST_GROUPS && width <= WIDEST_GROUP);
    let are_rows = groups.len() == width || (groups.len() * width == CELLS && width < CELLS);
    let are_of_overlapping_grids = width == 3
        && groups.len() * width <= Size::MAX.side()
        && groups.iter().all(|group| count(group, is_cell) == width);
    let cells = groups.iter().flat_map(|group| group.chunks(1));
    (are_alike
        && (are_boxes || ((are_rows || are_of_overlapping_grids) && !are_pencil_marks(groups))))
    .then(|| label.iter().copied().chain(cells).collect())
}
