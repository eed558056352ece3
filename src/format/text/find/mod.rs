//! Stage 2: finds the cells of a line, and so what kind of line it is.

mod cut;
mod one_line;
pub mod plain_row;
pub mod prose;
pub mod row;
pub mod table;
mod word;

use std::ops::Range;

use crate::format::cells::characters::Text;
use crate::format::cells::token::Token;
use crate::format::plain::{trim, words};
use crate::format::sink::Sink;
use crate::format::sites::{link, notation};
use crate::format::{Format, Record, Style, TextError, marks};
use crate::model::{CELLS, Size};
use cut::Cut;
use one_line::Found;
use row::Row;
use table::Header;

/// Each link costs a search of the rest of the line.
const MOST_LINKS: usize = 100;

/// Fewer cells than this, of 6 × 6, may be a row.
const FEWEST_ON_ONE_LINE: usize = 36;
/// Those of a puzzle in pencil marks, with a character for each candidate.
const MOST_ON_ONE_LINE: usize = 9 * CELLS;

pub enum Line<'a> {
    Empty,
    /// A frame, a rule between bands or an underline.
    Frame,
    /// What follows the sign of a comment.
    Comment(&'a [u8]),
    Prose,
    Row(Row),
    Puzzles(Format, Vec<Result<Record, TextError>>),
    /// Links, and the constraints in a last link that further lines may add to.
    Links(Vec<Result<Record, TextError>>, Option<Vec<u8>>),
}

impl Line<'_> {
    fn one(record: Result<Record, TextError>) -> Self {
        Self::Puzzles(Format::Line, vec![record])
    }
}

/// The letters of a row. They tell whether the letters below it are a row too, or a word.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Letters {
    #[default]
    None,
    Some,
    /// All of so many cells.
    All(usize),
}

impl Letters {
    fn of(row: &Row) -> Self {
        match (row.is_lettered(), row.has_letter()) {
            (true, _) => Self::All(row.width),
            (_, true) => Self::Some,
            _ => Self::None,
        }
    }
}

/// What earlier lines mean for the next.
#[derive(Default)]
pub struct Finder {
    pub header: Option<Header>,
    /// The last puzzle of one line had its solution beside it.
    has_solutions: bool,
    above: Letters,
}

impl Finder {
    /// `below_puzzle` says that the line above was a whole puzzle.
    pub fn find<'a>(
        &mut self,
        text: &'a Text,
        line: usize,
        below_puzzle: bool,
        sink: &Sink,
    ) -> Line<'a> {
        let content = trim(text.plain(), b" \t");
        let above = std::mem::take(&mut self.above);
        if let Some(comment) = prose::comment(content).filter(|_| !link::is_own_fragment(content)) {
            return Line::Comment(comment);
        }
        // Without its corners, a frame might be a row of blanks.
        if content.contains(&b'+') && prose::is_frame(content) {
            return Line::Frame;
        }
        if let Some(record) = notation::read(content).or_else(|| notation_in_sentence(content)) {
            return Line::one(record);
        }
        if let Some(found) = self.words(text, sink) {
            return found;
        }
        let cut = Cut::of(text.plain());
        let in_table = below_puzzle && (self.header.is_some() || self.has_solutions);
        if cut.filled() == 0 && (in_table || !(Size::MIN.get()..CELLS).contains(&cut.words.len())) {
            return Line::Empty;
        }
        if let Some(record) = fields(text, &cut, sink.options.named_size()) {
            return Line::one(record);
        }
        let found = row_or_text(text, &cut, line, above);
        if let Line::Row(row) = &found {
            self.above = Letters::of(row);
        }
        found
    }

    /// Puzzles that are one word each, or links.
    fn words<'a>(&mut self, text: &Text, sink: &Sink) -> Option<Line<'a>> {
        let whole = text.plain();
        let links = if sink.options.in_link { Vec::new() } else { links(whole) };
        if links.len() > MOST_LINKS {
            return Some(Line::Links(
                vec![Err(TextError::too_large("many-links", MOST_LINKS))],
                None,
            ));
        }
        let found = self.one_line(text, &links, sink.options.named_size());
        let is_first = |link: &Range<usize>| {
            !whole[..link.start].split(|&byte| byte == b' ').any(one_line::is_meant_as_puzzle)
        };
        let before = links.iter().take_while(|link| is_first(link)).count();
        let mut links = Vec::from_iter(links.into_iter().map(|link| text.written(&whole[link])));
        if let Some(mut found) = found {
            // A link beside a puzzle may be its source, or a puzzle of its own.
            let read = |links: &[String]| {
                let records = links
                    .iter()
                    .filter_map(|link| link::read(link, sink.read_nested, sink.options)?.ok());
                let is_new = |record: &Record| {
                    found.records.iter().flatten().all(|other| other.puzzle != record.puzzle)
                };
                Vec::from_iter(records.filter(is_new).map(Ok))
            };
            let (first, last) = (read(&links[..before]), read(&links[before..]));
            found.records.splice(..0, first);
            found.records.extend(last);
            self.has_solutions = found.has_solution;
            return Some(Line::Puzzles(found.format, found.records));
        }
        // The text of a link may be its address again.
        links.dedup();
        let constraints = link::constraints(links.last()?);
        links.truncate(links.len() - usize::from(constraints.is_some()));
        let records = Vec::from_iter(
            links.iter().filter_map(|link| link::read(link, sink.read_nested, sink.options)),
        );
        (constraints.is_some() || !records.is_empty()).then_some(Line::Links(records, constraints))
    }

    fn one_line(&self, text: &Text, links: &[Range<usize>], size: Option<Size>) -> Option<Found> {
        let whole = text.plain();
        let picked = self.header.as_ref().and_then(|header| header.pick(whole));
        let is_plain_field = |field: &&[u8]| {
            links.is_empty()
                && one_line::is_meant_as_puzzle(field)
                && !one_line::has_map(whole, field)
        };
        let mut found = match picked.map(|(field, _)| field).filter(is_plain_field) {
            Some(field) => one_line::search(text, field, size, false)?,
            None => {
                // A puzzle may have the address of its source beside it.
                let starts = [0].into_iter().chain(links.iter().map(|link| link.end));
                let ends = links.iter().map(|link| link.start).chain([whole.len()]);
                let expects_solution = self.has_solutions || picked.is_some();
                starts.zip(ends).find_map(|(start, end)| {
                    one_line::search(text, &whole[start..end], size, expects_solution)
                })?
            }
        };
        let content = trim(whole, b" \t");
        let size = found.records[0].as_ref().ok().map(|record| record.puzzle.size());
        let is_frame = size != Some(Size::CLASSIC) && prose::is_frame(content);
        if is_frame || (size < Some(Size::CLASSIC) && may_be_wrapped(content)) {
            return None;
        }
        if let Some((_, title)) = picked {
            let title = title.and_then(|title| table::unquote(text, title));
            found.records.iter_mut().flatten().for_each(|record| record.title.clone_from(&title));
        }
        Some(found)
    }
}

