//! A line with one ASCII byte for each character, so that the grammar needs to know no others.

use std::borrow::Cow;

use crate::format::alphabet::{self, Alphabet};
use crate::format::encoding::decode;

/// Stands for a character that is neither a cell nor punctuation, such as a letter of any script.
pub const FOREIGN: u8 = 0x7f;

pub struct Text<'a> {
    plain: Cow<'a, [u8]>,
    /// The character behind each byte, unless the bytes are as they were written.
    written: Vec<char>,
}

impl<'a> Text<'a> {
    pub fn new(bytes: &'a [u8], alphabet: Option<&Alphabet>) -> Self {
        let is_plain =
            bytes.iter().fold(true, |all, byte| all & matches!(byte, b'\t' | b' '..=b'~'));
        if is_plain && alphabet.is_none() {
            return Self { plain: bytes.into(), written: Vec::new() };
        }
        let mut written = Vec::new();
        for c in decode(bytes).chars() {
            let is_after_cell =
                || written.last().is_some_and(|&last| plain_byte(last, None) != FOREIGN);
            match c {
                '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => {}
                // These turn a figure into a keycap.
                '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' if is_after_cell() => {}
                // A word processor's idea of three blanks.
                '…' if !bytes.starts_with(b"#") => written.extend(['.'; 3]),
                _ => written.push(c),
            }
        }
        Self { plain: written.iter().map(|&c| plain_byte(c, alphabet)).collect(), written }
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
        match self.written.is_empty() {
            true => decode(part).into(),
            false => self.written[self.offset(part)..][..part.len()].iter().collect(),
        }
    }
}

pub fn plain_byte(c: char, alphabet: Option<&Alphabet>) -> u8 {
    if let Some(digit) = alphabet.and_then(|alphabet| alphabet.digit(c)) {
        return alphabet::symbol(digit);
    }
    let counted_from = |first: char, plain: u8| plain + (c as u32 - first as u32) as u8;
    let byte = match c {
        '\u{b}' | '\u{c}' | '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200a}' => b' ',
        '\u{202f}' | '\u{3000}' => b' ',
        '\0'..='~' => c as u8,
        '！'..='～' => counted_from('！', b'!'),
        '①'..='⑨' => counted_from('①', b'1'),
        '·'
        | '•'
        | '・'
        | '□'
        | '■'
        | '▪'
        | '▫'
        | '◻'..='◾'
        | '⬛'
        | '⬜'
        | '🔲'
        | '🔳'
        | '🟥'..='🟫' => b'.',
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => b'"',
        '‘' | '’' => b'\'',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => b'|',
        '\u{2500}'..='\u{257f}' => b'=',
        _ => FOREIGN,
    };
    // The usual symbols are no digits where others are.
    let is_usual = |alphabet: &Alphabet| alphabet::digit(byte, alphabet.size().get()).is_some();
    if alphabet.is_some_and(is_usual) { FOREIGN } else { byte }
}
