//! JSON values from a stream, with the liberties that arrays in source code take: single quotes,
//! bare keys, a last comma, and spaces alone between numbers.

use crate::format::TextError;
use crate::format::encoding::{decode, push_char};
use crate::format::error::{Quoted, Result, bad_text};
use crate::format::input::{Input, MAX_LINE_BYTES};
use crate::format::plain::{number, rank};

const MAX_DEPTH: usize = 32;
/// What one value may take in memory. A list of puzzles is read item by item, and may be longer.
const MAX_VALUE_BYTES: usize = 16 << 20;
/// Longer than any number, and shorter than a puzzle that has lost its quotes.
const LONGEST_WORD: usize = 40;

pub struct Value {
    pub line: usize,
    pub kind: Kind,
}

pub enum Kind {
    /// A number, `true`, `false` or `null`.
    Word(String),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    /// The member whose key comes first in a list of words, among those that hold something.
    pub fn get(&self, keys: &str) -> Option<&Self> {
        let members = self.members().iter().filter(|(_, value)| !value.is_null());
        let ranked = members.filter_map(|(key, value)| Some((rank(key.as_bytes(), keys)?, value)));
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, value)| value)
    }

    pub fn members(&self) -> &[(String, Self)] {
        if let Kind::Object(members) = &self.kind { members } else { &[] }
    }

    pub fn items(&self) -> &[Self] {
        if let Kind::List(items) = &self.kind { items } else { &[] }
    }

    /// A string's content, or a word.
    pub fn text(&self) -> Option<&str> {
        if let Kind::Word(text) | Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<usize> {
        number(self.text()?.as_bytes())
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.kind, Kind::Word(word) if word == "null" || word == "None")
    }

    /// Whether it is anything but `null`, `false` or empty.
    pub fn is_on(&self) -> bool {
        match &self.kind {
            Kind::Word(word) => word != "false" && !self.is_null(),
            Kind::Text(text) => !text.is_empty(),
            Kind::List(items) => !items.is_empty(),
            Kind::Object(members) => !members.is_empty(),
        }
    }

    /// For a message.
    pub fn describe(&self) -> &str {
        self.text().unwrap_or(if let Kind::List(_) = self.kind { "[…]" } else { "{…}" })
    }
}

pub struct Parser<'a, 'b> {
    pub input: &'a mut Input<'b>,
    /// Roughly the memory of the values that the caller still holds.
    pub held: usize,
    /// The last line of which more than white space is used up.
    pub last_line: usize,
    depth: usize,
}

impl<'a, 'b> Parser<'a, 'b> {
    pub const fn new(input: &'a mut Input<'b>) -> Self {
        Self { last_line: input.line, input, held: 0, depth: 0 }
    }

    /// The next byte that is not white space.
    pub fn peek(&mut self) -> Option<u8> {
        while self.input.peek()?.is_ascii_whitespace() {
            self.input.take();
        }
        self.input.peek()
    }

    fn take(&mut self) {
        self.last_line = self.input.line;
        self.input.take();
    }

    pub fn value(&mut self) -> Result<Value> {
        let first = self.peek();
        let line = self.input.line;
        let kind = match first {
            Some(b'[') => {
                let mut items = Vec::new();
                self.list(&mut |parser| parser.value().map(|item| items.push(item)))?;
                Kind::List(items)
            }
            Some(b'{') => {
                let mut members = Vec::new();
                self.object(&mut |parser, key| parser.value().map(|it| members.push((key, it))))?;
                Kind::Object(members)
            }
            Some(b'"' | b'\'') => Kind::Text(self.scalar()?),
            _ => Kind::Word(self.scalar()?),
        };
        self.hold(2 * size_of::<Value>())?;
        Ok(Value { line, kind })
    }

    /// Calls `item` at each item of the list that starts here.
    pub fn list(&mut self, item: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.sequence(b']', item)
    }

