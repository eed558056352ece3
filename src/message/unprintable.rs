//! The characters that a terminal would obey instead of showing them.

use std::fmt::Write;

/// Whether it is a control character, turns the direction of text, or breaks a line.
pub fn is_unprintable(c: char) -> bool {
    let turns_text = matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c.is_control() || turns_text || matches!(c, '\u{2028}' | '\u{2029}')
}

/// The character, or U+FFFD in place of an unprintable one.
pub fn printable(c: char) -> char {
    if is_unprintable(c) { char::REPLACEMENT_CHARACTER } else { c }
}

/// Adds a character below U+10000, as all the unprintable ones are, in JSON's form `\u001b`.
pub fn push_json_escape(c: char, out: &mut String) {
    // Writing to a string cannot fail.
    let _ = write!(out, "\\u{:04x}", u32::from(c));
}