/// A line that holds no whole puzzle is a row, perhaps a damaged one, unless it plainly is none.
fn row_or_text<'a>(text: &Text, cut: &Cut, line: usize, above: Letters) -> Line<'a> {
    let content = trim(text.plain(), b" \t");
    let row = (cut.filled() <= MOST_ON_ONE_LINE).then(|| Row::read(text, cut, line));
    let is_of_map =
        |row: &Row| row.is_lettered() && (above == Letters::All(row.width) || has_runs(row));
    match row {
        Some(row) if row.names_columns_in_letters() && above == Letters::None => Line::Prose,
        _ if prose::names_columns(&cut.words) => Line::Prose,
        Some(row) if row.is_tidy() || is_of_map(&row) => Line::Row(row),
        _ if prose::is_frame(content) => Line::Frame,
        Some(row) if row.has_map_beside() => Line::Row(row),
        _ if prose::is_prose(content, &cut.words) => Line::Prose,
        _ if cut.style != Style::Csv && word::is_rounded(content) => {
            Line::one(Err(word::rounded(text, content)))
        }
        Some(row) => Line::Row(row),
        None => Line::one(Err(marks::wrong_length(cut.words.len(), 9))),
    }
}

/// A notation such as HoDoKu's, which has colons, as the one long word of a line.
fn notation_in_sentence(line: &[u8]) -> Option<Result<Record, TextError>> {
    if line.len() < CELLS || !line.contains(&b':') {
        return None;
    }
    match Vec::from_iter(
        words(line, b" \t`\"").into_iter().filter(|word| word.len() >= FEWEST_ON_ONE_LINE),
    )[..]
    {
        [word] if word.contains(&b':') => notation::read(word),
        _ => None,
    }
}

/// Where a line has links, up to one more than it may.
fn links(line: &[u8]) -> Vec<Range<usize>> {
    let mut links: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while links.len() <= MOST_LINKS
        && let Some(link) = link::find(&line[start..]).filter(|link| !link.is_empty())
    {
        links.push(start + link.start..start + link.end);
        start += link.end;
    }
    links
}

/// Whether a line is bare cells, too few for a large puzzle. It goes on as a row, to be joined.
fn may_be_wrapped(line: &[u8]) -> bool {
    let is_whole = line.len() >= CELLS && Size::with_area(line.len()).is_some();
    line.len() < MOST_ON_ONE_LINE
        && !is_whole
        && line
            .iter()
            .all(|&byte| marks::is_cell(byte) || (byte.is_ascii_uppercase() && line.len() < CELLS))
        && !word::is_rounded(line)
}

/// A whole puzzle with a field for each cell. Empty ones after 81 are a spreadsheet's padding.
fn fields(text: &Text, cut: &Cut, named: Option<Size>) -> Option<Result<Record, TextError>> {
    let (count, filled) = (cut.words.len(), cut.filled());
    let is_own_size = count >= FEWEST_ON_ONE_LINE && (count < CELLS || filled > CELLS);
    let size = named.or(Size::with_area(count).filter(|_| is_own_size)).unwrap_or(Size::CLASSIC);
    let content = trim(text.plain(), b" \t");
    // A line that was wrapped after 36 or 64 cells goes on as a row, to be joined.
    let is_piece = size < Size::CLASSIC
        && filled == count
        && named.is_none()
        && matches!(cut.style, Style::Sdk | Style::Judge);
    if !(filled..=count).contains(&size.area()) || is_piece {
        return None;
    }
    let record = word::read_fields(text, &cut.words, size);
    let is_puzzle = match &record {
        _ if prose::is_frame(content) => record.is_ok() && size == Size::CLASSIC,
        Ok(_) => cut.words.iter().any(|word| word.iter().all(|&byte| marks::is_cell(byte))),
        Err(_) => !prose::is_prose(content, &cut.words),
    };
    is_puzzle.then_some(record)
}

/// Whether it repeats its letters more than a word does.
fn has_runs(row: &Row) -> bool {
    let repeats = row.tokens().windows(2).filter(|pair: &&[Token]| pair[0] == pair[1]).count();
    Size::new(row.width).is_some() && (3..row.width - 1).contains(&repeats)
}