    /// Calls `member` at the value of each member of the object that starts here.
    pub fn object(
        &mut self,
        member: &mut dyn FnMut(&mut Self, String) -> Result<()>,
    ) -> Result<()> {
        self.sequence(b'}', &mut |parser| {
            let key = parser.scalar()?;
            if parser.peek() != Some(b':') {
                return Err(parser.unexpected("a colon"));
            }
            parser.take();
            member(parser, key)
        })
    }

    fn sequence(&mut self, end: u8, item: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.depth == MAX_DEPTH {
            return Err(TextError::too_large("the nesting of the JSON", MAX_DEPTH, "levels"));
        }
        self.depth += 1;
        self.take();
        while self.peek() != Some(end) {
            let is_list = self.input.peek() == Some(b'[');
            item(self)?;
            let is_spaced = self.input.peek().is_some_and(|byte| byte.is_ascii_whitespace());
            match self.peek() {
                Some(b',') => self.take(),
                Some(next) if next == end => {}
                Some(b'[') if is_spaced && is_list => {}
                Some(b'0'..=b'9') if is_spaced && !is_list && end == b']' => {}
                _ => return Err(self.unexpected("a comma or a closing bracket")),
            }
        }
        self.take();
        self.depth -= 1;
        Ok(())
    }

    fn scalar(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        if let Some(quote @ (b'"' | b'\'')) = self.input.peek() {
            self.take();
            self.string(quote, &mut bytes)?;
        } else {
            while let Some(byte) = self.input.peek_at(bytes.len())
                && (byte.is_ascii_alphanumeric() || b"+-._".contains(&byte))
            {
                if bytes.len() == LONGEST_WORD {
                    return Err(bad_text!("found a very long number; expected quotes around it"));
                }
                bytes.push(byte);
            }
            if bytes.is_empty() {
                return Err(self.unexpected("a value"));
            }
            self.input.skip(bytes.len());
            self.last_line = self.input.line;
        }
        self.hold(bytes.len())?;
        Ok(decode(&bytes).into_owned())
    }

    fn string(&mut self, quote: u8, out: &mut Vec<u8>) -> Result<()> {
        // Escapes may spell one character as two halves.
        let mut units = Vec::new();
        while out.len() + units.len() <= MAX_LINE_BYTES {
            let byte = self.within_string()?;
            if byte == b'\\' {
                units.push(self.escape()?);
                continue;
            }
            for c in char::decode_utf16(units.drain(..)) {
                push_char(out, c.unwrap_or(char::REPLACEMENT_CHARACTER));
            }
            if byte == quote {
                return Ok(());
            }
            out.push(byte);
        }
        Err(TextError::too_large("a string", MAX_LINE_BYTES, "bytes"))
    }

    fn within_string(&mut self) -> Result<u8> {
        let byte = self.input.peek().filter(|&byte| byte != b'\n');
        byte.and_then(|_| self.input.take()).ok_or_else(|| self.unexpected("a closing quote"))
    }

    fn escape(&mut self) -> Result<u16> {
        Ok(match self.within_string()? {
            b'n' => 10,
            b'r' => 13,
            b't' => 9,
            b'b' => 8,
            b'f' => 12,
            b'u' => {
                let mut unit = 0;
                for _ in 0..4 {
                    let digit = char::from(self.within_string()?).to_digit(16);
                    unit = unit * 16 + digit.ok_or_else(|| self.unexpected("four hex digits"))?;
                }
                unit as u16
            }
            byte => byte.into(),
        })
    }

    fn hold(&mut self, bytes: usize) -> Result<()> {
        self.held += bytes;
        if self.held > MAX_VALUE_BYTES {
            return Err(TextError::too_large("a JSON value", MAX_VALUE_BYTES, "bytes in memory"));
        }
        Ok(())
    }

    pub fn unexpected(&mut self, expected: &str) -> TextError {
        match self.input.peek() {
            None | Some(b'\n') => bad_text!("the JSON ends early; expected {expected}"),
            Some(byte) => {
                bad_text!("found {} in JSON; expected {expected}", Quoted(&decode(&[byte])))
            }
        }
    }
}
