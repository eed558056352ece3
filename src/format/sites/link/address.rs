//! The parts of an address.

pub use crate::format::plain::unescape;
use crate::format::plain::{find, words};

pub struct Address<'a> {
    /// Host and path, in lower case.
    pub place: Vec<u8>,
    host_length: usize,
    /// After the host, and before any query or fragment.
    pub path: &'a [u8],
    /// Those of the query and the fragment, as they are written.
    pub parameters: Vec<&'a [u8]>,
}

impl<'a> Address<'a> {
    pub fn new(link: &'a [u8]) -> Self {
        let end = link.iter().position(|byte| matches!(byte, b'?' | b'#')).unwrap_or(link.len());
        let (place, query) = link.split_at(end);
        let place = &place[find(place, b"://").map_or(0, |at| at + 3)..];
        let host_length = find(place, b"/").unwrap_or(place.len());
        let parameters = words(query, b"?&#");
        Self {
            place: place.to_ascii_lowercase(),
            host_length,
            path: &place[host_length..],
            parameters,
        }
    }

    pub fn has_host(&self, part: &str) -> bool {
        find(&self.place[..self.host_length], part.as_bytes()).is_some()
    }

    /// The value of a parameter of the query or the fragment. `key` ends in `=`.
    pub fn parameter(&self, key: &str) -> Option<Vec<u8>> {
        self.parameters.iter().find_map(|pair| pair.strip_prefix(key.as_bytes())).map(unescape)
    }

    /// The first value of a parameter, whatever its key, that is of some form.
    pub fn value_that(&self, is_wanted: fn(&[u8]) -> bool) -> Option<Vec<u8>> {
        let mut values = self.parameters.iter().filter_map(|it| it.get(find(it, b"=")? + 1..));
        values.find(|value| is_wanted(value)).map(<[u8]>::to_vec)
    }
}

/// The character and the length of the entity of HTML or XML that a text starts with, as `&amp;`.
pub fn entity(text: &[u8]) -> Option<(u8, usize)> {
    let rest = text.strip_prefix(b"&")?;
    let name = &rest[..rest.iter().take(8).position(|&byte| byte == b';')?];
    let code = |figures, radix| u8::from_str_radix(str::from_utf8(figures).ok()?, radix).ok();
    let byte = match name {
        b"amp" => b'&',
        b"quot" => b'"',
        b"apos" => b'\'',
        b"lt" => b'<',
        b"gt" => b'>',
        b"nbsp" => b' ',
        [b'#', b'x' | b'X', figures @ ..] => code(figures, 16)?,
        [b'#', figures @ ..] => code(figures, 10)?,
        _ => return None,
    };
    Some((byte, name.len() + 2))
}

/// Undoes entities, and the backslashes that Markdown and JSON put before signs.
pub fn without_markup(mut text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let [first, rest @ ..] = text {
        let (byte, length) = match (first, rest) {
            (b'\\', [sign, ..]) if sign.is_ascii_punctuation() => (*sign, 2),
            _ => entity(text).unwrap_or((*first, 1)),
        };
        bytes.push(byte);
        text = &text[length..];
    }
    bytes
}
