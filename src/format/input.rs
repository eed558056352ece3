//! A window on a stream of bytes, which counts lines and asks for no more than it needs.

use super::encoding::{Encoding, SIGNATURE_BYTES, drain_utf16};
use super::error::{Result, TextError};

/// The longest line that is read, outside JSON and XML, and the longest string within them.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Appends the next bytes of a text to the vector, or returns `false` at its end.
pub type Source<'a> = &'a mut dyn FnMut(&mut Vec<u8>) -> bool;

/// A source that hands over a slice piece by piece.
pub fn pieces(text: &[u8]) -> impl FnMut(&mut Vec<u8>) -> bool {
    let mut pieces = text.chunks(1 << 16);
    move |buffer| pieces.next().map(|piece| buffer.extend_from_slice(piece)).is_some()
}

pub const fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub struct Input<'a> {
    source: Option<Source<'a>>,
    encoding: Encoding,
    /// UTF-16 that is not yet in `buffer`.
    raw: Vec<u8>,
    buffer: Vec<u8>,
    at: usize,
    /// The last byte was a carriage return, so a line feed now ends no further line.
    after_return: bool,
    /// The line of the next byte, from 1.
    pub line: usize,
}

impl<'a> Input<'a> {
    pub fn open(source: Source<'a>) -> Result<Self> {
        let mut input = Self {
            source: Some(source),
            encoding: Encoding::Utf8,
            raw: Vec::new(),
            buffer: Vec::new(),
            at: 0,
            after_return: false,
            line: 1,
        };
        while input.buffer.len() < SIGNATURE_BYTES && input.fill() {}
        input.encoding =
            Encoding::detect(&input.buffer).map_err(|kind| TextError::no_text(kind).at(1))?;
        if let Encoding::Utf16 { big_endian } = input.encoding {
            input.raw = std::mem::take(&mut input.buffer);
            drain_utf16(&mut input.raw, big_endian, input.source.is_none(), &mut input.buffer);
        }
        Ok(input)
    }

    /// Asks the source once, and says whether it was still open.
    fn fill(&mut self) -> bool {
        let Some(source) = &mut self.source else { return false };
        self.buffer.drain(..std::mem::take(&mut self.at));
        let open = match self.encoding {
            Encoding::Utf8 => source(&mut self.buffer),
            Encoding::Utf16 { big_endian } => {
                let open = source(&mut self.raw);
                drain_utf16(&mut self.raw, big_endian, !open, &mut self.buffer);
                open
            }
        };
        if !open {
            self.source = None;
        }
        true
    }

    /// What has arrived and is not yet used.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.at..]
    }

    /// Whether going on means waiting for the source.
    pub fn is_drained(&self) -> bool {
        self.buffered().is_empty() || (self.after_return && self.buffered() == b"\n")
    }

    /// The next byte, with each kind of line end as one `\n`.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match self.buffer.get(self.at).copied() {
                Some(b'\n') if std::mem::take(&mut self.after_return) => self.at += 1,
                Some(b'\r') => return Some(b'\n'),
                Some(byte) => return Some(byte),
                None if self.fill() => {}
                None => return None,
            }
        }
    }

    #[inline]
    pub fn take(&mut self) -> Option<u8> {
        let byte = self.peek()?;
        self.after_return = self.buffer[self.at] == b'\r';
        self.at += 1;
        self.line += usize::from(byte == b'\n');
        Some(byte)
    }

    /// A later byte of this line, as it stands.
    #[inline]
    pub fn peek_at(&mut self, offset: usize) -> Option<u8> {
        while self.buffered().len() <= offset && self.fill() {}
        self.buffered().get(offset).copied()
    }

    /// Passes buffered bytes that hold no line end.
    pub const fn skip(&mut self, count: usize) {
        self.at += count;
        self.after_return &= count == 0;
    }

    /// Buffers the rest of the line and returns its length, or stops past [`MAX_LINE_BYTES`].
    pub fn buffer_line(&mut self) -> usize {
        let mut length = 0;
        loop {
            let rest = &self.buffered()[length..];
            if let Some(end) = rest.iter().position(|&byte| is_line_end(byte)) {
                return length + end;
            }
            length += rest.len();
            if length > MAX_LINE_BYTES || !self.fill() {
                return length;
            }
        }
    }

    /// Passes the rest of the line, and its end.
    pub fn skip_line(&mut self) {
        while self.take().is_some_and(|byte| byte != b'\n') {}
    }

    /// Leaves the rest of the text unread.
    pub fn close(&mut self) {
        self.source = None;
        self.at = self.buffer.len();
    }
}
