//! The parts of an address.

use crate::format::plain::{find, words};

pub struct Address<'a> {
    /// Host and path, in lower case.
    pub place: Vec<u8>,
    host_length: usize,
    /// After the host, and before any query or fragment.
    pub path: &'a [u8],
    parameters: Vec<&'a [u8]>,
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
}

/// Undoes percent-encoding.
pub fn unescape(mut text: &[u8]) -> Vec<u8> {
    let hex = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::new();
    while let [first, rest @ ..] = text {
        if let (b'%', [high, low, after @ ..]) = (first, rest)
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            bytes.push((high * 16 + low) as u8);
            text = after;
        } else {
            bytes.push(*first);
            text = rest;
        }
    }
    bytes
}
