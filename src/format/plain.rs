//! A line with one ASCII byte for each character, so that the grammar needs to know no others.

use std::borrow::Cow;

use super::alphabet::{self, Alphabet};
use super::encoding::decode;

/// Stands for a character that is neither a cell nor punctuation, such as a letter of any script.
pub const FOREIGN: u8 = 0x7f;

pub struct Text<'a> {
    written: Cow<'a, str>,
    plain: Cow<'a, [u8]>,
}

impl<'a> Text<'a> {
    pub fn new(bytes: &'a [u8], alphabet: Option<&Alphabet>) -> Self {
        let written = decode(bytes);
        let is_plain =
            bytes.iter().fold(true, |all, byte| all & matches!(byte, b'\t' | b' '..=b'~'));
        if is_plain && alphabet.is_none() {
            return Self { written, plain: bytes.into() };
        }
        let (mut visible, mut plain) = (String::new(), Vec::new());
        for c in written.chars() {
            let (c, copies) = match c {
                '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => {
                    continue;
                }
                // A word processor's idea of three blanks.
                '…' if !bytes.starts_with(b"#") => ('.', 3),
                _ => (c, 1),
            };
            for _ in 0..copies {
                visible.push(c);
                plain.push(plain_byte(c, alphabet));
            }
        }
        Self { written: visible.into(), plain: plain.into() }
    }

    pub fn plain(&self) -> &[u8] {
        &self.plain
    }

    /// Where a slice of [`plain`](Self::plain) starts in it.
    pub fn offset(&self, part: &[u8]) -> usize {
        part.as_ptr().addr() - self.plain.as_ptr().addr()
    }

    /// A slice of [`plain`](Self::plain), as it was written.
    pub fn written(&self, part: &[u8]) -> String {
        let start = self.offset(part);
        if self.written.len() == self.plain.len() {
            return self.written.get(start..start + part.len()).unwrap_or_default().into();
        }
        let mut text = String::new();
        for (index, c) in self.written.chars().enumerate() {
            if (start..start + part.len()).contains(&index) {
                text.push(c);
            }
        }
        text
    }
}

pub fn plain_byte(c: char, alphabet: Option<&Alphabet>) -> u8 {
    if let Some(digit) = alphabet.and_then(|alphabet| alphabet.digit(c)) {
        return alphabet::symbol(digit);
    }
    let byte = match c {
        '\u{b}' | '\u{c}' | '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200a}' => b' ',
        '\u{202f}' | '\u{3000}' => b' ',
        '\0'..='~' => c as u8,
        '！'..='～' => (c as u32 - 0xfee0) as u8,
        '·' | '•' | '・' | '□' => b'.',
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '“' | '”' => b'"',
        '‘' | '’' => b'\'',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => b'|',
        '\u{2500}'..='\u{257f}' => b'=',
        _ => FOREIGN,
    };
    // The usual symbols are no digits where others are.
    let is_usual = |alphabet: &Alphabet| alphabet::digit(byte, alphabet.size().get()).is_some();
    if alphabet.is_some_and(is_usual) { FOREIGN } else { byte }
}

/// The pieces between separators, without the empty ones.
pub fn words<'a>(text: &'a [u8], separators: &[u8]) -> Vec<&'a [u8]> {
    let mut is_separator = [false; 256];
    separators.iter().for_each(|&byte| is_separator[usize::from(byte)] = true);
    text.split(|&byte| is_separator[usize::from(byte)]).filter(|word| !word.is_empty()).collect()
}

pub fn trim<'a>(mut text: &'a [u8], bytes: &[u8]) -> &'a [u8] {
    while let [first, rest @ ..] = text
        && bytes.contains(first)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && bytes.contains(last)
    {
        text = rest;
    }
    text
}

pub fn count(text: &[u8], is_wanted: fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| is_wanted(byte)).count()
}

pub fn find(text: &[u8], part: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| Some(&text[at]) == part.first() && text[at..].starts_with(part))
}

/// A whole number of up to eight figures.
pub fn number(text: &[u8]) -> Option<usize> {
    let add = |sum, &byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + usize::from(byte - b'0'));
    (1..9).contains(&text.len()).then(|| text.iter().try_fold(0, add))?
}

/// The place of a word in a list of words with spaces between, whatever its case.
pub fn rank(word: &[u8], list: &str) -> Option<usize> {
    list.as_bytes().split(|&byte| byte == b' ').position(|known| known.eq_ignore_ascii_case(word))
}
