//! Tells givens from a player's digits, by how they look beside each other.
//!
//! The network sees one cell at a time, so all that it can tell is type from handwriting. Apps set
//! both in type, and even differ in which is the bolder. So the digits are split by each of their
//! looks in turn, for as long as one side is a puzzle by itself.
//!
//! | Module | Job |
//! |---|---|
//! | `looks` | the colours, size and shape of what a cell holds |
//! | `pen` | print against handwriting |
//! | `board` | the digits in type, and the highlights that hide a role |
//! | `splits` | the ways to divide them by one look |

mod board;
mod looks;
mod pen;
mod splits;

use std::array;

use crate::cells::Odds;
use crate::geometry::least_by;
use crate::pixels::Straightened;
use crate::solver::{Solutions, Solve};
use board::{Board, Cells, symmetry};
use looks::{Look, distance};
use splits::Split;

const FEWEST_GIVENS: usize = 17;
/// Few puzzles have more.
const MOST_GIVENS: usize = 42;
/// A puzzle with less print than this was copied out by hand.
const LEAST_PRINT: f32 = 8.0;
/// As a share of a digit's height.
const HIGHEST_NOTE: f32 = 0.7;

/// How likely a cell is to be a given. The search for one solution may overrule any but 0 and 1.
const OF_AN_ODD_ENTRY: f32 = 0.05;
const BY_SYMMETRY: f32 = 0.95;
const ON_A_FAINT_SIGN: f32 = 0.7;

pub fn tell_apart(odds: &mut [Odds; 81], picture: &Straightened, is_level: bool, solve: Solve) {
    let looks: [Look; 81] = array::from_fn(|cell| Look::of(picture, cell));
    let is_screen = is_level && is_flat(&looks);
    if is_screen {
        drop_lone_notes(odds, &looks);
    }
    if odds.iter().flat_map(|it| it.given).sum::<f32>() < LEAST_PRINT {
        odds.iter_mut().for_each(|it| it.set_role(1.0));
    } else {
        pen::weigh(odds, &looks, is_screen);
    }
    let board = Board::new(odds, looks, is_screen);
    if board.shown.len() + board.hidden.len() < FEWEST_GIVENS {
        return;
    }
    let mut givens = board.shown.clone();
    while let Some(split) = next_split(&board, &givens, solve) {
        let as_given = role_outside(&split, board.shown.len() - givens.len());
        split.outside.iter().for_each(|&cell| odds[cell].set_role(as_given));
        givens = split.inside;
    }
    for cell in faintly_odd(&board, &givens, solve) {
        odds[cell].set_role(ON_A_FAINT_SIGN);
    }
    for &cell in &board.hidden {
        odds[cell].set_role(role_under_a_highlight(&board, &givens, cell));
    }
}

/// Paper is never the very same colour in so many cells.
fn is_flat(looks: &[Look; 81]) -> bool {
    let alike =
        |one: &Look| looks.iter().filter(|it| distance(it.ground, one.ground) <= 1.5).count();
    looks.iter().any(|it| alike(it) >= 15)
}

/// Only its height tells a note in the middle of its cell from a digit.
fn drop_lone_notes(odds: &mut [Odds; 81], looks: &[Look; 81]) {
    let mut cells = Cells::from_iter((0..81).filter(|&cell| odds[cell].likeliest_digit() != 0));
    cells.sort_by(|&a, &b| looks[a].height.total_cmp(&looks[b].height));
    let usual = cells.get(cells.len() * 3 / 4).map_or(0.0, |&cell| looks[cell].height);
    for cell in cells.into_iter().filter(|&it| looks[it].height < HIGHEST_NOTE * usual) {
        odds[cell] = Odds::BLANK;
    }
}

/// The likeliest whose inside has one solution. If a misread digit spoils them all, the likeliest.
fn next_split(board: &Board, cells: &Cells, solve: Solve) -> Option<Split> {
    let is_lopsided = symmetry(cells, &board.hidden).is_none();
    let evens_out = |it: &Split| is_lopsided && symmetry(&it.inside, &board.hidden).is_some();
    let mut splits = splits::of(board, cells);
    splits.retain(|it| it.is_clear() || evens_out(it));
    splits.sort_by(|a, b| likeness_to_givens(board, b).total_cmp(&likeness_to_givens(board, a)));
    let proper = splits.iter().position(|it| is_proper(board, &it.inside, solve));
    let is_spoilt = cells == &board.shown && !is_proper(board, cells, solve);
    let guess = splits.iter().position(|it| is_spoilt && it.outside.len() > 2);
    proper.or(guess).map(|at| splits.swap_remove(at))
}

fn role_outside(split: &Split, entries_so_far: usize) -> f32 {
    match split.outside.len() {
        _ if !split.is_clear() => 1.0 - BY_SYMMETRY,
        5.. => 0.0,
        // The player's digits have shown their look, and this is not it.
        _ if entries_so_far >= 5 => ON_A_FAINT_SIGN,
        // An app may paint a given red for clashing with an entry.
        _ => OF_AN_ODD_ENTRY,
    }
}

/// With none or some of the hidden digits.
fn is_proper(board: &Board, cells: &Cells, solve: Solve) -> bool {
    match solve(&board.only(cells)) {
        Solutions::Several => {
            solve(&board.only(&[&cells[..], &board.hidden].concat())) != Solutions::Several
        }
        found => found != Solutions::None,
    }
}

/// Givens are mostly symmetric, plain in colour, strong and bold. The fewer they are, the less likely
/// it is that they have one solution by chance.
fn likeness_to_givens(board: &Board, Split { inside, .. }: &Split) -> f32 {
    let of_cell = |&cell: &usize| {
        let look = board.looks[cell];
        look.contrast() - 2.0 * look.colourfulness() + 40.0 * look.weight
    };
    let looks = inside.iter().map(of_cell).sum::<f32>() / inside.len() as f32;
    let symmetry = 400.0 * f32::from(symmetry(inside, &board.hidden).is_some());
    looks + symmetry - 25.0 * inside.len().saturating_sub(28) as f32
}

/// Those that nearly were split off, and that the puzzle could do without.
fn faintly_odd(board: &Board, givens: &Cells, solve: Solve) -> Cells {
    let mut splits = splits::of(board, givens);
    let is_too_full = board.is_screen && givens.len() > MOST_GIVENS;
    splits
        .retain(|it| (is_too_full || it.is_nearly_clear()) && is_proper(board, &it.inside, solve));
    let is_lopsided = symmetry(givens, &board.hidden).is_none();
    let clearest = least_by(splits, |it| -it.clarity).filter(|_| is_lopsided);
    clearest.map(|it| it.outside).unwrap_or_default()
}

fn role_under_a_highlight(board: &Board, givens: &Cells, cell: usize) -> f32 {
    let twin = symmetry(givens, &board.hidden).map(|mirror| mirror(cell));
    let entries = (board.shown.len() - givens.len()) as f32;
    match twin.filter(|it| !board.hidden.contains(it)) {
        Some(twin) if givens.contains(&twin) => BY_SYMMETRY,
        Some(_) => 1.0 - BY_SYMMETRY,
        None if entries == 0.0 => BY_SYMMETRY,
        // The search takes it for a given if the puzzle needs it, as it does two givens in three.
        None => (givens.len() as f32 / (givens.len() as f32 + 3.0 * entries)).clamp(0.25, 0.75),
    }
}
