//! What follows `bd=` in the links of SudokuWiki. Its pages for variants take the same forms.

use super::address::Address;
use super::payload::{damaged, unread_form};
use super::version_b::{self, cages_by_colour};
use crate::format::Record;
use crate::format::error::Result;
use crate::format::marks::{self, Mark};
use crate::format::plain::{find, number};
use crate::format::sites::collector::{Collector, labels};
use crate::model::{CELLS, Grid, Size};

/// What a page's address has in it, and the rule that the page adds to any cells.
const RULE_PAGES: [(&str, &str); 3] =
    [("sudokux", "diagonals"), ("windoku", "windoku"), ("colour", "disjointGroups")];

/// Pages whose puzzles are more than their cells, and what an error calls them.
const OTHER_PAGES: [(&str, &str); 4] =
    [("jigsaw", "jigsaw"), ("killer", "killer"), ("ken", "kenken"), ("str8ts", "str8ts")];

/// `read_cells` reads 81 plain cells.
pub fn read(
    address: &Address,
    board: &[u8],
    read_cells: &dyn Fn(&[u8]) -> Result<Record>,
) -> Result<Record> {
    let page = |pages: &[(&str, &'static str)]| {
        pages.iter().find(|page| find(&address.place, page.0.as_bytes()).is_some()).map(|it| it.1)
    };
    let record = if version_b::has_header(board) {
        version_b::read(board)?
    } else if page(&OTHER_PAGES) == Some("killer")
        && let Some(killer) = read_old_killer(board)
    {
        killer?
    } else if let Some(name) = page(&OTHER_PAGES) {
        return Err(unread_form("SudokuWiki", name));
    } else {
        read_masks(board).unwrap_or_else(|| read_cells(board))?
    };
    match (page(&RULE_PAGES), page(&OTHER_PAGES)) {
        _ if record.rules().is_some() => Ok(record),
        (Some(rule), _) => {
            let mut collector = Collector::new(record.puzzle.size());
            collector.switch(rule, true);
            collector.finish(record)
        }
        (None, Some(name)) => Err(unread_form("SudokuWiki", name)),
        (None, None) => Ok(record),
    }
}

/// Two base-32 characters a cell, in which bit 0 marks a given and bit d is the digit d.
fn read_masks(board: &[u8]) -> Option<Result<Record>> {
    if board.len() != 2 * CELLS {
        return None;
    }
    let mark = |pair: &[u8]| {
        let bits = u32::from_str_radix(str::from_utf8(pair).ok()?, 32).ok()?;
        let digit = (bits >> 1).trailing_zeros() as u8 + 1;
        match ((bits >> 1).count_ones(), bits & 1 == 1) {
            (1, true) => Some(Mark::Given(digit)),
            (_, true) => None,
            // The form cannot tell this from a lone candidate.
            (1, false) => Some(Mark::Entry(digit)),
            _ => Some(Mark::Blank),
        }
    };
    let marks: Vec<Mark> = board.chunks(2).map(mark).collect::<Option<_>>()?;
    Some(marks::record_of(&marks))
}

/// Whether a link has the first half of the old form of a Killer, which a comma follows.
pub fn has_cage_colours(link: &[u8]) -> bool {
    link.split_last_chunk::<CELLS>().is_some_and(|(start, colours)| {
        start.ends_with(b"bd=")
            && find(&start.to_ascii_lowercase(), b"killer").is_some()
            && colours.iter().all(u8::is_ascii_digit)
    })
}

/// A colour for each cell, a comma, and a sum of two figures for each cell.
fn read_old_killer(board: &[u8]) -> Option<Result<Record>> {
    let (colours, sums) = board.split_at_checked(CELLS)?;
    let sums = sums.strip_prefix(b",")?;
    let numbers: Option<Vec<usize>> = sums.chunks(2).map(number).collect();
    let Some(numbers) = numbers.filter(|_| sums.len() == 2 * CELLS) else {
        return Some(Err(damaged()));
    };
    let mut collector = Collector::new(Size::CLASSIC);
    let cages = cages_by_colour(Size::CLASSIC, &labels(colours));
    let outcome = collector.summed_cages(&cages, &numbers);
    Some(outcome.and_then(|()| collector.finish(Grid::empty(Size::CLASSIC).into())))
}
