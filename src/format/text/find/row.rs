//! One line as a row of cells, judged without its neighbours and for no size in particular.

use super::cut::Cut;
use super::prose;
use crate::format::Style;
use crate::format::cells::characters::Text;
use crate::format::cells::token::{Token, letter_number};
use crate::format::plain::count;
use crate::format::text::preamble::Preamble;
use crate::model::Size;

/// A bit for each column. The widest row is one of 25 cells with a map beside it.
pub type Columns = u64;

/// An error quotes no more of a cell.
const LONGEST_QUOTE: usize = 31;

/// What else a line that passes for a row may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LookAlike {
    /// It has only this blank, as has a rule between bands or a spreadsheet's empty line.
    Divider(u8),
    /// It has this many rising digits or letters, as have the names of the columns.
    Heading(usize),
    /// It is a count, a size or a date.
    Number,
}

pub struct Row {
    /// Without the empty fields at the end.
    tokens: Vec<Token>,
    /// How many cells or fields there are.
    pub width: usize,
    /// The columns that are not empty fields.
    pub filled: Columns,
    /// The columns that are set off from the one before, more than the others are.
    pub set_off: Columns,
    pub style: Style,
    pub look_alike: Option<LookAlike>,
    pub line: usize,
    pub preamble: Preamble,
    /// The line, if it has only figures and spaces. The spaces may be blanks.
    pub spaced: Option<Box<[u8]>>,
    /// Each cell on a line of its own, where the tokens do not tell how they were written.
    written: String,
}

impl Row {
    pub fn new(mut tokens: Vec<Token>, style: Style, line: usize) -> Self {
        let width = tokens.len();
        while tokens.pop_if(|last| *last == Token::EMPTY).is_some() {}
        if width > 2 * Size::MAX.get() {
            // Thousands of rows may wait, and padding may be of any length.
            tokens.shrink_to_fit();
        }
        let columns = tokens.iter().zip(0..Columns::BITS);
        let filled =
            columns.fold(0, |all, (&token, at)| all | Columns::from(token != Token::EMPTY) << at);
        let (look_alike, preamble) = (look_alike(&tokens), Preamble::default());
        Self {
            tokens,
            width,
            filled,
            set_off: 0,
            style,
            look_alike,
            line,
            preamble,
            spaced: None,
            written: String::new(),
        }
    }

    /// A line of spaces that is as long as a row of nine, whose blanks they may be.
    pub fn of_spaces(text: &[u8], line: usize) -> Option<Self> {
        let is_row = matches!(text.len(), 9 | 17) && text.iter().all(|&byte| byte == b' ');
        is_row.then(|| Self {
            spaced: Some(text.into()),
            ..Self::new(vec![Token::EMPTY], Style::Sdk, line)
        })
    }

    pub fn read(text: &Text, cut: &Cut, line: usize) -> Self {
        let read = |(at, word): (usize, &&[u8])| {
            if at == 0 { Token::read_first(word) } else { Token::read(word) }
        };
        let mut row = Self::new(cut.words.iter().enumerate().map(read).collect(), cut.style, line);
        let is_odd = |(word, token): (&&[u8], &Token)| word.len() > 1 || *token == Token::Other;
        if cut.words.iter().zip(&row.tokens).any(is_odd) {
            let quote = |word: &&[u8]| text.written(word);
            row = row.written_as(cut.words.iter().map(quote));
        }
        row.set_off = set_off(text, cut);
        let plain = text.plain();
        if plain.len() <= 2 * 9 && plain.iter().all(|byte| matches!(byte, b' ' | b'1'..=b'9')) {
            row.spaced = Some(plain.into());
        }
        // Among empty fields, a single number is a row.
        let is_digit = |token: &Token| {
            matches!(token, Token::Blank(_) | Token::Symbol(_) | Token::Number(..=25))
        };
        if prose::is_number(plain) && !(cut.style == Style::Csv && row.tokens.iter().all(is_digit))
        {
            row.look_alike = Some(LookAlike::Number);
        }
        row
    }

    /// Keeps the words of its cells for errors.
    pub fn written_as(mut self, words: impl Iterator<Item = impl AsRef<str>>) -> Self {
        for word in words.take(self.tokens.len()) {
            self.written.extend(
                word.as_ref().chars().take(LONGEST_QUOTE).filter(|&c| c != '\n').chain(['\n']),
            );
        }
        self
    }

    /// This row and some more as one line.
    pub fn joined(self, others: impl Iterator<Item = Self>) -> Self {
        let mut tokens = self.tokens;
        others.for_each(|row| tokens.extend(row.tokens));
        Self { preamble: self.preamble, ..Self::new(tokens, self.style, self.line) }
    }

    /// The tokens up to the last that is not an empty field.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    #[inline]
    pub fn token(&self, column: usize) -> Token {
        self.tokens.get(column).copied().unwrap_or(Token::EMPTY)
    }

