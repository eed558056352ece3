//! Settles the alphabet of a whole grid, and gives each of its tokens a meaning.
//!
//! | The grid has | Its digits are |
//! |---|---|
//! | no figure, and letters past the usual ones | A, B, C and so on |
//! | 0 beside other blanks, and not its highest digit | from 0 above 9 × 9, and else in doubt |
//! | anything else | 1 to 9, and then A to P or numbers |

use super::overlap;
use super::token::{Token, letter_number, two_candidates};
use crate::format::alphabet::{self, Alphabet};
use crate::format::error::{Quoted, bad_text};
use crate::format::marks::{self, Mark};
use crate::format::{Record, TextError};
use crate::model::Size;

/// Why the tokens make no grid, with the first cell that shows it.
#[derive(Clone, Copy)]
pub enum Misfit {
    NoCell(usize),
    /// A 0 might be a digit.
    Zero(usize),
}

impl Misfit {
    pub const fn cell(self) -> usize {
        let (Self::NoCell(cell) | Self::Zero(cell)) = self;
        cell
    }

    /// The error, for a cell that was written so.
    pub fn error(self, written: &str, side: usize) -> TextError {
        match self {
            Self::NoCell(_) => marks::no_cell(written, side),
            Self::Zero(_) => bad_text!("zero-among-blanks"),
        }
    }

    /// The same for a puzzle on one line, with the place of the cell's first character, from 1.
    pub fn error_in_line(self, written: &str, place: usize, size: Size) -> TextError {
        let Self::NoCell(_) = self else { return self.error(written, size.get()) };
        let (found, cells, expected) =
            (Quoted(written), size.area(), marks::cell_symbols(size.get()));
        bad_text!("no-cell-in-line", found, place, cells, expected)
    }
}

/// Where a cell may list candidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pencil {
    Never,
    /// Pencil marks leave no cell blank, so `12` in a grid with blanks is a slip.
    WithoutBlanks,
    Anywhere,
}

/// The symbol of the digit 1.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Start {
    One,
    Zero,
    A,
}

/// What a grid's tokens hold, taken together.
#[derive(Default)]
struct Census {
    /// Bit n for the figure or number n.
    numbers: u128,
    /// Bit 1 for A, and so on.
    letters: u32,
    has_lower_case: bool,
    zeros: usize,
    /// All of them, zeros included.
    blanks: usize,
    has_missing: bool,
}

impl Census {
    fn of(tokens: &[Token], side: usize) -> Self {
        let mut census = Self::default();
        for &token in tokens {
            match token {
                Token::Blank(byte) => {
                    census.blanks += 1;
                    census.zeros += usize::from(byte == b'0');
                }
                Token::Symbol(figure @ ..=b'9') => census.numbers |= 1 << (figure - b'0'),
                Token::Symbol(b'x' | b'X') if side <= 9 => census.blanks += 1,
                Token::Symbol(letter) => {
                    census.letters |= 1 << letter_number(letter);
                    census.has_lower_case |= letter.is_ascii_lowercase();
                }
                Token::Number(number) => census.numbers |= 1 << number,
                Token::Missing => census.has_missing = true,
                _ => {}
            }
        }
        census
    }

    /// `None` if a 0 may be a digit, but nothing proves it.
    fn start(&self, side: usize) -> Option<Start> {
        let last_letter = self.letters.checked_ilog2().unwrap_or(0) as usize;
        // A small grid may have a letter for its blanks, and without blanks it may be a map.
        let are_letters_digits = match side {
            ..=9 => self.blanks > 0 && self.letters.count_ones() as usize + 1 >= side,
            _ => last_letter + 9 > side,
        };
        if self.numbers == 0 && are_letters_digits && last_letter <= side {
            return Some(Start::A);
        }
        let has_highest = self.numbers >> side & 1 == 1 || (side > 9 && last_letter + 9 >= side);
        let may_be_digit = self.zeros <= side && !has_highest;
        match side {
            _ if self.zeros == 0 || (self.zeros == self.blanks && !self.has_missing) => {
                Some(Start::One)
            }
            ..=9 => (!may_be_digit).then_some(Start::One),
            _ => (may_be_digit && self.zeros > 1 && !self.has_large_numbers(side))
                .then_some(Start::Zero),
        }
    }

