//! Turns a file as saved into UTF-8.

use std::borrow::Cow;

/// How many bytes [`Encoding::detect`] wants to see.
pub const SIGNATURE_BYTES: usize = 4;

const NO_TEXT: [(&[u8], &str); 8] = [
    (b"PK\x03\x04", "file-kind.zip"),
    (b"\xd0\xcf\x11\xe0", "file-kind.office"),
    (b"\x1f\x8b", "file-kind.gzip"),
    (b"%PDF", "file-kind.pdf"),
    (b"\x89PNG", "file-kind.picture"),
    (b"\xff\xd8\xff", "file-kind.picture"),
    (b"\xff\xfe\0\0", "file-kind.utf32"),
    (b"\0\0\xfe\xff", "file-kind.utf32"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// The encoding of a file that starts so, or the message for what it is instead of text.
    pub fn detect(start: &[u8]) -> Result<Self, &'static str> {
        if let Some((_, name)) = NO_TEXT.iter().find(|(magic, _)| start.starts_with(magic)) {
            return Err(name);
        }
        Ok(match start {
            [0xff, 0xfe, ..] | [1..=0xff, 0, _, 0, ..] => Self::Utf16 { big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..=0xff, 0, ..] => Self::Utf16 { big_endian: true },
            _ => Self::Utf8,
        })
    }
}

/// Moves the whole characters of `raw` to `out`. At the `end`, a part of one becomes U+FFFD.
pub fn drain_utf16(raw: &mut Vec<u8>, big_endian: bool, end: bool, out: &mut Vec<u8>) {
    let unit = |pair: &[u8; 2]| u16::from_le_bytes(*pair).rotate_left(8 * u32::from(big_endian));
    let mut pairs = raw.as_chunks().0;
    if let Some((last, whole)) = pairs.split_last()
        && (0xd800..0xdc00).contains(&unit(last))
    {
        pairs = whole;
    }
    let mut units = Vec::from_iter(pairs.iter().map(unit));
    raw.drain(..units.len() * 2);
    units.extend((end && !raw.is_empty()).then_some(char::REPLACEMENT_CHARACTER as u16));
    out.extend(String::from_utf16_lossy(&units).bytes());
}

/// UTF-8, or failing that Latin-1, in which older programs save titles and non-breaking spaces.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
    }
}