    /// All the tokens, empty fields included.
    pub fn all_tokens(&self) -> Vec<Token> {
        (0..self.width).map(|column| self.token(column)).collect()
    }

    /// A cell as it was written, for an error.
    pub fn written(&self, column: usize) -> String {
        match (self.written.split('\n').nth(column), self.token(column)) {
            (Some(word), _) if !self.written.is_empty() => word.into(),
            (_, Token::Symbol(byte) | Token::Blank(byte)) => char::from(byte).into(),
            _ => String::new(),
        }
    }

    /// Whether every word of it is a cell of a grid as wide as it is, but for a label.
    pub fn is_tidy(&self) -> bool {
        let has_label = matches!(self.token(0), Token::Label(_));
        let (cells, side) =
            (&self.tokens[usize::from(has_label)..], self.width - usize::from(has_label));
        let letters = Vec::from_iter(cells.iter().filter_map(|token| match token {
            Token::Symbol(letter @ b'A'..) if !token.is_blank() || side > 9 => Some(*letter),
            _ => None,
        }));
        let are_blanks = side == 9 && letters.iter().all(|&letter| letter == letters[0]);
        let has_one_case = [u8::is_ascii_uppercase, u8::is_ascii_lowercase]
            .iter()
            .any(|case| letters.iter().all(case));
        let are_digits =
            has_one_case && letters.iter().all(|&letter| letter_number(letter) <= side);
        Size::new(side).is_some()
            && cells.iter().all(|token| token.suits(side))
            && (are_blanks || are_digits)
    }

    pub fn has_letter(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Symbol(b'A'..)) && !token.is_blank())
    }

    /// Whether it has nothing but letters, as a row of a map may.
    pub fn is_lettered(&self) -> bool {
        self.tokens.len() == self.width
            && self.tokens.iter().all(|token| matches!(token, Token::Symbol(b'A'..)))
    }

    /// Whether it is `A B C …`, with or without a corner.
    pub fn names_columns_in_letters(&self) -> bool {
        let is_a = |column| matches!(self.token(column), Token::Symbol(b'A' | b'a'));
        matches!(self.look_alike, Some(LookAlike::Heading(_))) && (is_a(0) || is_a(1))
    }

    /// Whether it is a row of a small grid, and then a row of a map.
    pub fn has_map_beside(&self) -> bool {
        let (cells, labels) = self.tokens.split_at(self.tokens.len() / 2);
        let is_cell = |token: &Token| token.is_blank() || matches!(token, Token::Symbol(..=b'9'));
        // "2024 easy" is a title.
        let is_row = cells.len() == 9
            || cells.iter().any(|&token| token.is_blank() && token != Token::Blank(b'0'));
        is_row
            && cells.len() == labels.len()
            && cells.len() >= Size::MIN.get()
            && cells.iter().all(is_cell)
            && labels.iter().all(|token| token.place().is_some())
    }
}

#[inline]
fn look_alike(tokens: &[Token]) -> Option<LookAlike> {
    match *tokens {
        [] => Some(LookAlike::Divider(b' ')),
        [first @ Token::Blank(blank @ (b'-' | b'_' | b'*')), ..]
            if tokens.iter().all(|&token| token == first) =>
        {
            Some(LookAlike::Divider(blank))
        }
        _ => {
            let names = tokens.strip_prefix(&[Token::EMPTY]).unwrap_or(tokens);
            let first = names[0].place().filter(|first| matches!(first, 0 | 1 | b'A' | b'a'))?;
            // After 9 comes 10, or A.
            let follows = |(token, place): (&Token, u8)| {
                token.place() == Some(place)
                    || (place > 9 && token.place() == Some(b'A' - 10 + place % 36))
            };
            let rises = names.len() <= Size::MAX.get() && names.iter().zip(first..).all(follows);
            (rises && names.len() >= Size::MIN.get()).then_some(LookAlike::Heading(names.len()))
        }
    }
}

/// Where there are more bars before a cell than before others, or without bars, more space.
fn set_off(text: &Text, cut: &Cut) -> Columns {
    let has_bars = matches!(cut.style, Style::Grid | Style::Ss);
    let weigh = |pair: &[&[u8]]| {
        let between = text
            .plain()
            .get(text.offset(pair[0]) + pair[0].len()..text.offset(pair[1]))
            .unwrap_or_default();
        if has_bars { count(between, |byte| byte == b'|') } else { between.len() }
    };
    let weights = Vec::from_iter(cut.words.windows(2).take(Size::MAX.get()).map(weigh));
    let least = weights.iter().copied().min().unwrap_or(0);
    weights
        .iter()
        .zip(1..)
        .fold(0, |all, (&weight, column)| all | Columns::from(weight > least) << column)
}
