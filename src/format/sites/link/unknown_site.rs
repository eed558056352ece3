//! Links of sites that are not known. One is read if it has 81 cells and no sign of another rule.

use super::address::{Address, unescape};
use crate::format::Record;
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, unsupported};
use crate::format::marks::is_cell;
use crate::format::plain::{count, find, rank, words};
use crate::format::rule_names::{is_form_of, sure_names};
use crate::model::CELLS;

/// Names of variants that are no rule's own. They may be part of a longer word.
const VARIANT_PARTS: &str = "diagonal xudoku hyper consecutive samurai variant argyle asterisk \
    girandola centerdot kenken kendoku calcudoku mathdoku kakuro str8ts oddeven evenodd greater \
    inequalit miracle toroidal sukaku latin";

/// Those that are too short for that.
const VARIANT_WORDS: &str = "x odd even anti chess colour color region regions extra sum sums nrc offset chaos diag dot dots";

/// A shorter name of a rule is part of too many other words, as `king` is.
const SHORTEST_PART: usize = 6;

/// Parameters that say nothing of the rules. Any other may hold one.
const HARMLESS_KEYS: &str = "difficulty diff d level grade rating lang language locale hl id no \
    number name title author date day seed source src ref from theme time timer hints notes \
    pencilmarks autosolve solve play print share fbclid gclid igshid si";

const EXTENSIONS: &str = "html htm php txt json pdf png svg";

const CLASSIC_VALUES: &str = "classic standard normal regular sudoku 9x9";

/// No classic puzzle with one solution has fewer.
const FEWEST_GIVENS: usize = 17;

/// Whether a piece of a link is meant as the cells of a grid.
pub fn is_cells(piece: &[u8]) -> bool {
    count(piece, is_cell) > CELLS / 2
}

/// The pieces of a link that are meant as cells.
pub fn grids(link: &[u8]) -> Vec<Vec<u8>> {
    let pieces = words(link, b"/?&#=").into_iter().map(without_extension).map(unescape);
    pieces.filter(|piece| is_cells(piece)).collect()
}

fn without_extension(piece: &[u8]) -> &[u8] {
    let dot = piece.iter().rposition(|&byte| byte == b'.');
    dot.filter(|at| rank(&piece[at + 1..], EXTENSIONS).is_some()).map_or(piece, |at| &piece[..at])
}

/// `read_cells` reads 81 plain cells.
pub fn read(
    link: &[u8],
    address: &Address,
    read_cells: &dyn Fn(&[u8]) -> Result<Record>,
) -> Result<Record> {
    let records: Result<Vec<Record>> =
        grids(link).iter().take(3).map(|it| read_cells(it)).collect();
    let record = match records.as_deref() {
        Ok([puzzle]) => Some(puzzle),
        Ok([a, b]) => [(a, b), (b, a)].into_iter().find(|it| solves(it.1, it.0)).map(|it| it.0),
        _ => None,
    };
    let is_puzzle = |record: &&Record| {
        (FEWEST_GIVENS..CELLS).contains(&record.puzzle.givens().filled().count())
    };
    let record = record.filter(is_puzzle).ok_or_else(|| unsupported!("link-unknown-site"))?;
    match variant_name(link).or_else(|| unknown_parameter(address)) {
        Some(word) => Err(unsupported!("link-unknown-rule", word = Quoted(&decode(&word)))),
        None => Ok(record.clone()),
    }
}

fn solves(solution: &Record, puzzle: &Record) -> bool {
    let (digits, givens) = (solution.puzzle.givens(), puzzle.puzzle.givens());
    solution.is_full() && givens.filled().all(|(cell, digit)| digits.get(cell) == Some(digit))
}

fn variant_name(link: &[u8]) -> Option<Vec<u8>> {
    let is_variant = |word: &&[u8]| {
        let is_part = |part: &str| find(word, part.as_bytes()).is_some();
        let is_whole = |name| str::from_utf8(word).is_ok_and(|word| is_form_of(word, name));
        rank(word, VARIANT_WORDS).is_some()
            || sure_names().any(|it| is_whole(it) || (it.len() >= SHORTEST_PART && is_part(it)))
            || VARIANT_PARTS.split(' ').any(is_part)
    };
    let pieces = words(link, b"/?&#=").into_iter().map(unescape).filter(|it| !is_cells(it));
    pieces.map(|piece| piece.to_ascii_lowercase()).find_map(|piece| {
        // Data of that length, in any other form than cells, may be cages or regions.
        let is_data = piece.len() >= CELLS;
        let name = piece.split(|byte| !byte.is_ascii_alphanumeric()).find(is_variant);
        name.or(is_data.then_some(&piece)).map(<[u8]>::to_vec)
    })
}

fn unknown_parameter(address: &Address) -> Option<Vec<u8>> {
    let is_harmless = |parameter: &[u8]| {
        let (key, value) = parameter.split_at(find(parameter, b"=").unwrap_or(0));
        let value = value.strip_prefix(b"=").unwrap_or(value);
        // A fragment may be a path, or a flag that has no value.
        (key.is_empty() && (value.contains(&b'/') || rank(value, HARMLESS_KEYS).is_some()))
            || key.starts_with(b"utm_")
            || rank(key, HARMLESS_KEYS).is_some()
            || rank(value, CLASSIC_VALUES).is_some()
            || parameter == b"size=9"
            || is_cells(&unescape(value))
    };
    address.parameters.iter().find(|parameter| !is_harmless(parameter)).map(|it| it.to_vec())
}