    /// Whether a digit above 9 is written as a number.
    const fn has_large_numbers(&self, side: usize) -> bool {
        (self.numbers & ((2 << side) - 1)) >> 10 != 0
    }

    /// The symbols in which a reader of this grid expects its answer, if they include letters.
    fn alphabet(&self, start: Start, side: usize) -> Option<Alphabet> {
        const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
        let first = match start {
            Start::One if side <= 9 || self.letters == 0 || self.has_large_numbers(side) => {
                return None;
            }
            Start::Zero => 0,
            Start::One => 1,
            Start::A => 10,
        };
        let symbols = &SYMBOLS[first..first + side];
        Alphabet::new(&if self.has_lower_case {
            symbols.to_ascii_lowercase()
        } else {
            symbols.into()
        })
        .ok()
    }
}

/// The puzzle of as many tokens as the size has cells.
pub fn read(tokens: &[Token], size: Size, pencil: Pencil) -> Result<Record, Misfit> {
    if let Some(record) = overlap::read(tokens, size) {
        return Ok(record);
    }
    let side = size.get();
    let census = Census::of(tokens, side);
    let first_zero = || tokens.iter().position(|&token| token == Token::Blank(b'0')).unwrap_or(0);
    // Overlapping grids mix their blanks on purpose, so there a cell that is none is the cause.
    let no_cell =
        || tokens.iter().position(|it| !it.suits(side)).filter(|_| overlap::has_room(side));
    let start = census
        .start(side)
        .ok_or_else(|| no_cell().map_or_else(|| Misfit::Zero(first_zero()), Misfit::NoCell))?;
    let stand_in = stand_in_for_blanks(tokens, &census, start, side);
    let has_blanks = census.blanks > 0 || stand_in.is_some();
    let allows_candidates = (pencil == Pencil::Anywhere
        || (pencil == Pencil::WithoutBlanks && !has_blanks))
        && !census.has_large_numbers(side)
        && start == Start::One;

    let mut cells = Vec::with_capacity(tokens.len());
    for (cell, &token) in tokens.iter().enumerate() {
        let mark =
            if Some(token) == stand_in { Some(Mark::Blank) } else { meaning(token, start, side) };
        let mark = mark.filter(|mark| allows_candidates || !matches!(mark, Mark::Open(_)));
        cells.push(mark.ok_or(Misfit::NoCell(cell))?);
    }
    let mut record = marks::record(size, &cells);
    record.alphabet = census.alphabet(start, side);
    Ok(record)
}

/// A letter, or a word such as `NA`, is a blank where the grid has no other. Else it is a slip.
fn stand_in_for_blanks(
    tokens: &[Token],
    census: &Census,
    start: Start,
    side: usize,
) -> Option<Token> {
    if census.blanks > 0 {
        return None;
    }
    if census.has_missing {
        return Some(Token::Missing);
    }
    let is_letter = |token: &&Token| matches!(token, Token::Symbol(b'A'..));
    let letter = *tokens.iter().find(is_letter).filter(|_| side <= 9 && start == Start::One)?;
    let count = tokens.iter().filter(|&&token| token == letter).count();
    (2..tokens.len()).contains(&count).then_some(letter)
}

#[inline]
fn meaning(token: Token, start: Start, side: usize) -> Option<Mark> {
    match (token, start) {
        (Token::Blank(b'0'), Start::Zero) => Some(Mark::Given(1)),
        (Token::Blank(_), _) => Some(Mark::Blank),
        (Token::Symbol(b'x' | b'X'), _) if side <= 9 => Some(Mark::Blank),
        (Token::Symbol(symbol), Start::One) => alphabet::digit(symbol, side).map(Mark::Given),
        (Token::Symbol(symbol), Start::Zero) => {
            alphabet::digit(symbol, side - 1).map(|it| Mark::Given(it + 1))
        }
        (Token::Symbol(letter), Start::A) => Some(Mark::Given(letter_number(letter) as u8)),
        _ if !token.suits(side) => None,
        (Token::Number(digit), _) if usize::from(digit) <= side => Some(Mark::Given(digit)),
        (Token::Number(number), _) => two_candidates(number).map(Mark::Open),
        (Token::Entry(digit), _) => Some(Mark::Entry(digit)),
        (Token::List(set), _) => Some(Mark::Open(set)),
        (Token::Places(set, _), _) => Some(Mark::from_candidates(set)),
        _ => None,
    }
}
