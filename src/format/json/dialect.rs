//! Strict JSON, from JSON as source code has it: with single quotes, bare keys, a last comma,
//! comments, or spaces alone between numbers.
//!
//! Every scalar comes out as a string, so that `007` and `None` get through as they were written.
//! A token is first *offered* by its first byte, and leaves the input only when more is asked for.
//! So after an error the input stands at the token that is to blame.

use std::collections::VecDeque;

use crate::format::TextError;
use crate::format::encoding::decode;
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::input::{Input, MAX_LINE_BYTES};
use crate::message::message;

const MAX_DEPTH: usize = 32;
/// Longer than any number, and shorter than a puzzle that has lost its quotes.
const LONGEST_WORD: usize = 40;

/// What the tokens so far call for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Due {
    Key,
    Colon,
    Value,
    Comma { after_list: bool },
}

pub struct Dialect<'a, 'b> {
    pub input: &'a mut Input<'b>,
    /// The last line of which more than white space is used up.
    pub last_line: usize,
    /// Whether the latest scalar had no quotes.
    pub is_bare: bool,
    offered: Option<u8>,
    /// The rest of a scalar.
    pending: VecDeque<u8>,
    open_brackets: Vec<u8>,
    due: Due,
}

impl<'a, 'b> Dialect<'a, 'b> {
    pub const fn new(input: &'a mut Input<'b>) -> Self {
        Self {
            last_line: input.line,
            input,
            is_bare: false,
            offered: None,
            pending: VecDeque::new(),
            open_brackets: Vec::new(),
            due: Due::Value,
        }
    }

    #[inline]
    pub fn next_byte(&mut self) -> Result<Option<u8>> {
        self.accept()?;
        Ok(self.pending.pop_front().or_else(|| self.offer()))
    }

    /// The first byte of the value that comes next.
    pub fn upcoming(&mut self) -> Result<Option<u8>> {
        if self.due == Due::Colon {
            self.accept()?;
        }
        Ok(self.offered.or_else(|| self.skip_space()))
    }

    /// Passes white space and comments, and gives the byte after them.
    #[inline]
    pub fn skip_space(&mut self) -> Option<u8> {
        loop {
            match self.input.peek()? {
                byte if byte.is_ascii_whitespace() => drop(self.input.take()),
                b'#' => self.input.skip_line(),
                b'/' if self.input.peek_at(1) == Some(b'/') => self.input.skip_line(),
                b'/' if self.input.peek_at(1) == Some(b'*') => {
                    while self.input.take()? != b'*' || self.input.peek() != Some(b'/') {}
                    self.input.take();
                }
                byte => return Some(byte),
            }
        }
    }

    fn offer(&mut self) -> Option<u8> {
        let is_spaced = self.input.peek()?.is_ascii_whitespace();
        let byte = self.skip_space()?;
        if let Due::Comma { after_list } = self.due {
            let in_list = self.open_brackets.last() == Some(&b'[');
            let starts_its_like = if after_list { byte == b'[' } else { byte.is_ascii_digit() };
            if byte == b',' || (is_spaced && in_list && starts_its_like) {
                self.take_if(b',');
                self.due = if in_list { Due::Value } else { Due::Key };
                let is_last = self.skip_space() == Some(if in_list { b']' } else { b'}' });
                return if is_last { self.offer() } else { Some(b',') };
            }
        }
        self.offered = Some(byte);
        Some(if is_scalar(byte) { b'"' } else { byte })
    }

    /// Takes the token that was offered from the input.
    pub fn accept(&mut self) -> Result<()> {
        let Some(byte) = self.offered.take() else { return Ok(()) };
        if is_scalar(byte) {
            self.due =
                if self.due == Due::Key { Due::Colon } else { Due::Comma { after_list: false } };
            return self.requote(byte);
        }
        if matches!(byte, b'[' | b'{') && self.open_brackets.len() == MAX_DEPTH {
            return Err(TextError::too_large("too-long-nesting", MAX_DEPTH));
        }
        self.take_if(byte);
        self.due = match byte {
            b'{' => Due::Key,
            b']' | b'}' => Due::Comma { after_list: self.open_brackets.pop() == Some(b'[') },
            _ => Due::Value,
        };
        if matches!(byte, b'[' | b'{') {
            self.open_brackets.push(byte);
        }
        Ok(())
    }

    fn take_if(&mut self, byte: u8) {
        if self.input.peek() == Some(byte) {
            self.last_line = self.input.line;
            self.input.take();
        }
    }

    fn requote(&mut self, first: u8) -> Result<()> {
        self.is_bare = is_word(first);
        let mut content = Vec::from(std::mem::take(&mut self.pending));
        if self.is_bare { self.word(&mut content) } else { self.string(first, &mut content) }?;
        if !content.is_ascii() {
            content = decode(&content).into_owned().into();
        }
        content.push(b'"');
        self.pending = content.into();
        Ok(())
    }

    fn word(&mut self, out: &mut Vec<u8>) -> Result<()> {
        while let Some(byte) = self.input.peek_at(out.len()).filter(|&byte| is_word(byte)) {
            if out.len() == LONGEST_WORD {
                return Err(bad_text!("json-long-number"));
            }
            out.push(byte);
        }
        self.input.skip(out.len());
        self.last_line = self.input.line;
        Ok(())
    }

    fn string(&mut self, quote: u8, out: &mut Vec<u8>) -> Result<()> {
        self.take_if(quote);
        for _ in 0..=MAX_LINE_BYTES {
            match self.within_string()? {
                byte if byte == quote => return Ok(()),
                b'"' => out.extend(br#"\""#),
                b'\\' => self.escape(out)?,
                byte => out.push(byte),
            }
        }
        Err(TextError::too_large("too-long-string", MAX_LINE_BYTES))
    }

    /// An escape that JSON lacks, such as `\'`, stands for its character.
    fn escape(&mut self, out: &mut Vec<u8>) -> Result<()> {
        let letter = self.within_string()?;
        out.extend(br#""\bfnrtu"#.contains(&letter).then_some(b'\\'));
        out.push(letter);
        for _ in 0..if letter == b'u' { 4 } else { 0 } {
            let digit = Some(self.within_string()?).filter(u8::is_ascii_hexdigit);
            out.push(digit.ok_or_else(|| self.unexpected("json-expected.hex"))?);
        }
        Ok(())
    }

    fn within_string(&mut self) -> Result<u8> {
        let byte = self.input.peek().filter(|&byte| byte != b'\n');
        byte.and_then(|_| self.input.take()).ok_or_else(|| self.unexpected("json-expected.quote"))
    }

    /// The error for a token that is not the one that is due.
    pub fn misplaced(&mut self) -> TextError {
        self.unexpected(match self.due {
            Due::Key | Due::Value => "json-expected.value",
            Due::Colon => "json-expected.colon",
            Due::Comma { .. } => "json-expected.comma",
        })
    }

    pub fn unexpected(&mut self, expected: &'static str) -> TextError {
        let expected = message!(expected);
        match self.input.peek() {
            None | Some(b'\n') => bad_text!("json-ends-early", expected),
            Some(byte) => {
                bad_text!("json-unexpected", expected, found = Quoted(&decode(&[byte])))
            }
        }
    }
}

const fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.' | b'_')
}

pub const fn is_scalar(first: u8) -> bool {
    is_word(first) || matches!(first, b'"' | b'\'')
}
